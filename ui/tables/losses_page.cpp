#include "core/base/algorithm.h"
#include "core/chronicle/words.h"
#include "core/formats/ledger_csv.h"
#include "ui/common/charts.h"
#include "ui/common/widgets.h"
#include "ui/diary/publishing.h"
#include "ui/paint/ink.h"
#include "ui/tables/ledger_filters.h"
#include "ui/tables/ledger_lines.h"
#include "ui/tables/pages.h"
#include "ui/tables/table_view.h"

#include <QGridLayout>
#include <QLabel>
#include <QShortcut>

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
    case Start: return row.counted ? row.start : QVariant();
    case Gained: return total(row.gained, "+");
    case Lost: return total(row.lost, "−");
    case End: return row.counted ? row.end : QVariant();
    case Gains: return qs(causesText(row.gained));
    default: return qs(causesText(row.lost));
    }
}

class LedgerPage : public QWidget {
public:
    explicit LedgerPage(Session& session) : session_(session) {
        arrange();
        auto* refresher = new WhenShown(this, [this] {
            session_.attempt([this] { filters_->offer(session_.game()); });
            refresh();
        });
        connect(&session, &Session::changed, refresher, &WhenShown::request);
        connect(filters_, &LedgerFilters::edited, this, &LedgerPage::refresh);
        connect(table_, &QTableView::clicked, this,
                [this](const QModelIndex& cell) { openRow(cell.column()); });
        new QShortcut(
            Qt::Key_Space, table_, [this] { openRow(When); }, Qt::WidgetShortcut);
    }

private:
    void arrange() {
        auto* strengthCard = new Card("Strength");
        strengthCard->add(strength_);
        strengthCard->add(noStrength_);
        auto* lossCard = new Card("Losses");
        lossCard->add(losses_);
        auto* filterCard = new Card;
        filterCard->add(filters_);
        filterCard->addRow({button(tr("Save for a spreadsheet…"), "saveLedger",
                                   [this] { askToSaveLedger(session_, filters_->filter(), this); }),
                            nullptr});
        filterCard->setFixedWidth(300);
        totals_->setFixedWidth(320);
        for (Card* card : {strengthCard, lossCard}) card->setFixedHeight(230);
        table_->setToolTip(tr("Click any figure for its ships, its event and its dice"));

        auto* side = new QVBoxLayout;
        side->addWidget(filterCard, 0, Qt::AlignHCenter);
        side->addWidget(totals_, 1);
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins(10, 10, 0, 0);
        grid->addWidget(strengthCard, 0, 0);
        grid->addWidget(lossCard, 0, 1);
        grid->addWidget(table_, 1, 0, 1, 2);
        grid->addLayout(side, 0, 2, 2, 1);
        grid->setColumnStretch(0, 1);
        grid->setColumnStretch(1, 1);
    }

    void refresh() {
        const LedgerFilter filter = filters_->filter();
        table_->setRows(0, {});
        session_.attempt([&] { rows_ = session_.game().ledger(filter); });
        strength_->setRows(rows_, session_.state());
        strength_->setVisible(filter.hasStrengths());
        noStrength_->setVisible(!filter.hasStrengths());
        losses_->setRows(rows_);
        std::vector<QWidget*> cards;
        for (const LedgerRow& total : totalsOf(rows_))
            if (total.counted || !total.gained.empty() || !total.lost.empty())
                cards.push_back(totalCard(total));
        totals_->setCards(cards);
        if (!filters_->showsQuietSeasons())
            std::erase_if(
                rows_, [](const LedgerRow& row) { return row.gained.empty() && row.lost.empty(); });
        table_->setRows(countOf(rows_), [this](int row, int column, int role) {
            return cellOf(session_.state(), rows_.at(row), column, role);
        });
        table_->scrollToBottom();
    }

    Card* totalCard(const LedgerRow& total) {
        auto* card = new Card(session_.state().kingdoms[total.kingdom].name);
        if (total.counted) card->addFigure("At the start", std::to_string(total.start));
        for (const int sign : {1, -1})
            for (const auto& [cause, count] : sign > 0 ? total.gained : total.lost)
                card->addFigure((sign > 0 ? "Gained: " : "Lost: ") + nameOf(cause),
                                signedText(sign * count),
                                [this, kingdom = total.kingdom, why = cause, sign] {
                                    open(filters_->filter().seasons, kingdom, why, sign);
                                });
        if (total.counted) card->addFigure("At the end", std::to_string(total.end));
        return card;
    }

    void openRow(int column) {
        if (table_->chosenRow() < 0) return;
        const LedgerRow& row = rows_.at(table_->chosenRow());
        const int sign =
            int{column == Gained || column == Gains} - int{column == Lost || column == Losses};
        open({row.term.id.value, row.term.id.value}, row.kingdom, {}, sign);
    }

    void open(Span seasons, KingdomId kingdom, std::optional<Cause> cause, int sign) {
        LedgerFilter filter = filters_->filter();
        filter.seasons = seasons;
        if (kingdom) filter.kingdom = kingdom;
        filter.cause = cause;
        filter.sign = sign;
        showLedgerLines(session_, filter, this);
    }

    Session& session_;
    LedgerFilters* filters_ = new LedgerFilters;
    StrengthChart* strength_ = new StrengthChart(StrengthPlot::Names::Beside);
    QLabel* noStrength_ = label(
        "Ships pass freely between fleets and leaders, so only their gains and losses are kept.",
        Text::Muted);
    LossChart* losses_ = new LossChart(
        [this](const LossPlot::Block& block) { open(block.seasons, {}, block.cause, -1); });
    CardColumn* totals_ = new CardColumn;
    TableView* table_ = new TableView("Ledger", {{"Season", 140},
                                                 {"Kingdom", 130},
                                                 {"Start", 80, true},
                                                 {"Gained", 80, true},
                                                 {"Lost", 80, true},
                                                 {"End", 80, true},
                                                 {"Gains", 170},
                                                 {"Losses"}});
    std::vector<LedgerRow> rows_;
};

} // namespace

void askToSaveLedger(Session& session, const LedgerFilter& filter, QWidget* parent) {
    askWhere(session, parent, QObject::tr("Save the ledger for a spreadsheet"), {"csv"},
             [&session, filter](const Path& path) {
                 if (session.attempt([&] {
                         writeFile(path,
                                   ledgerFile(session.game().ledger(filter), session.state()));
                     }))
                     Q_EMIT session.wrote(qs(textOf(path)));
             });
}

QWidget* lossesPage(Session& session) {
    return subViews("lossTabs", {{QObject::tr("Ledger"), new LedgerPage(session)},
                                 {QObject::tr("The luck of the dice"), luckPage(session)}});
}

} // namespace periplus::ui
