#include "ui/diary/diary_text.h"

#include "core/base/algorithm.h"
#include "ui/common/widgets.h"
#include "ui/diary/note_dialog.h"
#include "ui/forms/menus.h"
#include "ui/press/typesetter.h"

#include <QDesktopServices>
#include <QMenu>
#include <QScrollBar>

namespace periplus::ui {
namespace {

constexpr int widest = 780;
constexpr int margin = 24;

} // namespace

DiaryText::DiaryText(Session& session) : session_(session), plates_(session.game()) {
    setOpenLinks(false);
    setStyleSheet("QTextBrowser { background: palette(base); }");
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QTextBrowser::anchorClicked, this, &DiaryText::follow);
}

void DiaryText::setDiary(Diary diary) {
    diary_ = std::move(diary);
    typeset();
}

void DiaryText::typeset() {
    const int scrolled = verticalScrollBar()->value();
    setFor_ = std::min(widest, width() - 42);
    const double room = setFor_ - 2 * margin;
    pictures_.clear();
    sizes_.clear();
    document()->clear();
    document()->setDocumentMargin(margin);
    const QPalette& colours = palette();
    Typesetter typesetter(document(),
                          {19, colours.text().color(), colours.dark().color(),
                           colours.linkVisited().color(), colours.link().color(),
                           mix(colours.base().color(), colours.link().color(), 0.07), true});
    QTextCursor whole(document());
    whole.beginEditBlock();
    typesetter.addTitle(diary_);
    session_.attempt([&] {
        for (int i = 0; i < countOf(diary_.blocks); ++i) {
            const Diary::Block& block = diary_.blocks[i];
            const QSizeF size =
                block.kind == Diary::Block::Figure ? plates_.sizeOf(block.plate) : QSizeF();
            sizes_.push_back(size.scaled(size.boundedTo({room, 560}), Qt::KeepAspectRatio));
            typesetter.add(block, i, sizes_.back());
        }
    });
    whole.endEditBlock();
    moveCursor(QTextCursor::Start);
    verticalScrollBar()->setMaximum(qRound(document()->size().height()) - viewport()->height());
    verticalScrollBar()->setValue(scrolled);
}

bool DiaryText::turnTo(const std::function<bool(const Diary::Block&)>& passes) {
    const auto found = std::ranges::find_if(diary_.blocks, passes);
    if (found == diary_.blocks.end()) return false;
    scrollToAnchor(Typesetter::anchorOf(static_cast<int>(found - diary_.blocks.begin())));
    verticalScrollBar()->setValue(verticalScrollBar()->value() - margin);
    return true;
}

QVariant DiaryText::loadResource(int, const QUrl& name) {
    const int block = Typesetter::blockOf(name);
    if (block < 0 || block >= countOf(sizes_)) return QImage();
    if (const auto [picture, isNew] = pictures_.try_emplace(block); isNew)
        session_.attempt([&, &image = picture->second] {
            image = plates_.draw(diary_.blocks[block].plate, devicePixelRatioF())
                        .scaled((sizes_[block] * devicePixelRatioF()).toSize(),
                                Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        });
    return pictures_[block];
}

void DiaryText::resizeEvent(QResizeEvent* event) {
    const int aside = std::max(16, (width() - 10 - widest) / 2);
    setViewportMargins(aside, 0, aside, 0);
    QTextBrowser::resizeEvent(event);
    if (setFor_ != std::min(widest, width() - 42)) typeset();
}

void DiaryText::follow(const QUrl& link) {
    const int number = Typesetter::blockOf(link);
    if (number < 0) {
        QDesktopServices::openUrl(link);
        return;
    }
    const Diary::Block& block = diary_.blocks.at(number);
    Note note = block.note.value_or(Note{});
    if (std::exchange(note.removed, false))
        session_.change([note](Game& game) { game.putNote(note); });
    else if (block.kind == Diary::Block::Paragraph)
        offerChanges(note);
    else
        (new NoteDialog(session_, note, this))->open();
}

void DiaryText::offerChanges(const Note& rewording) {
    const auto ask = [this](const Note& note) {
        return [this, note] { (new NoteDialog(session_, note, this))->open(); };
    };
    auto* menu = new QMenu(this);
    addItem(menu, tr("Add a note or photographs to this…"),
            ask({.subject = rewording.subject, .term = rewording.term}));
    addItem(menu, tr("Add a note or photographs to the %1…").arg(qs(nameOf(rewording.term.season))),
            ask({.subject = Subject::of(rewording.term.id), .term = rewording.term}));
    menu->addSeparator();
    addItem(menu, tr("Reword it…"), ask(rewording));
    addItem(menu, rewording.hidden ? tr("Show it again") : tr("Hide it from what is published"),
            [this, note = rewording]() mutable {
                note.hidden = !note.hidden;
                session_.change([note](Game& game) { game.putNote(note); });
            });
    popUp(menu, QCursor::pos());
}

} // namespace periplus::ui
