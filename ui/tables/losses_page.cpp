#include "core/base/algorithm.h"
#include "ui/common/charts.h"
#include "ui/forms/form.h"
#include "ui/tables/pages.h"
#include "ui/tables/table_view.h"

namespace periplus::ui {
namespace {

enum Column { When, Who, Start, Gained, Lost, End, Gains, Losses };

QVariant cellOf(const Campaign& state, const LedgerRow& row, int column, int role) {
    const Kingdom& kingdom = state.kingdoms[row.kingdom];
    if (role == Qt::DecorationRole) return column == Who ? emblemIcon(kingdom) : QVariant();
    const auto total = [&](const auto& causes, const char* sign) {
        if (role == Qt::UserRole) return QVariant(totalOf(causes));
        return causes.empty() ? QVariant() : QVariant(sign + QString::number(totalOf(causes)));
    };
    switch (column) {
    case When:
        return role == Qt::UserRole ? QVariant(row.term.id.value) : qs(dateText(row.term.date()));
    case Who: return qs(kingdom.name);
    case Start: return row.start;
    case Gained: return total(row.gained, "+");
    case Lost: return total(row.lost, "−");
    case End: return row.end;
    case Gains: return qs(causesText(row.gained));
    default: return qs(causesText(row.lost));
    }
}

/// Each kingdom's gains and losses over the whole campaign.
std::vector<QWidget*> totalCards(const Campaign& state, const std::vector<LedgerRow>& rows) {
    std::map<KingdomId, LedgerRow> totals;
    for (const LedgerRow& row : rows) {
        LedgerRow& total =
            totals.try_emplace(row.kingdom, LedgerRow{.start = row.start}).first->second;
        for (const auto& [cause, count] : row.gained) total.gained[cause] += count;
        for (const auto& [cause, count] : row.lost) total.lost[cause] += count;
        total.end = row.end;
    }
    std::vector<QWidget*> cards;
    for (const auto& [kingdom, total] : totals) {
        auto* card = new Card(state.kingdoms[kingdom].name);
        card->addFigure("At the start", std::to_string(total.start));
        for (const auto& [cause, count] : total.gained)
            card->addFigure("Gained: " + nameOf(cause), signedText(count));
        for (const auto& [cause, count] : total.lost)
            card->addFigure("Lost: " + nameOf(cause), signedText(-count));
        card->addFigure("Now", std::to_string(total.end));
        cards.push_back(card);
    }
    return cards;
}

} // namespace

QWidget* lossesPage(Session& session) {
    auto* filters = new Fields;
    Choices<KingdomId> kingdoms{{"All", {}}};
    for (const Kingdom& kingdom : session.state().kingdoms)
        kingdoms.emplace_back(kingdom.name, kingdom.id);
    const auto arm = filters->choice(
        QObject::tr("Ledger of"), Choices<Arm>{{"Ships", Arm::Ships}, {"Army units", Arm::Units}});
    const auto kingdom = filters->choice(QObject::tr("Kingdom"), kingdoms);
    const auto quietToo = filters->tick(QObject::tr("Quiet seasons too"));
    auto* chart = new StrengthChart;
    auto* totals = new CardColumn;
    auto* table = new TableView("Ledger", {{"Season", 140},
                                           {"Kingdom", 130},
                                           {"Start", 80, true},
                                           {"Gained", 80, true},
                                           {"Lost", 80, true},
                                           {"End", 80, true},
                                           {"Gains", 170},
                                           {"Losses"}});

    auto* chartCard = new Card;
    chartCard->setFixedHeight(210);
    chartCard->add(chart);
    auto* filterCard = new Card;
    filterCard->add(filters);
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins(10, 10, 0, 0);
    grid->addWidget(chartCard, 0, 0, 2, 1);
    grid->addWidget(table, 2, 0);
    grid->addWidget(filterCard, 0, 1, Qt::AlignHCenter);
    grid->addWidget(totals, 1, 1, 2, 1);
    grid->setColumnStretch(0, 1);
    grid->setRowStretch(2, 1);
    filterCard->setFixedWidth(300);
    totals->setFixedWidth(320);

    auto* refresher = new WhenShown(page, [=, &session] {
        auto rows = std::make_shared<std::vector<LedgerRow>>();
        session.attempt([&] { *rows = session.game().ledger(arm()); });
        std::erase_if(*rows, [only = kingdom()](const LedgerRow& row) {
            return only && row.kingdom != only;
        });
        chart->setRows(*rows, session.state());
        totals->setCards(totalCards(session.state(), *rows));
        if (!quietToo())
            std::erase_if(
                *rows, [](const LedgerRow& row) { return row.gained.empty() && row.lost.empty(); });
        table->setRows(countOf(*rows), [rows, &session](int row, int column, int role) {
            return cellOf(session.state(), rows->at(row), column, role);
        });
        table->scrollToBottom();
    });
    QObject::connect(&session, &Session::changed, refresher, &WhenShown::request);
    QObject::connect(filters, &Fields::edited, refresher, &WhenShown::request);
    return page;
}

} // namespace periplus::ui
