#include "ui/diary/diary_page.h"

#include "ui/common/widgets.h"
#include "ui/common/year_list.h"

#include <QInputDialog>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>

namespace periplus::ui {
namespace {

/// Writes a diary into a document as plain text, block by block.
class Typesetter {
public:
    Typesetter(QTextDocument* document, const QPalette& palette)
        : cursor_(document), palette_(palette) {}

    void set(const Diary& diary) {
        cursor_.beginEditBlock();
        write(diary.title, serif(36), 0, Qt::AlignHCenter);
        int year = 0;
        for (const auto& [term, paragraphs, notes] : diary.seasons) {
            if (std::exchange(year, term.year) != term.year)
                write(yearText(year), serif(28), 28, Qt::AlignHCenter);
            write(capitalised(nameOf(term.season)), serif(21, true), 14, Qt::AlignLeft,
                  QPalette::LinkVisited);
            for (const std::string& paragraph : paragraphs) write(paragraph, serif(19), 7);
            for (const Note& note : notes) quote(note);
        }
        if (!diary.adrift.empty())
            write("Notes from paths not taken", serif(28), 28, Qt::AlignHCenter);
        for (const Note& note : diary.adrift) quote(note);
        cursor_.endEditBlock();
    }

private:
    void write(std::string_view text, const QFont& font, int above,
               Qt::Alignment alignment = Qt::AlignLeft, QPalette::ColorRole ink = QPalette::Text,
               int indent = 0) {
        QTextBlockFormat block;
        block.setTopMargin(above);
        block.setLeftMargin(indent);
        block.setAlignment(alignment);
        QTextCharFormat letters;
        letters.setFont(font);
        letters.setForeground(palette_.brush(ink));
        if (cursor_.atStart())
            cursor_.setBlockFormat(block);
        else
            cursor_.insertBlock(block);
        cursor_.insertText(qs(text).replace('\n', QChar::LineSeparator), letters);
    }

    void quote(const Note& note) {
        const std::string heading = noteHeading(note);
        write(heading.empty() ? note.text : heading + ": " + note.text, serif(19, true), 10,
              Qt::AlignLeft, QPalette::Link, 32);
        QTextCharFormat link;
        link.setFont(sans(11));
        link.setForeground(palette_.dark());
        link.setAnchor(true);
        link.setAnchorHref(QString::number(note.id));
        cursor_.insertText(QObject::tr("   edit"), link);
    }

    QTextCursor cursor_;
    const QPalette& palette_;
};

void editNote(Session& session, int id, QWidget* parent) {
    const std::vector<Note> notes = session.game().notes();
    const auto note = std::ranges::find(notes, id, &Note::id);
    if (note == notes.end()) return;
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("Your note"));
    dialog->setLabelText(qs(dateText(note->term.date()) + ". Empty the note to remove it."));
    dialog->setOption(QInputDialog::UsePlainTextEditForTextInput);
    dialog->setTextValue(qs(note->text));
    dialog->resize(520, 280);
    QObject::connect(dialog, &QInputDialog::textValueSelected, &session,
                     [&session, id](const QString& text) {
                         session.change([id, text](Game& game) {
                             text.trimmed().isEmpty() ? game.removeNote(id)
                                                      : game.rewriteNote(id, text.toStdString());
                         });
                     });
    dialog->open();
}

/// Keeps its text to a width that is good to read.
class Page : public QTextBrowser {
protected:
    void resizeEvent(QResizeEvent* event) override {
        const int margin = std::max(16, (width() - 760) / 2);
        setViewportMargins(margin, 0, margin, 0);
        QTextBrowser::resizeEvent(event);
    }
};

} // namespace

QWidget* diaryPage(Session& session) {
    auto* years = new YearList(10);
    auto* text = new Page;
    text->setObjectName("diary");
    text->setAccessibleName(QObject::tr("Diary"));
    text->setOpenLinks(false);
    text->setStyleSheet("QTextBrowser { background: palette(base); }");
    auto* page = new QWidget;
    page->setLayout(row({years, text}));
    page->layout()->setSpacing(0);

    const auto showYears = [&session, years, text] {
        QTextDocument* document = text->document();
        document->clear();
        document->setDocumentMargin(24);
        session.attempt([&] {
            Typesetter(document, text->palette()).set(session.game().diary(years->seasons()));
        });
        text->moveCursor(QTextCursor::Start);
    };
    auto* refresher = new WhenShown(page, [&session, years, text, showYears] {
        const int scrolled = text->verticalScrollBar()->value();
        years->extendTo(session.state().now());
        showYears();
        text->verticalScrollBar()->setValue(scrolled);
    });
    QObject::connect(&session, &Session::changed, refresher, &WhenShown::request);
    QObject::connect(years, &QListWidget::currentRowChanged, page, showYears);
    QObject::connect(text, &QTextBrowser::anchorClicked, page, [&session, page](const QUrl& link) {
        session.attempt([&] { editNote(session, link.toString().toInt(), page); });
    });
    return page;
}

} // namespace periplus::ui
