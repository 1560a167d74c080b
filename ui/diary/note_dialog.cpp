#include "ui/diary/note_dialog.h"

#include "ui/common/widgets.h"
#include "ui/paint/ink.h"

#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QShortcut>
#include <QVBoxLayout>

namespace periplus::ui {
namespace {

std::string titleOf(const Note& note) {
    if (note.rewords) return "In your own words";
    return note.subjectName.empty() ? "Your note" : noteHeading(note);
}

} // namespace

NoteDialog::NoteDialog(Session& session, Note note, QWidget* parent)
    : QDialog(parent), session_(session), note_(std::move(note)),
      text_(new QPlainTextEdit(qs(note_.text))),
      photographs_(new PhotographStrip(session, note_.photographs)),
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
    connect(photographs_, &PhotographStrip::failed, this, [this](const QString& cause) {
        problem_->setText(cause);
        problem_->show();
        closing_ = false;
    });
    connect(photographs_, &PhotographStrip::settled, this, [this] {
        if (closing_) accept();
    });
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
    resize(640, 440);
}

QLayout* NoteDialog::makeButtons() {
    QPushButton* add = photographs_->makeAddButton();
    QPushButton* remove =
        button(note_.rewords ? tr("Back to the diary's words") : tr("Remove the note"),
               "removeNote", [this] {
                   note_.removed = edited_ = true;
                   accept();
               });
    QPushButton* discard =
        button(tr("Discard changes"), "discard", [this] { QDialog::done(Rejected); });
    QPushButton* finish = withRole(button(tr("Done"), "keepNote", [this] { accept(); }), "main");
    QHBoxLayout* line =
        row({add, photographs_->makeDropButton(), remove, nullptr, discard, finish});

    if (note_.rewords) add->hide();
    if (note_.id == 0) remove->hide();
    return line;
}

// A note that has been emptied is removed with its old words, so that it can be restored.
bool NoteDialog::keep() {
    const std::vector<Photograph>& added = photographs_->added();
    if (!edited_ && added.empty() && photographs_->stored() == note_.photographs) return true;
    Note note = note_;
    note.photographs = photographs_->stored();
    const std::string text = text_->toPlainText().trimmed().toStdString();
    const bool empty = text.empty() && note.photographs.empty() && added.empty();
    if (empty && note.id == 0 && !note.rewords) return true;
    if (empty)
        (note.rewords ? note.hidden : note.removed) = true;
    else
        note.text = text;
    // It is not tried again behind the player's back, since the dialog stays open if it fails.
    const bool kept = session_.changeOnce([&](Game& game) { game.putNote(note, added); });
    note_.removed = false;
    return kept;
}

void NoteDialog::done(int) {
    closing_ = photographs_->isReading();
    if (!closing_ && keep()) QDialog::done(Accepted);
}

void NoteDialog::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->hasUrls());
}

void NoteDialog::dropEvent(QDropEvent* event) {
    photographs_->add(*event->mimeData());
}

} // namespace periplus::ui
