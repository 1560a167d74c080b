#include "ui/diary/diary_page.h"

#include "core/base/algorithm.h"
#include "ui/common/widgets.h"
#include "ui/common/year_list.h"
#include "ui/diary/diary_text.h"
#include "ui/diary/lives.h"
#include "ui/diary/note_dialog.h"
#include "ui/diary/publishing.h"

#include <QLineEdit>
#include <QScrollBar>
#include <QShortcut>
#include <QTabWidget>
#include <QVBoxLayout>

namespace periplus::ui {
namespace {

class Chronicle : public QWidget {
public:
    explicit Chronicle(Session& session) : session_(session), text_(new DiaryText(session)) {
        text_->setObjectName("diary");
        text_->setAccessibleName(tr("Diary"));
        setLayout(row({makeSidebar(), text_}));
        layout()->setSpacing(0);
        auto* refresher = new WhenShown(this, [this] {
            years_->extendTo(session_.state().now());
            showYears();
            search();
            if (std::exchange(opened_, true)) return;
            QTimer::singleShot(0, this, [this] {
                text_->turnTo([year = yearText(session_.state().now().year)](
                                  const Diary::Block& block) { return block.lead == year; });
            });
        });
        connect(&session, &Session::changed, refresher, &WhenShown::request);
        connect(years_, &QListWidget::currentRowChanged, this, [this] {
            text_->verticalScrollBar()->setValue(0);
            showYears();
        });
        connect(words_, &QLineEdit::textChanged, this, &Chronicle::search);
        connect(found_, &QListWidget::currentRowChanged, this, &Chronicle::openHit);
        new QShortcut(QKeySequence::Find, this, [this] { words_->setFocus(); });
    }

private:
    QWidget* makeSidebar() {
        words_->setObjectName("search");
        words_->setAccessibleName(tr("Search the diary"));
        words_->setPlaceholderText(tr("Search the diary"));
        words_->setClearButtonEnabled(true);
        found_->setObjectName("found");
        found_->setAccessibleName(tr("What was found"));
        found_->setWordWrap(true);
        found_->setSpacing(3);
        found_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        years_->setFixedWidth(250);
        auto* sidebar = new QWidget;
        sidebar->setFixedWidth(270);
        auto* column = new QVBoxLayout(sidebar);
        column->addWidget(words_);
        column->addWidget(years_, 1);
        column->addWidget(found_, 1);
        column->addLayout(
            row({button(tr("Write a note…"), "writeNote",
                        [this] { (new NoteDialog(session_, {}, this))->open(); }),
                 button(tr("Publish…"), "publish", [this] { askToPublish(session_, this); })}));
        return sidebar;
    }

    void showYears() {
        session_.attempt([this] {
            text_->setDiary(
                session_.game().diary({.seasons = years_->seasons(), .forEditing = true}));
        });
    }

    void search() {
        static constexpr int most = 100;
        const QSignalBlocker quiet(found_);
        const bool searching = !words_->text().trimmed().isEmpty();
        session_.attempt([this] {
            hits_ = session_.game().ask(&Annals::search, words_->text().toStdString(), most);
        });
        found_->clear();
        for (const Hit& hit : hits_)
            found_->addItem(qs(dateText(hit.term.date())) +
                            (hit.note != 0 ? tr(", your note") : "") + '\n' +
                            qs(hit.text).simplified().left(200));
        if (hits_.empty()) found_->addItem(tr("Nothing has all those words."));
        if (countOf(hits_) == most) found_->addItem(tr("Those are the latest %1.").arg(most));
        found_->setVisible(searching);
        years_->setVisible(!searching);
    }

    // A note whose subject was undone is at the end of the diary.
    void openHit(int number) {
        if (number < 0 || number >= countOf(hits_)) return;
        const Hit hit = hits_[number];
        const auto isIt = [&](const Diary::Block& block) {
            return block.note && (hit.note != 0 ? block.note->id == hit.note
                                                : contains(block.note->covers, hit.event));
        };
        years_->turnTo(hit.term.id);
        if (text_->turnTo(isIt)) {
            text_->setTextCursor(text_->cursorForPosition({0, 0}));
            text_->find(qs(hit.text));
            return;
        }
        if (hit.note != 0) years_->turnTo(session_.state().now().id);
        text_->turnTo([&](const Diary::Block& block) {
            return hit.note != 0 ? isIt(block) : block.note && block.note->term.id == hit.term.id;
        });
    }

    Session& session_;
    DiaryText* text_;
    YearList* years_ = new YearList(10);
    QLineEdit* words_ = new QLineEdit;
    QListWidget* found_ = new QListWidget;
    std::vector<Hit> hits_;
    bool opened_ = false;
};

} // namespace

QWidget* diaryPage(Session& session) {
    return subViews("diaryTabs", {{QObject::tr("Chronicle"), new Chronicle(session)},
                                  {QObject::tr("Leaders"), livesPage<Leader>(session)},
                                  {QObject::tr("Ships"), livesPage<Ship>(session)}});
}

} // namespace periplus::ui
