#include "ui/battle/battle_panel.h"

#include "core/base/algorithm.h"
#include "core/chronicle/words.h"
#include "core/game/hex_play.h"
#include "ui/common/charts.h"
#include "ui/paint/hex_board.h"
#include "ui/panels/decision_cards.h"

namespace periplus::ui {
namespace {

namespace hexes = battle::action;

constexpr int millisecondsABound = 950;

QPushButton* actionButton(Session& session, const QString& text, const char* name,
                          const hexes::Any& action) {
    return button(text, name, [&session, action] { session.act(action); });
}

Card* shipCard(const battle::Fight& fight, int unit) {
    const battle::Setting& setting = fight.field().setting();
    const auto& [ship, side, shipClass, cell, facing] = setting.entrants[unit];
    auto* card = new Card(capitalised(ship.name));
    card->add(
        label(fmt::format("{} · {}{}",
                          ship.kingdom.empty() ? setting.encounter.sides[side].name : ship.kingdom,
                          wordFor(shipClass), ship.flagship ? " · flagship" : ""),
              Text::Muted));
    const UnitFate fate = fight.field()[unit].fate;
    card->add(label(fate == UnitFate::Survived ? fight.describe(unit) : capitalised(nameOf(fate))));
    return card;
}

Card* aimCard(const battle::Fight& fight, const Hand& hand, const battle::Option& aim) {
    auto* card = new Card(describe(&fight, hand.actionFor(aim)));
    if (aim.order.kind == battle::OrderKind::Ram)
        card->addFigure(
            "Strikes its",
            nameOf(battle::aspectOf(aim.order.facing, fight.field()[aim.order.target].facing)));
    if (aim.order.isAttack()) card->add(label(prospectText(fight.prospectOf(aim.order))));
    if (aim.cost > 0)
        card->addFigure(hand.units().size() > 1 ? "Points for each ship" : "Points",
                        std::to_string(aim.cost));
    return card;
}

} // namespace

BattlePanel::BattlePanel(Session& session, Hand& hand)
    : session_(session), hand_(hand), refresher_(new WhenShown(this, [this] { refresh(); })) {
    setObjectName("battlePanel");
    metronome_.setInterval(millisecondsABound);
    connect(&metronome_, &QTimer::timeout, this, [this] {
        if (isVisible() && !session_.game().dieRequest() && !session_.act(hexes::Delegate{}))
            setWatching(false);
    });
    connect(&session, &Session::happened, this, [this](const Session::Events&) {
        if (!wasComputersAlone_ && isComputersAlone() &&
            session_.game().neighbours().redo == std::nullopt)
            metronome_.start();
    });
    connect(&session, &Session::rewound, &metronome_, &QTimer::stop);
    connect(&session, &Session::changed, this, [this] {
        wasComputersAlone_ = isComputersAlone();
        if (!wasComputersAlone_) metronome_.stop();
        handPane_ = nullptr;
        refresher_->request();
    });
    connect(&hand, &Hand::changed, this, &BattlePanel::showHand);
}

bool BattlePanel::isComputersAlone() const {
    const BattleRow* row = session_.game().battle();
    return row && !row->verdict && !row->firstIsPlayers && !row->secondIsPlayers;
}

void BattlePanel::setWatching(bool watching) {
    if (watching)
        metronome_.start();
    else
        metronome_.stop();
    refresher_->request();
}

void BattlePanel::refresh() {
    const battle::Fight* fight = session_.game().fight().get();
    if (!fight) return;
    handPane_ = cardStack();
    std::vector<QWidget*> cards = decisionCards(session_);
    cards.insert(cards.end(),
                 {turnCard(*fight), sideCard(*fight, 0), sideCard(*fight, 1), handPane_});
    showHand();
    setCards(cards);
}

QWidget* BattlePanel::turnCard(const battle::Fight& fight) {
    const Encounter& encounter = fight.field().setting().encounter;
    const battle::Situation now = fight.situation();
    const std::string heading = promptFor(fight); // less its full stop
    auto* card = new Card(heading.substr(0, heading.size() - 1), Text::Heading);
    card->add(
        label(fmt::format("{} · {}", encounter.name, battle::rulesetNamed(encounter.rules).title),
              Text::Muted));
    for (const auto& gauge : now.gauges)
        if (gauge.side < 0)
            card->addFigure(gauge.name, fmt::format("{} of {}", gauge.value, gauge.outOf));
    if (fight.field().verdict || session_.game().dieRequest()) return card;
    if (isComputersAlone()) {
        const bool watching = metronome_.isActive();
        card->addRow(
            {button(watching ? tr("Pause") : tr("Watch"), "watch",
                    [this, watching] { setWatching(!watching); }),
             actionButton(session_, tr("Skip to the end"), "toEnd", hexes::Delegate{true})});
        return card;
    }
    card->add(label(std::string(now.hint) + " Double-click for a whole line."));
    if (!now.pass.empty())
        card->add(actionButton(session_, literal(now.pass), "pass",
                               hexes::Give{battle::OrderKind::Pass}));
    QPushButton* captain =
        actionButton(session_, tr("Captain, finish (C)"), "captain", hexes::Delegate{});
    captain->setShortcut(Qt::Key_C);
    setPlainToolTip(captain,
                    "Your captain gives orders to the ships that have none, and ends the phase.");
    card->addRow({captain, actionButton(session_, tr("Break off"), "concede",
                                        hexes::Give{battle::OrderKind::Concede})});
    return card;
}

QWidget* BattlePanel::sideCard(const battle::Fight& fight, int side) {
    const battle::Field& field = fight.field();
    const Encounter& encounter = field.setting().encounter;
    const bool his = session_.game().battle()->isPlayers(side);
    auto* card = new Card;
    QPushButton* swap =
        actionButton(session_, his ? tr("Hand over") : tr("Take over"),
                     side == 0 ? "handOver0" : "handOver1", hexes::HandOver{side, !his});
    card->addRow(
        {label(encounter.sides[side].name + (his ? " (you)" : ""), Text::Strong), nullptr, swap});
    swap->setVisible(!field.verdict && !session_.game().dieRequest());
    for (const auto& gauge : fight.situation().gauges) {
        if (gauge.side != side) continue;
        card->addFigure(gauge.name, fmt::format("{} of {}", gauge.value, gauge.outOf));
        card->add(gaugeBar(gauge.value, gauge.outOf, colourOf(encounter, side)));
    }
    std::map<UnitFate, int> fates;
    for (int unit = field.first(side); unit < field.last(side); ++unit) ++fates[field[unit].fate];
    std::vector<std::string> parts;
    for (const auto& [fate, count] : fates)
        parts.push_back(
            fmt::format("{} {}", count, fate == UnitFate::Survived ? "afloat" : nameOf(fate)));
    card->add(label(listed(parts), Text::Muted));
    return card;
}

void BattlePanel::showHand() {
    const battle::Fight* fight = session_.game().fight().get();
    if (!handPane_ || !fight) return;
    std::vector<QWidget*> cards;
    const std::vector<int>& held = hand_.units();
    if (const std::optional<battle::Option>& aim = hand_.aim())
        cards.push_back(aimCard(*fight, hand_, *aim));
    if (hand_.pointed() >= 0 && !contains(held, hand_.pointed()))
        cards.push_back(shipCard(*fight, hand_.pointed()));
    if (!held.empty())
        cards.push_back(held.size() == 1 ? shipCard(*fight, held.front())
                                         : new Card(shipsText(countOf(held)) + " move together"));
    restack(handPane_, cards);
}

} // namespace periplus::ui
