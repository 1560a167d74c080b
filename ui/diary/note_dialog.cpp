#include "ui/diary/note_dialog.h"

#include "core/base/algorithm.h"
#include "ui/common/widgets.h"
#include "ui/paint/ink.h"
#include "ui/press/photographs.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QShortcut>
#include <QVBoxLayout>
#include <QtConcurrentRun>

namespace periplus::ui {
namespace {

constexpr QSize thumbnail(110, 80);

std::string titleOf(const Note& note) {
    if (note.rewords) return "In your own words";
    return note.subjectName.empty() ? "Your note" : noteHeading(note);
}

} // namespace

NoteDialog::NoteDialog(Session& session, Note note, QWidget* parent)
    : QDialog(parent), session_(session), note_(std::move(note)),
      text_(new QPlainTextEdit(qs(note_.text))), photographs_(new QListWidget),
      problem_(label("", Text::Problem)) {
    setObjectName("noteDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(qs(titleOf(note_)));
    setAcceptDrops(!note_.rewords);
    text_->setObjectName("noteText");
    text_->setAccessibleName(windowTitle());
    text_->setFont(serif(19));
    text_->setTabChangesFocus(true);
    text_->setAcceptDrops(false);
    text_->moveCursor(QTextCursor::End);
    connect(text_, &QPlainTextEdit::textChanged, this, [this] { edited_ = true; });
    photographs_->setAccessibleName(tr("Photographs"));
    photographs_->setViewMode(QListView::IconMode);
    photographs_->setMovement(QListView::Static);
    photographs_->setWrapping(false);
    photographs_->setIconSize(thumbnail);
    photographs_->setFixedHeight(thumbnail.height() + 24);
    problem_->setObjectName("noteProblem");
    problem_->hide();
    connect(&session, &Session::failed, this, [this](const QString& message) {
        problem_->setText(message);
        problem_->show();
    });
    new QShortcut(Qt::CTRL | Qt::Key_Return, this, [this] { accept(); });

    auto* column = new QVBoxLayout(this);
    column->addWidget(label(dateText((note_.term.id ? note_.term : session.state().now()).date()),
                            Text::Heading));
    column->addWidget(text_, 1);
    if (!note_.rewords)
        column->addWidget(label(
            "Markdown works: *italic*, **bold**, - a list, [a link](https://…).", Text::Muted));
    column->addWidget(photographs_);
    column->addWidget(problem_);
    column->addLayout(makeButtons());
    showPhotographs();
    resize(640, 440);
}

QLayout* NoteDialog::makeButtons() {
    QPushButton* add = button(tr("Add photographs…"), "addPhotographs", [this] {
        addPhotographs(QFileDialog::getOpenFileNames(
            this, tr("Add photographs"), {},
            tr("Pictures (*.jpg *.jpeg *.png *.webp *.tif *.tiff *.gif *.bmp);;All files (*)")));
    });
    QPushButton* drop = button(tr("Take it out"), "dropPhotograph", [this] { dropPhotograph(); });
    connect(photographs_, &QListWidget::currentRowChanged, drop,
            [drop](int chosen) { drop->setVisible(chosen >= 0); });
    QPushButton* remove =
        button(note_.rewords ? tr("Back to the diary's words") : tr("Remove the note"),
               "removeNote", [this] {
                   note_.removed = edited_ = true;
                   accept();
               });
    QPushButton* discard =
        button(tr("Discard changes"), "discard", [this] { QDialog::done(Rejected); });
    QPushButton* finish = withRole(button(tr("Done"), "keepNote", [this] { accept(); }), "main");
    QHBoxLayout* line = row({add, drop, remove, nullptr, discard, finish});
    drop->hide();
    if (note_.rewords) add->hide();
    if (note_.id == 0) remove->hide();
    return line;
}

void NoteDialog::showPhotographs() {
    photographs_->clear();
    const auto show = [this](const Photograph& photograph) {
        photographs_->addItem(
            new QListWidgetItem(QPixmap::fromImage(imageOf(photograph, thumbnail * 2)), {}));
    };
    session_.attempt([&] {
        for (const int id : note_.photographs) show(session_.game().ask(&Annals::photograph, id));
    });
    for (const Photograph& photograph : added_) show(photograph);
    photographs_->setVisible(photographs_->count() > 0);
}

void NoteDialog::addPhotographs(const QStringList& paths) {
    using Read = std::variant<Photograph, std::string>;
    problem_->hide();
    ++reading_;
    setCursor(Qt::BusyCursor);
    QtConcurrent::run([paths] {
        std::vector<Read> all;
        for (const QString& path : paths) {
            try {
                all.emplace_back(importPhotograph(pathFrom(path.toStdString())));
            } catch (const std::exception& error) {
                all.emplace_back(error.what());
            }
        }
        return all;
    }).then(this, [this](const std::vector<Read>& all) {
        for (const Read& read : all)
            std::visit(
                Overloaded{[this](const Photograph& photograph) { added_.push_back(photograph); },
                           [this](const std::string& failure) {
                               problem_->setText(qs(failure));
                               problem_->show();
                               closing_ = false;
                           }},
                read);
        showPhotographs();
        if (--reading_ > 0) return;
        unsetCursor();
        if (closing_) accept();
    });
}

void NoteDialog::dropPhotograph() {
    const int chosen = photographs_->currentRow();
    const int stored = countOf(note_.photographs);
    if (chosen < 0) return;
    if (chosen < stored)
        note_.photographs.erase(note_.photographs.begin() + chosen);
    else
        added_.erase(added_.begin() + (chosen - stored));
    edited_ = true;
    showPhotographs();
}

// A note that has been emptied is removed with its old words, so that it can be restored.
bool NoteDialog::keep() {
    if (!edited_ && added_.empty()) return true;
    Note note = note_;
    const std::string text = text_->toPlainText().trimmed().toStdString();
    const bool empty = text.empty() && note.photographs.empty() && added_.empty();
    if (empty && note.id == 0 && !note.rewords) return true;
    if (empty)
        (note.rewords ? note.hidden : note.removed) = true;
    else
        note.text = text;
    // It is not tried again behind the player's back, since the dialog stays open if it fails.
    const bool kept = session_.changeOnce([&](Game& game) { game.putNote(note, added_); });
    note_.removed = false;
    return kept;
}

void NoteDialog::done(int) {
    closing_ = reading_ > 0;
    if (!closing_ && keep()) QDialog::done(Accepted);
}

void NoteDialog::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->hasUrls());
}

void NoteDialog::dropEvent(QDropEvent* event) {
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls())
        if (url.isLocalFile()) paths << url.toLocalFile();
    addPhotographs(paths);
}

} // namespace periplus::ui
