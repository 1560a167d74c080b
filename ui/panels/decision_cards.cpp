#include "ui/panels/decision_cards.h"

#include "core/campaign/factors.h"
#include "core/campaign/forces.h"
#include "core/campaign/handoff.h"
#include "core/campaign/sea/battle.h"
#include "core/campaign/sea/homeward.h"
#include "core/campaign/sea/quarters.h"
#include "core/chronicle/words.h"
#include "core/odds/land_odds.h"
#include "ui/battle/battle_forecast.h"
#include "ui/common/charts.h"
#include "ui/common/grid.h"
#include "ui/common/widgets.h"
#include "ui/forms/forms.h"
#include "ui/tabletop/table_card.h"

#include <QGridLayout>
#include <QLineEdit>

namespace periplus::ui {
namespace {

QString tr(const char* text) {
    return QObject::tr(text);
}

/// It takes the keys at once, and the card as soon as it is whole.
QWidget* cardBox(Session& session) {
    auto* box = new QLineEdit;
    box->setObjectName("card");
    box->setPlaceholderText(tr("Or type it: QS, 10H, joker"));
    box->setAccessibleName(box->placeholderText());
    QObject::connect(box, &QLineEdit::textEdited, box, [&session](const QString& text) {
        if (const std::optional<PlayingCard> card =
                PlayingCard::parse(text.trimmed().toStdString()))
            session.throwDie(card->face);
    });
    QTimer::singleShot(0, box, [box] { box->setFocus(); });
    return box;
}

std::string_view keysText(int sides) {
    if (sides > 10) return "Or press its number, with 0 for 10, and Q to P for 11 to 20.";
    return sides == 10 ? "Or press its number, with 0 for 10." : "Or press its number.";
}

Card* questionCard(Session& session, const DieRequest& request, const RollTable& answers) {
    auto* card = new Card(answers.title, Text::Heading);
    card->add(label(request.subjectName, Text::Strong));
    for (const RollTable::Row& answer : answers.rows)
        card->add(button(literal(capitalised(answer.meaning)), "answer",
                         [&session, face = answer.first] { session.throwDie(face); }));
    return card;
}

Card* dieCard(Session& session, const DieRequest& request) {
    const Rulebook& rules = session.game().rules();
    const Phrases& phrases = session.game().phrases();
    const RollTable table = tableFor(rules, phrases, request.die);
    if (isQuestion(request.die.kind)) return questionCard(session, request, table);
    auto* card = new Card(throwText(request.die.sides), Text::Heading);

    card->add(label(table.title +
                        (request.subjectName.empty() ? "" : ", for " + the(request.subjectName)),
                    Text::Strong));
    for (const Roll& roll : request.thrown)
        card->add(label(rollText(rules, phrases, roll), Text::Muted));
    card->add(faceButtons(request.die.sides, [&session](int face) { session.throwDie(face); }));
    if (isDeck(request.die.sides))
        card->add(cardBox(session));
    else
        card->add(label(keysText(request.die.sides), Text::Muted));
    const BattleTable* battle = battleTableFor(rules, request.die.kind);
    card->add(battle ? battleGrid(*battle, request.die.column) : rollGrid(table));
    card->add(label(sourceText(table.source), Text::Muted));
    card->addRow(
        {button(tr("Roll the rest for me"), "rollRest",
                [&session] { session.play([](Game& game) { return game.rollTheRest(); }); }),
         nullptr});
    return card;
}

/// A side of a battle on either table.
struct Contender {
    KingdomId kingdom;
    LeaderId leader;
    std::string forces;
};

Card* rolledCard(Session& session, RollKind kind, TribanId place,
                 const std::array<Contender, 2>& sides, const Matchup& match,
                 const BattleOdds& odds) {
    const Campaign& state = session.state();
    const auto kingdom = [&](int side) -> const Kingdom& {
        return state.kingdoms[sides[side].kingdom];
    };
    auto* card = new Card("Battle " + session.map()[place].where, Text::Heading);
    for (const int side : {0, 1}) {
        card->addFigure(kingdom(side).name + (side == 0 ? " attacks" : " defends"),
                        fmt::format("value {}", match.values[side]));
        const Leader* leader = state.leaders.find(sides[side].leader);
        const Rank rank =
            leader ? rankOf(session.world().rules.leaders,
                            kind == RollKind::SeaBattle ? leader->score : leader->landScore)
                   : Rank::None;
        const int bonus = battleTableFor(session.world().rules, kind)->leaderValue[rank];
        card->add(
            label(fmt::format("{}{}{}; loses {:.1f} on average", sides[side].forces,
                              leader ? " under " + leader->name : "",
                              bonus > 0 ? fmt::format(" (+{})", bonus) : "", odds.meanLost[side]),
                  Text::Muted));
    }
    card->add(oddsBar(odds, colourOf(kingdom(0)), colourOf(kingdom(1))));
    card->add(
        label(fmt::format("{} wins · draw · delay · {} wins", kingdom(0).name, kingdom(1).name),
              Text::Muted));
    card->add(battleGrid(*battleTableFor(session.world().rules, kind), match.column));
    const RollTable table =
        tableFor(session.game().rules(), session.game().phrases(), {kind, 1, match.column});
    card->add(label(
        fmt::format(
            "L: {} wins. S: {} wins. D: a draw. BW: a delay. The number is the loser's losses. {}.",
            kingdom(match.larger).name, kingdom(1 - match.larger).name, sourceText(table.source)),
        Text::Muted));
    return card;
}

Card* battleCard(Session& session, const Engagement& battle) {
    const Rules& rules = session.world().rules;
    const Navies navies = naviesOf(rules, session.state(), battle);
    const auto of = [](const Side& side) {
        return Contender{side.kingdom, side.leader, shipsText(side.ships)};
    };
    return rolledCard(session, RollKind::SeaBattle, battle.water,
                      {of(battle.sides[0]), of(battle.sides[1])}, matchUp(rules.seaBattle, navies),
                      battleOdds(rules.seaBattle, navies));
}

Card* battleCard(Session& session, const FieldBattle& battle) {
    const Rules& rules = session.world().rules;
    const Combatants sides = combatantsOf(rules, session.game().state(), battle);
    const auto of = [](const Host& host) {
        return Contender{host.kingdom, host.leader,
                         unitsText(host.units) + (host.militia > 0
                                                      ? fmt::format(" and {} militia", host.militia)
                                                      : "")};
    };
    return rolledCard(session, RollKind::LandBattle, battle.land,
                      {of(battle.sides[0]), of(battle.sides[1])}, matchUp(rules.landBattle, sides),
                      landBattleOdds(rules, sides));
}

/// The other ways to fight the waiting battle, each with its forecast.
Card* hexesCard(Session& session) {
    auto* card = new Card;
    Encounter encounter =
        waitingEncounter(session.world(), session.game().state()).value_or(Encounter{});
    for (const battle::Ruleset& ruleset : battle::rulesetsFor(encounter.element())) {
        const std::string name(ruleset.name);
        if (const auto reason = session.game().whyNot(battle::action::Engage{name})) {
            card->add(label(*reason, Text::Muted));
            break;
        }
        const auto engage = [&session, name](bool watch) {
            return [&session, name, watch] { session.act(battle::action::Engage{name, watch}); };
        };
        card->addRow({label(ruleset.title, Text::Strong), nullptr,
                      button(tr("Fight"), ("fight-" + name).c_str(), engage(false)),
                      button(tr("Watch"), ("watch-" + name).c_str(), engage(true))});
        encounter.rules = name;
        card->add(battleForecast(session.game().rules(), encounter));
    }
    return card;
}

std::vector<QWidget*> waysToFight(Session& session, QWidget* rolled) {
    if (session.game().tableGame()) return {tableCard(session), rolled, hexesCard(session)};
    return {rolled, tableCard(session), hexesCard(session)};
}

Card* riskCard(Session& session, const Fleet& fleet, const Action& choice, const Risk& risk,
               const std::string& detail) {
    auto* card = new Card;
    const bool stays = std::holds_alternative<action::Stay>(choice);
    card->layout()->setContentsMargins(8, 8, 8, 8);
    card->add(button(stays ? tr("Stay") : tr("Run"), stays ? "stay" : "run",
                     [&session, choice] { session.act(choice); }));
    card->add(label(fmt::format("{:.2f} ships lost", risk.ships.mean()), Text::Strong));
    card->add(label(fmt::format("on average; none at all {}", percent(risk.ships[0]))));
    if (fleet.army)
        card->add(label(fmt::format("{:.2f} units lost", risk.units.mean()), Text::Strong));
    card->add(label(detail, Text::Muted));
    card->layout()->addItem(new QSpacerItem(0, 0, QSizePolicy::Minimum, QSizePolicy::Expanding));
    return card;
}

Card* stayCard(Session& session, const Fleet& fleet, TribanId beach) {
    std::vector<std::string> parts;
    int left = fleet.size();
    for (const auto& [coast, ships] :
         allotBeaches(session.world(), session.state(), fleet, beach)) {
        parts.push_back(fmt::format("{} near {}", ships, session.map()[coast].name));
        left -= ships;
    }
    return riskCard(session, fleet, action::Stay{beach},
                    riskOfStaying(session.world(), session.state(), fleet, beach),
                    fmt::format("Beaches {}.{}{}", listed(parts),
                                fleet.army ? " The army lands." : "",
                                left > 0 ? fmt::format(" The other {} must run.", left) : ""));
}

Card* runCard(Session& session, const Fleet& fleet) {
    const Refuge refuge = refugeFor(session.world(), session.state(), fleet);
    return riskCard(
        session, fleet, action::Run{}, riskOfRunning(session.world(), session.state(), fleet),
        refuge.isHaven ? fmt::format("The nearest haven is {} away.",
                                     counted(refuge.steps[fleet.water], "Triban", "Tribans"))
                       : "No haven can be reached, so it must winter on a beach all the same.");
}

std::vector<QWidget*> quartersCards(Session& session, const Fleet& fleet) {
    const QuartersRules& rules = session.world().rules.quarters;
    const std::vector<Factor> factors = quartersFactors(session.world(), session.state(), fleet);
    const int sum = sumOf(factors);
    auto* card = new Card("Winter quarters", Text::Heading);
    card->add(label(fmt::format("{}, {}, {}", fleet.name, shipsText(fleet.size()),
                                whereabouts(session.map(), fleet)),
                    Text::Muted));
    for (const Factor& factor : factors)
        card->addFigure(session.game().phrases().factors.at(nameOf(factor.kind)),
                        signedText(factor.value));
    card->add(label(fmt::format("On D{} {} it stays with {} or more: {}", rules.die.value,
                                sum == 0 ? "alone" : signedText(sum), rules.staysOn.value,
                                percent(stayChance(rules, sum))),
                    Text::Strong));
    card->add(
        label("The sum is a house rule. Let the die choose, or choose yourself:", Text::Muted));

    auto* choices = new QWidget;
    auto* grid = new QGridLayout(choices);
    grid->setContentsMargins({});
    std::vector<QWidget*> options;
    for (const TribanId beach : beachesFor(session.world(), session.state(), fleet))
        options.push_back(stayCard(session, fleet, beach));
    options.insert(options.begin() + 1, runCard(session, fleet));
    for (int i = 0; i < std::ssize(options); ++i) {
        grid->addWidget(options[i], i / 2, i % 2);
        grid->setColumnStretch(i % 2, 1);
    }
    return {card, choices};
}

} // namespace

std::vector<QWidget*> decisionCards(Session& session) {
    if (const DieRequest* request = session.game().dieRequest())
        return {dieCard(session, *request)};
    const Decision& decision = session.decision();
    if (decision.kind == DecisionKind::Quarters)
        return quartersCards(session, session.state().fleets[decision.fleet]);
    if (const auto battle = waitingFieldBattle(session.world().rules, session.game().state());
        battle && decision.kind == DecisionKind::LandBattle)
        return waysToFight(session, battleCard(session, *battle));
    if (const auto battle = nextEngagement(session.game().state());
        battle && decision.kind == DecisionKind::Battle)
        return waysToFight(session, battleCard(session, *battle));
    return {};
}

QWidget* promptCard(const Session& session) {
    const Campaign& state = session.state();
    if (session.decision().kind != DecisionKind::Orders) {
        auto* card = new Card(state.status().title, Text::Heading);
        card->add(label(session.view().viewer()
                            ? "Press Enter to go on. Play runs by itself up to your next decision."
                            : "The computer plays every kingdom. Press Enter for a season, or take "
                              "one over in the Campaign menu."));
        return card;
    }
    auto* card = new Card("Orders", Text::Heading);
    card->add(label(fmt::format("The wind is from the {}.",
                                nameOf(state.status().wind.value_or(Compass::North)))));
    card->add(label(
        "Click a fleet or an army of yours, and then where it should go. One with no orders holds.",
        Text::Muted));
    card->add(
        label("Drag an army onto a fleet to embark it, and a fleet onto another to merge them.",
              Text::Muted));
    card->add(label("Press Enter when all is ready. Anything can be undone.", Text::Muted));
    return card;
}

QWidget* newsCard(Session& session) {
    constexpr int seasonsBack = 2;
    constexpr int most = 9;
    std::vector<LogEntry> news;
    session.attempt([&] {
        news = session.game().log({session.state().now().id.value - seasonsBack}, Weight::Minor);
    });
    // His own winter and storms are news to him, as well as the great events of all.
    std::erase_if(news, [&](const LogEntry& entry) {
        const Kingdom* kingdom = session.state().kingdoms.find(entry.event.kingdom);
        const bool his =
            kingdom && kingdom->player &&
            (!entry.event.rolls.empty() || std::holds_alternative<WinterEvent>(entry.event.kind));
        return entry.weight != Weight::Great && !his;
    });
    if (news.empty()) return nullptr;
    auto* card = new Card;
    SeasonId season;
    for (const LogEntry& entry : std::span(news).last(std::min<std::size_t>(most, news.size()))) {
        if (std::exchange(season, entry.term.id) != entry.term.id)
            card->add(label(dateText(entry.term.date()), Text::Strong));
        card->add(label(entry.sentence))->setFont(serif(16));
    }
    return card;
}

QWidget* faceButtons(int sides, const std::function<void(int)>& choose) {

    const int across = isDeck(sides) ? 7 : 5 + int{sides != 10};
    auto* faces = new QWidget;
    auto* grid = new QGridLayout(faces);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    for (int face = 1; face <= sides; ++face) {
        QPushButton* die = withRole(
            button({}, qPrintable(QString("face%1").arg(face)), [choose, face] { choose(face); }),
            "die");
        die->setAccessibleName(qs(faceText(sides, face)));
        die->setIconSize(dieIconSize);
        die->setIcon(dieIcon(sides, face));
        // Each suit has two rows, and the jokers fill the ends of the first two.
        const int place = !isDeck(sides) ? face - 1
                                         : (face > PlayingCard::deck
                                                ? 14 * (face - PlayingCard::deck) - 1
                                                : face - 1 + (face - 1) / PlayingCard::ranks);
        grid->addWidget(die, place / across, place % across);
    }
    return faces;
}

} // namespace periplus::ui
