#include "ui/window/recap.h"

#include "core/base/algorithm.h"
#include "core/chronicle/words.h"
#include "core/formats/note_text.h"
#include "ui/common/widgets.h"
#include "ui/paint/ink.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QTextDocumentFragment>

namespace periplus::ui {
namespace {

class Veil : public QWidget {
public:
    explicit Veil(std::function<void()> hidden) : hidden_(std::move(hidden)) {}

    void lift() {
        if (isHidden()) return;
        hide();
        hidden_();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter(this).fillRect(rect(), QColor(20, 24, 28, 110));
    }
    void mousePressEvent(QMouseEvent*) override { lift(); }

private:
    std::function<void()> hidden_;
};

std::string shortened(const QString& text) {
    constexpr int most = 330;
    const QString line = text.simplified();
    return (line.size() <= most ? line : line.left(line.lastIndexOf(' ', most)).left(most) + "…")
        .toStdString();
}

void addPart(Card& card, const std::string& heading, const std::string& text, bool italic = false) {
    card.add(label(heading, Text::Muted))->setContentsMargins(0, 8, 0, 0);
    card.add(label(text))->setFont(serif(18, italic));
}

/// The first paragraph of each of the last two seasons that have one.
void addNews(Card& card, const Game& game) {
    const Diary diary = game.diary({.seasons = {game.state().now().id.value - 4}});
    std::vector<const Diary::Block*> leads;
    for (const Diary::Block& block : diary.blocks)
        if (block.kind == Diary::Block::Paragraph && !block.lead.empty() && block.note)
            leads.push_back(&block);
    for (const Diary::Block* block : std::span(leads).last(std::min(2, countOf(leads))))
        addPart(card, dateText(block->note->term.date()), shortened(qs(block->text)));
}

void addLastNote(Card& card, const Game& game) {
    std::vector<Note> notes = game.notes();
    std::erase_if(
        notes, [](const Note& note) { return note.rewords || note.removed || note.text.empty(); });
    if (notes.empty()) return;
    const QString text = QTextDocumentFragment::fromHtml(
                             qs(noteAsHtml(noteHeading(notes.back()), notes.back().text)))
                             .toPlainText();
    addPart(card, "Your last note, " + dateText(notes.back().term.date()), shortened(text), true);
}

std::string waitingIn(const Session& session) {
    const Game& game = session.game();
    if (game.dieRequest()) return "A die of your own is waiting to be thrown.";
    if (game.tableGame())
        return "A battle is out on your table. " + promptFor(session.world(), session.state());
    if (game.fight())
        return game.fight()->field().setting().encounter.name + ". " + promptFor(*game.fight());
    if (session.decision().kind == DecisionKind::Proceed)
        return fmt::format("The {} is ready to be played.", nameOf(session.state().now().season));
    return promptFor(session.world(), session.state());
}

} // namespace

QWidget* recap(Session& session, const std::function<void()>& hidden) {
    auto* veil = new Veil(hidden);
    veil->setObjectName("recap");
    auto* card = new Card;
    card->layout()->setContentsMargins(28, 20, 28, 20);
    card->setFixedWidth(680);
    card->add(label("Where you left " + session.state().status().title, Text::Muted));
    card->add(label(dateText(session.state().now().date()), Text::Title));
    session.attempt([&] {
        addNews(*card, session.game());
        addLastNote(*card, session.game());
    });
    addPart(*card, "Waiting for you", waitingIn(session));
    card->addRow(
        {nullptr,
         withRole(button(QObject::tr("Go on  ⏎"), "resume", [veil] { veil->lift(); }), "main")});

    auto* grid = new QGridLayout(veil);
    grid->addWidget(card, 1, 1);
    for (const int edge : {0, 2}) {
        grid->setRowStretch(edge, 1);
        grid->setColumnStretch(edge, 1);
    }
    veil->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QObject::connect(&session, &Session::changed, veil, &Veil::lift);
    QObject::connect(&session, &Session::selectionChanged, veil, &Veil::lift);
    return veil;
}

} // namespace periplus::ui
