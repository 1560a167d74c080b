#include "ui/tables/ledger_lines.h"

#include "core/base/algorithm.h"
#include "core/chronicle/words.h"
#include "ui/common/widgets.h"
#include "ui/diary/lives.h"
#include "ui/log/roll_cards.h"
#include "ui/paint/ink.h"
#include "ui/tables/table_view.h"

#include <QDialog>
#include <QVBoxLayout>

namespace periplus::ui {
namespace {

constexpr int most = 5000;

std::string cellOf(const Session& session, const LedgerLine& line, int column) {
    const Entry& entry = line.entry;
    switch (column) {
    case 0: return dateText(line.term.date());
    case 1: return line.name;
    case 2:
        return line.shipClass ? capitalised(wordFor(*line.shipClass))
                              : unitsText(std::abs(entry.change));
    case 3: return session.state().kingdoms[entry.kingdom].name;
    case 4: return fmt::format("{}: {}", entry.change > 0 ? "Gained" : "Lost", nameOf(entry.cause));
    default: return line.fleet;
    }
}

std::vector<QWidget*> cardsFor(Session& session, const LedgerLine& line, QWidget* parent) {
    auto* card = new Card(line.name, Text::Heading);
    if (session.map().has(line.entry.place))
        card->addFigure("Where", session.map()[line.entry.place].name);
    if (!line.leader.empty()) card->addFigure("Under", line.leader);
    if (const ShipId ship = line.entry.ship)
        card->addRow(
            {button(QObject::tr("Her story"), "story",
                    [&session, ship, parent] { showLife(session, Subject::of(ship), parent); }),
             nullptr});
    std::vector<QWidget*> cards{card};
    session.attempt([&] {
        const std::vector<LogEntry> events =
            session.game().log({line.term.id.value, line.term.id.value});
        const LogEntry* event = eventBehind(line.entry, events);
        if (!event) return;
        std::ranges::copy(rollCards(session, *event), std::back_inserter(cards));
        // On the hexes, the dice that matter are those of the last blow that she took.
        const auto blows = std::span(events.data(), event);
        const auto blow = std::find_if(blows.rbegin(), blows.rend(), [&](const LogEntry& entry) {
            return entry.event.target >= 0 && !entry.event.rolls.empty() &&
                   (entry.event.ship == line.entry.ship ||
                    entry.event.otherShip == line.entry.ship);
        });
        if (line.entry.ship && blow != blows.rend() && event->event.rolls.empty())
            std::ranges::copy(rollCards(session, *blow), std::back_inserter(cards));
    });
    return cards;
}

} // namespace

void showLedgerLines(Session& session, const LedgerFilter& filter, QWidget* parent) {
    const auto lines = std::make_shared<std::vector<LedgerLine>>();
    if (!session.attempt([&] { *lines = session.game().ask(&Annals::lines, filter, most); }) ||
        lines->empty())
        return;
    int total = 0;
    for (const LedgerLine& line : *lines) total += std::abs(line.entry.change);
    const std::string count = filter.arm == Arm::Ships ? shipsText(total) : unitsText(total);
    const std::array ways{" lost", " gained or lost", " gained"};

    auto* dialog = new QDialog(parent->window());
    dialog->setObjectName("ledgerLines");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(
        qs((countOf(*lines) == most ? "The latest " : "") + count + ways.at(filter.sign + 1)));
    auto* table = new TableView(
        "Entries",
        {{"Season", 125}, {"Name", 140}, {"", 105}, {"Kingdom", 90}, {"Cause", 110}, {"Fleet"}});
    table->setRows(
        countOf(*lines), [lines, &session](int number, int column, int role) -> QVariant {
            if (role == Qt::UserRole && column == 0) return lines->at(number).term.id.value;
            return role == Qt::DisplayRole ? qs(cellOf(session, lines->at(number), column))
                                           : QVariant();
        });
    auto* cards = new CardColumn;
    cards->setFixedWidth(380);
    dialog->setLayout(row({table, cards}));
    QObject::connect(
        table->selectionModel(), &QItemSelectionModel::selectionChanged, dialog, [=, &session] {
            if (table->chosenRow() >= 0)
                cards->setCards(cardsFor(session, lines->at(table->chosenRow()), dialog));
        });
    QObject::connect(&session, &Session::rewound, dialog, &QDialog::accept);
    table->chooseRow(0);
    dialog->resize(1120, 600);
    dialog->open();
}

} // namespace periplus::ui
