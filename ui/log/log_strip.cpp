#include "ui/log/log_strip.h"

#include "core/base/algorithm.h"
#include "ui/common/widgets.h"
#include "ui/log/log_view.h"
#include "ui/log/roll_cards.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QShortcut>

namespace periplus::ui {

LogStrip::LogStrip(Session& session) : session_(session) {
    setProperty("role", "bar");
    setAttribute(Qt::WA_StyledBackground);
    auto* log = new LogView(LogView::Shows::Latest);
    log->setObjectName("log");
    log->setToolTip(tr("Click any line for its dice, tables and modifiers"));
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins(0, 6, 10, 6);
    columns->addWidget(log, 1);
    columns->addWidget(makeNoteBox());

    auto* refresher = new WhenShown(this, [this, log] {
        constexpr int seasonsShown = 4;
        session_.attempt([&] {
            log->setEntries(session_.game().log({session_.state().now().id.value - seasonsShown}));
        });
    });
    connect(&session, &Session::changed, refresher, &WhenShown::request);
    connect(&session, &Session::changed, this, &LogStrip::offerSubjects);
    connect(&session, &Session::selectionChanged, this, &LogStrip::offerSubjects);
    const auto open = [this, log] {
        if (const LogEntry* entry = log->currentEntry()) showRolls(session_, *entry, this);
    };
    connect(log, &QListWidget::clicked, this, open);
    new QShortcut(Qt::Key_Space, log, open, Qt::WidgetShortcut);
    offerSubjects();
}

QWidget* LogStrip::makeNoteBox() {
    note_ = new QPlainTextEdit;
    note_->setObjectName("note");
    note_->setAccessibleName(tr("Write in the diary"));
    note_->setPlaceholderText(tr("Write in the diary…"));
    note_->setFont(serif(17));
    note_->setTabChangesFocus(true);
    note_->setMinimumHeight(40);
    about_ = new QComboBox;
    about_->setObjectName("noteSubject");
    about_->setAccessibleName(tr("What the note is about"));
    about_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    about_->addItem(tr("About this season"));
    QPushButton* keep = button(tr("Add note"), "addNote", [this] {
        if (keepNote()) setFocus();
    });
    keep->setToolTip("Ctrl+Enter");
    keep->setEnabled(false);
    connect(note_, &QPlainTextEdit::textChanged, keep,
            [this, keep] { keep->setEnabled(!note_->document()->isEmpty()); });
    new QShortcut(
        Qt::CTRL | Qt::Key_Return, note_, [keep] { keep->click(); }, Qt::WidgetShortcut);

    auto* box = new QWidget;
    box->setFixedWidth(310);
    auto* column = new QVBoxLayout(box);
    column->setContentsMargins({});
    column->addWidget(note_);
    QHBoxLayout* buttons = row({about_, keep});
    buttons->setStretch(0, 1);
    column->addLayout(buttons);
    return box;
}

// A subject that the player has chosen stays for as long as he is writing about it.
void LogStrip::offerSubjects() {
    if (about_->currentIndex() > 0 && !note_->document()->isEmpty()) return;
    about_->removeItem(1);
    if (const BattleRow* battle = session_.game().battle();
        battle && !session_.game().dieRequest()) {
        subject_ = Subject::of(battle->id);
        subjectName_ = session_.game().fight()->field().setting().encounter.name;
        return about_->addItem(tr("About this battle"));
    }
    std::visit(Overloaded{[](std::monostate) {},
                          [&]<class Row>(Id<Row> id) {
                              subject_ = Subject::of(id);
                              subjectName_ = tableOf<Row>(session_.state())[id].name;
                              about_->addItem(tr("About: %1").arg(qs(subjectName_)));
                          }},
               session_.selection());
}

bool LogStrip::keepNote() {
    const std::string text = note_->toPlainText().trimmed().toStdString();
    if (text.empty()) return true;
    const bool aboutThing = about_->currentIndex() > 0;
    return session_.change([this, text, subject = aboutThing ? subject_ : Subject{},
                            name = aboutThing ? subjectName_ : ""](Game& game) {
        game.addNote(text, subject, name);
        if (note_->toPlainText().trimmed() == qs(text)) note_->clear();
    });
}

void LogStrip::beginNote() {
    note_->setFocus();
}

} // namespace periplus::ui
