#include "core/base/algorithm.h"
#include "core/campaign/politics.h"
#include "core/campaign/realm.h"
#include "core/chronicle/court_tables.h"
#include "ui/common/widgets.h"
#include "ui/forms/menus.h"
#include "ui/kingdoms/kingdoms_page.h"
#include "ui/paint/ink.h"

#include <QHeaderView>
#include <QLabel>
#include <QShortcut>
#include <QTableWidget>
#include <QVBoxLayout>

namespace periplus::ui {
namespace {

QTableWidgetItem* cellFor(const Campaign& state, KingdomId own, KingdomId other,
                          const QPalette& palette) {
    auto* cell = new QTableWidgetItem;
    const Relation* relation = own == other ? nullptr : relationOf(state, own, other);
    if (own == other) cell->setBackground(palette.mid());
    if (!relation || !relation->met) return cell;
    const Wish wish = state.kingdoms[own].player ? relation->wishOf(own) : Wish::None;
    cell->setText(
        qs(fmt::format("{}{}\n{}", relation->score, wish == Wish::None ? "" : " → " + nameOf(wish),
                       relationText(relation->score))));
    cell->setTextAlignment(Qt::AlignCenter);
    const bool warlike = relation->score > Relation::peaceful;
    const int depth = warlike ? relation->score - Relation::peaceful
                              : std::max(0, Relation::neutral - relation->score);
    const QColor ground = mix(palette.base().color(), warlike ? 0xb23a2e : 0x1f8069,
                              relation->score == Relation::war ? 1 : 0.17 * depth);
    cell->setBackground(ground);
    cell->setForeground(legibleOn(ground));
    return cell;
}

} // namespace

QWidget* diplomacyGrid(Session& session) {
    auto* grid = new QTableWidget;
    grid->setObjectName("diplomacy");
    grid->setAccessibleName(QObject::tr("Diplomacy"));
    grid->setEditTriggers(QAbstractItemView::NoEditTriggers);
    grid->setSelectionMode(QAbstractItemView::SingleSelection);
    grid->setTabKeyNavigation(false);
    grid->horizontalHeader()->setDefaultSectionSize(104);
    grid->verticalHeader()->setDefaultSectionSize(44);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->addWidget(
        label("From 0, strong allies, to 7, war. Each year a spade adds 1 and a heart takes 1 "
              "away. Click a cell in your own row to tell your politician which way to work.",
              Text::Muted));
    column->addWidget(grid);

    auto* refresher = new WhenShown(page, [grid, &session] {
        const Campaign& state = session.state();
        const std::vector<KingdomId> all = livingKingdoms(state);
        grid->setRowCount(countOf(all));
        grid->setColumnCount(countOf(all));
        for (int i = 0; i < countOf(all); ++i) {
            const Kingdom& kingdom = state.kingdoms[all[i]];
            grid->setHorizontalHeaderItem(i, new QTableWidgetItem(qs(kingdom.name)));
            grid->setVerticalHeaderItem(
                i, new QTableWidgetItem(emblemIcon(kingdom), qs(kingdom.name)));
            for (int j = 0; j < countOf(all); ++j)
                grid->setItem(i, j, cellFor(state, all[i], all[j], grid->palette()));
        }
    });
    const auto offer = [grid, &session] {
        const std::vector<KingdomId> all = livingKingdoms(session.state());
        if (!grid->currentItem() || grid->currentRow() == grid->currentColumn()) return;
        popUp(
            diplomacyMenu(session, all.at(grid->currentRow()), all.at(grid->currentColumn()), grid),
            grid->viewport()->mapToGlobal(grid->visualItemRect(grid->currentItem()).center()));
    };
    QObject::connect(&session, &Session::changed, refresher, &WhenShown::request);
    QObject::connect(grid, &QTableWidget::cellClicked, grid, offer);
    new QShortcut(Qt::Key_Space, grid, offer, Qt::WidgetShortcut);
    return page;
}

} // namespace periplus::ui
