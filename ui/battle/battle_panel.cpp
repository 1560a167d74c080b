#include "ui/battle/battle_panel.h"

#include "core/base/algorithm.h"
#include "core/chronicle/words.h"
#include "core/game/hex_play.h"
#include "ui/battle/unit_cards.h"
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
                 {turnCard(*fight), handPane_, sideCard(*fight, 0), sideCard(*fight, 1)});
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
    // The hint gives way to the sheets once he has had time to read it.
    if (fight.field().turn <= 2)
        card->add(label(std::string(now.hint) + " Double-click for a whole line."));
    std::vector<QWidget*> extras;
    if (!now.pass.empty())
        extras.push_back(actionButton(session_, literal(now.pass), "pass",
                                      hexes::Give{battle::OrderKind::Pass}));
    if (fight.goesUnitByUnit() && !fight.isDeploying()) {
        QPushButton* round = actionButton(session_, tr("Captain, round (R)"), "round",
                                          hexes::Delegate{.turn = true});
        round->setShortcut(Qt::Key_R);
        setPlainToolTip(round, "Your captain gives all the orders that are left in this round.");
        extras.push_back(round);
    }
    if (extras.size() == 1) card->add(extras[0]);
    if (extras.size() == 2) card->addRow({extras[0], extras[1]});
    QPushButton* captain =
        actionButton(session_, tr("Captain, finish (C)"), "captain", hexes::Delegate{});
    captain->setShortcut(Qt::Key_C);
    setPlainToolTip(captain,
                    "Your captain gives orders to the units that have none, and ends the phase.");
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
    card->add(label(lossesText(session_.game().rules(), fight, side), Text::Muted));
    return card;
}

void BattlePanel::showHand() {
    const battle::Fight* fight = session_.game().fight().get();
    if (!handPane_ || !fight) return;
    std::vector<QWidget*> cards;
    const std::vector<int>& held = hand_.units();
    cards.push_back(choicesCard(hand_));
    if (const std::optional<battle::Option>& aim = hand_.aim())
        cards.push_back(aimCard(*fight, hand_, *aim));
    if (hand_.pointed() >= 0 && !contains(held, hand_.pointed()))
        cards.push_back(unitCard(*fight, hand_.pointed()));
    if (!held.empty())
        cards.push_back(held.size() == 1
                            ? unitCard(*fight, held.front())
                            : new Card(forcesText(fight->field().setting().element, countOf(held)) +
                                       " move together"));
    restack(handPane_, cards);
}

} // namespace periplus::ui
