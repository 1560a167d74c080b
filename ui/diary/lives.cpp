#include "ui/diary/lives.h"

#include "core/base/algorithm.h"
#include "core/game/story.h"
#include "ui/common/widgets.h"
#include "ui/diary/diary_text.h"
#include "ui/diary/note_dialog.h"
#include "ui/tables/table_view.h"

#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>
#include <QVBoxLayout>

namespace periplus::ui {
namespace {

class LifeView : public QWidget {
public:
    explicit LifeView(Session& session) : session_(session), text_(new DiaryText(session)) {
        text_->setObjectName("life");
        text_->setAccessibleName(tr("Biography"));
        write_ = button(tr("Add a note or photographs…"), "writeLife", [this] {
            (new NoteDialog(session_, {.subject = subject_, .subjectName = name_}, this))->open();
        });
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(0, 0, 0, 8);
        column->addWidget(text_);
        column->addLayout(row({nullptr, write_, nullptr}));
    }

    void showLife(const Subject& subject) {
        if (std::exchange(subject_, subject) != subject) text_->verticalScrollBar()->setValue(0);
        Diary life;
        if (subject.id != 0)
            session_.attempt([&] { life = biographyOf(session_.game(), subject); });
        name_ = life.title;
        write_->setEnabled(!name_.empty());
        text_->setDiary(std::move(life));
    }

private:
    Session& session_;
    DiaryText* text_;
    QPushButton* write_;
    Subject subject_;
    std::string name_;
};

std::string fateOf(const Phrases& phrases, const Ship& ship) {
    return ship.fate ? phrases.fates.at(nameOf(*ship.fate)) : "afloat";
}

std::string fateOf(const Phrases& phrases, const Leader& leader) {
    return leader.fate == LeaderFate::Alive ? "living" : phrases.fates.at(nameOf(leader.fate));
}

} // namespace

template <class Row>
QWidget* livesPage(Session& session) {
    constexpr int most = 2000;
    auto* name = new QLineEdit;
    name->setObjectName("lifeName");
    name->setPlaceholderText(QObject::tr("Find by name"));
    name->setAccessibleName(name->placeholderText());
    auto* table = new TableView("Lives", {{"Name", 180}, {"Kingdom", 100}, {"Fate"}});
    QLabel* more =
        label(fmt::format("These are the latest {}. Type a name to find an older one.", most),
              Text::Muted);
    auto* life = new LifeView(session);
    auto* list = new QWidget;
    list->setFixedWidth(440);
    auto* column = new QVBoxLayout(list);
    for (QWidget* part : std::initializer_list<QWidget*>{name, table, more})
        column->addWidget(part);
    auto* page = new QWidget;
    page->setLayout(row({list, life}));

    const auto rows = std::make_shared<std::vector<Row>>();
    const auto chosen = [=] {
        return table->chosenRow() < 0 ? Id<Row>() : rows->at(table->chosenRow()).id;
    };
    auto* refresher = new WhenShown(page, [=, &session] {
        const Id<Row> last = chosen();
        table->setRows(0, {});
        session.attempt([&] {
            *rows = everIn<Row>(session.game(),
                                {.namePart = name->text().trimmed().toStdString(), .most = most});
        });
        more->setVisible(countOf(*rows) == most);
        table->setRows(countOf(*rows),
                       [rows, &session](int number, int cell, int role) -> QVariant {
                           const Row& one = rows->at(number);
                           const Kingdom* kingdom = session.state().kingdoms.find(one.kingdom);
                           if (role != Qt::DisplayRole || !kingdom) return {};
                           return qs(std::array{one.name, kingdom->name,
                                                capitalised(fateOf(session.game().phrases(), one))}
                                         .at(cell));
                       });
        const auto again = std::ranges::find(*rows, last, &Row::id);
        table->chooseRow(again == rows->end() ? 0 : static_cast<int>(again - rows->begin()));
        if (rows->empty()) life->showLife({});
    });
    QObject::connect(&session, &Session::changed, refresher, &WhenShown::request);
    QObject::connect(name, &QLineEdit::textChanged, refresher, &WhenShown::request);
    QObject::connect(table->selectionModel(), &QItemSelectionModel::selectionChanged, page,
                     [=] { life->showLife(Subject::of(chosen())); });
    return page;
}

template QWidget* livesPage<Ship>(Session&);
template QWidget* livesPage<Leader>(Session&);

void showLife(Session& session, const Subject& subject, QWidget* parent) {
    auto* dialog = new QDialog(parent->window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("Biography"));
    auto* life = new LifeView(session);
    dialog->setLayout(row({life}));
    dialog->resize(720, 620);
    QObject::connect(&session, &Session::changed, life,
                     [life, subject] { life->showLife(subject); });
    QObject::connect(&session, &Session::rewound, dialog, &QDialog::accept);
    life->showLife(subject);
    dialog->open();
}

} // namespace periplus::ui
