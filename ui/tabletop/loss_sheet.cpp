#include "ui/tabletop/loss_sheet.h"

#include "core/base/algorithm.h"
#include "ui/forms/form.h"

#include <QHeaderView>
#include <QShortcut>
#include <QSpinBox>
#include <QTableWidget>

namespace periplus::ui {
namespace {

constexpr int mostTyped = 99'999;
constexpr std::array fates{UnitFate::Sunk, UnitFate::Burnt, UnitFate::Captured};

QTableWidgetItem* nameItem(const Scale& scale, const Encounter::Unit& model) {
    const int members = countOf(scale.membersOf(model.id - 1));
    auto* item = new QTableWidgetItem(
        qs(fmt::format("{}. {}{}{}", model.id, capitalised(model.name), model.flagship ? " ★" : "",
                       members > 1 ? fmt::format(" ×{}", members) : "")));
    item->setFlags(Qt::ItemIsEnabled);
    return item;
}

/// A click anywhere in a cell ticks it, and takes the row's other tick away.
void addFates(QTableWidget& grid, int firstModel, TableGame& table,
              const std::function<void()>& edited) {
    const auto show = [&grid, &table, firstModel](int row) {
        for (int fate = 0; fate < countOf(fates); ++fate)
            grid.item(row, fate + 1)
                ->setCheckState(table.fates[firstModel + row] == fates[fate] ? Qt::Checked
                                                                             : Qt::Unchecked);
    };
    for (int row = 0; row < grid.rowCount(); ++row) {
        for (int fate = 0; fate < countOf(fates); ++fate) {
            grid.setItem(row, fate + 1, new QTableWidgetItem);
            grid.item(row, fate + 1)->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        }
        show(row);
    }
    const auto tick = [&table, firstModel, show, edited](int row, int column) {
        if (column < 1) return;
        UnitFate& fate = table.fates[firstModel + row];
        fate = fate == fates[column - 1] ? UnitFate::Survived : fates[column - 1];
        show(row);
        edited();
    };
    QObject::connect(&grid, &QTableWidget::cellClicked, &grid, tick);
    new QShortcut(
        Qt::Key_Space, &grid, [&grid, tick] { tick(grid.currentRow(), grid.currentColumn()); },
        Qt::WidgetShortcut);
}

void addDead(QTableWidget& grid, const Encounter::Side& side, TableGame& table,
             const std::function<void()>& edited) {
    for (int row = 0; row < grid.rowCount(); ++row) {
        const Encounter::Unit& model = side.units[row];
        auto* box = new QSpinBox;
        box->setObjectName(QString("dead%1").arg(model.id));
        box->setAccessibleName(QObject::tr("Dead of %1").arg(qs(model.name)));
        box->setRange(0, mostTyped);
        box->setSuffix(QObject::tr(" of %1").arg(model.figures.value_or(0)));
        box->setValue(table.dead[model.id - 1]);
        QObject::connect(box, &QSpinBox::valueChanged, box,
                         [&table, place = model.id - 1, edited](int dead) {
                             table.dead[place] = dead;
                             edited();
                         });
        grid.setCellWidget(row, 1, box);
    }
}

} // namespace

QWidget* modelsSheet(const Scale& scale, int side, TableGame& table,
                     const std::function<void()>& edited) {
    const Encounter::Side& own = scale.encounter().sides[side];
    const bool atSea = scale.encounter().element() == Element::Sea;
    auto* grid = new QTableWidget(countOf(own.units), atSea ? 4 : 2);
    grid->setObjectName(QString("models%1").arg(side));
    grid->setAccessibleName(qs("The losses of " + own.name));
    grid->setHorizontalHeaderLabels(atSea ? QStringList{"Ship", "Sunk", "Burnt", "Taken"}
                                          : QStringList{"Unit", "Dead"});
    grid->horizontalHeader()->setDefaultSectionSize(atSea ? 58 : 110);
    grid->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    grid->verticalHeader()->hide();
    grid->verticalHeader()->setDefaultSectionSize(atSea ? 23 : 28);
    grid->setSelectionMode(QAbstractItemView::NoSelection);
    grid->setTabKeyNavigation(false);
    grid->setWordWrap(false);
    for (int row = 0; row < grid->rowCount(); ++row)
        grid->setItem(row, 0, nameItem(scale, own.units[row]));
    if (atSea) {
        table.fates.resize(scale.size());
        addFates(*grid, own.units[0].id - 1, table, edited);
    } else {
        table.dead.resize(scale.size());
        addDead(*grid, own, table, edited);
    }
    return grid;
}

QWidget* totalsSheet(const Scale& scale, int side, TableGame& table,
                     const std::function<void()>& edited) {
    const std::string& name = scale.encounter().sides[side].name;
    const bool atSea = scale.encounter().element() == Element::Sea;
    TableSide& totals = table.side(side);
    auto* fields = new Fields;
    const auto lost = fields->number(qs(name + (atSea ? ": sunk or burnt" : ": figures dead")),
                                     totals.lost, 0, mostTyped);
    const auto captured =
        atSea ? fields->number(qs(name + ": captured"), totals.captured, 0, mostTyped)
              : Field<int>([] { return 0; });
    QObject::connect(fields, &Fields::edited, fields, [=, &totals] {
        totals.lost = lost();
        totals.captured = captured();
        edited();
    });
    return fields;
}

} // namespace periplus::ui
