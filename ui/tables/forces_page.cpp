#include "core/campaign/forces.h"
#include "core/campaign/realm.h"
#include "core/chronicle/words.h"
#include "ui/common/widgets.h"
#include "ui/forms/menus.h"
#include "ui/panels/detail_cards.h"
#include "ui/tables/pages.h"
#include "ui/tables/table_view.h"

#include <QTabWidget>

namespace periplus::ui {
namespace {

/// A column, and how to fill it from a row.
template <class Row>
struct Source {
    TableView::Column column;
    std::function<QVariant(const Row&)> value;
    std::function<QVariant(const Row&)> rank; ///< to sort by, if that is not the value
};

KingdomId kingdomOf(const Kingdom& kingdom) {
    return kingdom.id;
}

template <class Row>
KingdomId kingdomOf(const Row& row) {
    return row.kingdom;
}

template <NamedEnum E>
QString word(E value) {
    return qs(capitalised(wordFor(value)));
}

/// Every table starts with the name, behind its kingdom's emblem.
template <class Row>
void addTable(QTabWidget* tabs, Session& session, const QString& name,
              std::vector<Source<Row>> sources) {
    if constexpr (!std::same_as<Row, Kingdom>)
        sources.insert(sources.begin(), {{"Kingdom", 100}, [&session](const Row& row) {
                                             return qs(session.state().kingdoms[row.kingdom].name);
                                         }});
    sources.insert(sources.begin(), {{"Name", 200}, [](const Row& row) { return qs(row.name); }});
    std::vector<TableView::Column> columns(sources.size());
    std::ranges::transform(sources, columns.begin(), &Source<Row>::column);
    auto* view = new TableView(name, columns);
    tabs->addTab(view, name);

    const auto rowAt = [&session](int index) -> const Row* {
        const Table<Row>& table = tableOf<Row>(session.state());
        return index >= 0 && index < table.size() ? &table.begin()[index] : nullptr;
    };
    const auto cell = [&session, sources, rowAt](int index, int column, int role) -> QVariant {
        const Row* row = rowAt(index);
        if (!row) return {};
        if (role == Qt::DisplayRole) return sources[column].value(*row);
        if (role == Qt::UserRole)
            return sources[column].rank ? sources[column].rank(*row) : QVariant();
        return column == 0 ? emblemIcon(session.state().kingdoms[kingdomOf(*row)]) : QVariant();
    };
    const auto follow = [&session, view, rowAt] {
        const Row* row = session.selected<Row>();
        view->chooseRow(row ? static_cast<int>(row - rowAt(0)) : -1);
    };
    auto* refresher = new WhenShown(view, [&session, view, cell, follow] {
        view->setRows(tableOf<Row>(session.state()).size(), cell);
        follow();
    });
    QObject::connect(&session, &Session::changed, refresher, &WhenShown::request);
    QObject::connect(&session, &Session::selectionChanged, view, [view, refresher, follow] {
        view->isVisible() ? follow() : refresher->request();
    });
    QObject::connect(view->selectionModel(), &QItemSelectionModel::selectionChanged, view,
                     [&session, view, rowAt] {
                         if (const Row* row = rowAt(view->chosenRow())) session.select(row->id);
                     });
    view->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(view, &QWidget::customContextMenuRequested, view, [&session, view](QPoint at) {
        popUp(menuFor(session, session.selection(), view), view->viewport()->mapToGlobal(at));
    });
}

void addTables(QTabWidget* tabs, Session& session) {
    const auto state = [&session]() -> const Campaign& { return session.state(); };
    const auto place = [&session](const auto&... args) {
        return qs(whereabouts(session.map(), args...));
    };
    const auto full = [&session](const Kingdom& k) {
        return establishmentOf(session.world().rules, session.state(), k.id);
    };
    addTable<Kingdom>(
        tabs, session, "Kingdoms",
        {{{"Ships", 80, true}, [=](const Kingdom& k) { return strengthOf(state(), k.id).ships; }},
         {{"Ship value", 100, true}, [=](const Kingdom& k) { return full(k).ships; }},
         {{"Units", 80, true}, [=](const Kingdom& k) { return strengthOf(state(), k.id).units; }},
         {{"Army value", 100, true}, [=](const Kingdom& k) { return full(k).units; }},
         {{"Played by"}, [](const Kingdom& k) {
              return k.ended ? "It has ended" : k.player ? "You" : "The computer";
          }}});
    addTable<Fleet>(
        tabs, session, "Fleets",
        {{{"Ships", 70, true}, [](const Fleet& f) { return f.size(); }},
         {{"Navy value", 100, true},
          [&session](const Fleet& f) {
              return navyValue(session.world().rules, session.state(), f);
          }},
         {{"Army", 70, true}, [=](const Fleet& f) { return unitsAboard(state(), f); }},
         {{"Leader", 190},
          [=](const Fleet& f) { return f.leader ? qs(state().leaders[f.leader].name) : ""; }},
         {{"Where"}, [=](const Fleet& f) { return place(f); }}});
    addTable<Ship>(
        tabs, session, "Ships",
        {{{"Fleet", 170}, [=](const Ship& s) { return qs(state().fleets[s.fleet].name); }},
         {{"Class", 110},
          [](const Ship& s) { return word(s.class_); },
          [](const Ship& s) { return static_cast<int>(s.class_); }},
         {{"Crew", 85}, [](const Ship& s) { return word(s.crew); }},
         {{"Hull", 85}, [](const Ship& s) { return word(s.hull); }},
         {{"Battles", 75, true}, [](const Ship& s) { return s.battles; }},
         {{"Storms", 75, true}, [](const Ship& s) { return s.storms; }},
         {{"Since", 70},
          [](const Ship& s) { return qs(yearText(s.launched)); },
          [](const Ship& s) { return s.launched; }}});
    addTable<Leader>(
        tabs, session, "Leaders",
        {{{"Office", 110}, [](const Leader& l) { return word(l.office); }},
         {{"Standing", 230},
          [&session](const Leader& l) { return qs(standingOf(session.world().rules, l)); },
          [](const Leader& l) { return l.best(); }},
         {{"Age", 60, true}, [=](const Leader& l) { return ageOf(state(), l); }},
         {{"Where"}, [=](const Leader& l) { return qs(whereabouts(state(), l)); }}});
    addTable<Army>(tabs, session, "Armies",
                   {{{"Units", 80, true}, [](const Army& a) { return a.units; }},
                    {{"Where"}, [=](const Army& a) { return place(state(), a); }}});
}

} // namespace

QWidget* forcesPage(Session& session) {
    auto* tabs = new QTabWidget;
    tabs->setObjectName("forceTabs");
    tabs->setDocumentMode(true);
    addTables(tabs, session);
    tabs->setCurrentIndex(1);
    auto* detail = new CardColumn;
    detail->setFixedWidth(330);
    auto* refresher = new WhenShown(detail, [&session, detail] {
        QWidget* card = detailCard(session);
        detail->setCards({card ? card
                               : label("Choose a row to see it in detail. Click a heading to sort.",
                                       Text::Muted)});
    });
    QObject::connect(&session, &Session::changed, refresher, &WhenShown::request);
    QObject::connect(&session, &Session::selectionChanged, refresher, &WhenShown::request);

    auto* page = new QWidget;
    page->setLayout(row({tabs, detail}));
    page->layout()->setSpacing(0);
    return page;
}

} // namespace periplus::ui
