#include "core/chronicle/words.h"

#include "core/base/algorithm.h"
#include "core/campaign/forces.h"
#include "core/campaign/land/field_battle.h"
#include "core/campaign/realm.h"
#include "core/campaign/sea/engagement.h"

namespace periplus {
namespace {

using fmt::format;

/// One line for each action.
struct Describer {
    const Map& map;
    const Campaign& state;

    std::string fleet(FleetId id) const { return the(state.fleets[id].name); }

    std::string army(ArmyId id) const { return the(state.armies[id].name); }

    std::string operator()(const action::Proceed&) const { return "Go on"; }
    std::string operator()(const action::Sail& a) const {
        if (a.land) return format("Send {} to land at {}", fleet(a.fleet), map[a.land].name);
        return format("Sail {} to {}", fleet(a.fleet), destination(map[a.to]));
    }
    std::string operator()(const action::Hold& a) const { return "Hold " + fleet(a.fleet); }
    std::string operator()(const action::Embark& a) const {
        return format("Embark {} {}", the(state.armies[a.army].name),
                      a.fleet ? "with " + fleet(a.fleet) : "without escort");
    }
    std::string operator()(const action::Split& a) const {
        const int ships = static_cast<int>(a.ships.size());
        return format("Split {} from {}", ships > 0 ? shipsText(ships) : "the transports",
                      fleet(a.fleet));
    }
    std::string operator()(const action::Merge& a) const {
        return format("Merge {} into {}", fleet(a.fleet), fleet(a.into));
    }
    std::string operator()(const action::Appoint& a) const {
        if (!a.leader) return "Relieve the leader of " + fleet(a.fleet);
        return format("Give {} to {}", fleet(a.fleet), state.leaders[a.leader].name);
    }
    std::string operator()(const action::Ready&) const { return "Orders done"; }
    std::string operator()(const action::March& a) const {
        return a.to && a.to != state.armies[a.army].place
                   ? format("March {} to {}", army(a.army), map[a.to].name)
                   : "Hold " + army(a.army);
    }
    std::string operator()(const action::Divide& a) const {
        return format("Split {} from {}", unitsText(a.units), army(a.army));
    }
    std::string operator()(const action::Unite& a) const {
        return format("Merge {} into {}", army(a.army), army(a.into));
    }
    std::string operator()(const action::Lead& a) const {
        if (!a.leader) return "Relieve the leader of " + army(a.army);
        return format("Give {} to {}", army(a.army), state.leaders[a.leader].name);
    }
    std::string operator()(const action::DiceStart& a) const {
        return "Dice a starting place for " + (a.army ? army(a.army) : fleet(a.fleet));
    }
    std::string operator()(const action::BuyCards& a) const {
        return "Buy " + counted(a.cards, "trade card", "trade cards");
    }
    std::string operator()(const action::Hire& a) const {
        if (a.ships.value_or(0) == 0) return "Hire " + unitsText(a.units.value_or(0));
        return "Hire " + shipsText(a.ships.value_or(0)) +
               (a.units.value_or(0) > 0 ? " and " + unitsText(a.units.value_or(0)) : "");
    }
    std::string operator()(const action::MoveBank& a) const {
        return "Move the bank to " + map[a.to].name;
    }
    std::string operator()(const action::Instruct& a) const {
        const std::string& other = state.kingdoms[a.other].name;
        return a.wish == Wish::None ? format("Leave {} alone", other)
                                    : format("Work for {} with {}", nameOf(a.wish), other);
    }
    std::string operator()(const action::Decree& a) const {
        return a.heir ? format("Name {} as heir", state.leaders[a.heir].name) : "Change a policy";
    }
    std::string operator()(const action::PlayOn&) const { return "Play on"; }
    std::string operator()(const action::Fog& a) const {
        return a.on ? "Bring down the fog of war" : "Lift the fog of war";
    }
    std::string operator()(const action::Fight&) const { return "Roll the battle"; }
    std::string operator()(const action::Settle& a) const {
        return a.result == Verdict::Delay ? "Call the battle off" : "Enter the battle's result";
    }
    std::string operator()(const action::Resolve&) const { return "Apply the battle's result"; }
    std::string operator()(const action::Stay& a) const {
        return "Winter on the beach" + (a.beach ? " near " + map[a.beach].name : "");
    }
    std::string operator()(const action::Run&) const { return "Run for a haven"; }
    std::string operator()(const action::LetDieChoose&) const { return "Let the die choose"; }
    std::string operator()(const action::Rename& a) const { return "Rename " + fleet(a.fleet); }
    std::string operator()(const action::Place& a) const {
        return format("Put {} {}", fleet(a.fleet), map[a.at].where);
    }
    std::string operator()(const action::Lose&) const { return "Record a loss"; }
    std::string operator()(const action::Gain&) const { return "Record a gain"; }
    std::string operator()(const action::EditShip&) const { return "Correct a ship"; }
    std::string operator()(const action::EditLeader& a) const {
        return a.leader ? "Correct a leader" : "Add a leader";
    }
    std::string operator()(const action::EditArmy& a) const {
        return a.army ? "Correct an army" : "Add an army";
    }
    std::string operator()(const action::SetWind&) const { return "Change the wind"; }
    std::string operator()(const action::Relate&) const { return "Change a relation"; }
    std::string operator()(const action::Command& a) const {
        return format(fmt::runtime(a.player ? "Take command of {}" : "Hand {} to the computer"),
                      state.kingdoms[a.kingdom].name);
    }
    std::string operator()(const action::Reseed&) const { return "Take fresh dice"; }
    std::string operator()(const action::SkipSeason&) const { return "Skip the season"; }
};

std::string lastSeen(const std::optional<int>& ago, const std::string& where) {
    if (!ago) return where;
    return format("last seen {}, {}", where,
                  *ago == 0 ? "this season" : counted(*ago, "season ago", "seasons ago"));
}

std::string battlePrompt(const Map& map, const Campaign& state, const FieldBattle& battle) {
    const auto side = [&](int i) {
        return format("{} ({})", state.kingdoms[battle.sides[i].kingdom].name,
                      unitsText(battle.sides[i].units));
    };
    return format("{} attacks {} {}.", side(0), side(1), map[battle.land].where);
}

std::string battlePrompt(const Map& map, const Campaign& state, const Engagement& battle) {
    const auto side = [&](int i) {
        return format("{} ({})", state.kingdoms[battle.sides[i].kingdom].name,
                      shipsText(battle.sides[i].ships));
    };
    return format("{} attacks {} {}.", side(0), side(1), map[battle.water].where);
}

} // namespace

std::string shipsText(int ships) {
    return ships == 0 ? "no ships" : counted(ships, "ship", "ships");
}

std::string unitsText(int units) {
    return units == 0 ? "no units" : counted(units, "unit", "units");
}

std::string forcesText(Element element, int count) {
    return element == Element::Sea ? shipsText(count) : unitsText(count);
}

std::string classText(const battle::Setting::Entrant& entrant) {
    return entrant.troops ? spaced(entrant.unit.class_) : wordFor(entrant.shipClass);
}

std::string signedText(int number) {
    if (number == 0) return "0";
    return (number > 0 ? "+" : "−") + std::to_string(std::abs(number));
}

std::string countText(int count) {
    if (count == 1) return "one"; // which in a book face is not to be taken for a letter
    return count == 0 ? "none" : std::to_string(count);
}

std::string destination(const Triban& triban) {
    if (triban.name.starts_with("Waters ")) return "the w" + triban.name.substr(1);
    return triban.where.find("the ") != std::string::npos ? the(triban.name) : triban.name;
}

std::string whereabouts(const Map& map, const Fleet& fleet) {
    if (fleet.atSea()) return lastSeen(fleet.seenAgo, map[fleet.water].where);
    return lastSeen(fleet.seenAgo,
                    (fleet.beached ? "beached near " : "in port at ") + map[fleet.berth].name);
}

std::string whereabouts(const Map& map, const Campaign& state, const Army& army) {
    if (army.siege > 0) return "besieging " + map[army.place].name;
    if (army.place) return lastSeen(army.seenAgo, map[army.place].where);
    return "aboard " + the(state.fleets[carrierOf(state, army.id)].name);
}

std::string whereabouts(const Campaign& state, const Leader& leader) {
    if (leader.captor) return "a prisoner of " + state.kingdoms[leader.captor].name;
    if (const ArmyId army = armyOf(state, leader.id))
        return "leads " + the(state.armies[army].name);
    if (!leader.fleet) return leader.conquered ? "a guest of the conqueror" : "at home";
    const Fleet& fleet = state.fleets[leader.fleet];
    return (fleet.leader == leader.id ? "leads " : "sails with ") + the(fleet.name);
}

std::string ordersText(const Map& map, const Fleet& fleet) {
    if (fleet.landing) return "to land at " + map[fleet.landing].name;
    return fleet.goal ? "bound for " + destination(map[fleet.goal]) : "";
}

std::string ordersText(const Map& map, const Army& army) {
    return army.goal ? "marching on " + map[army.goal].name : "";
}

std::string standingOf(const Rules& rules, const Leader& leader) {
    const auto ranked = [&](int score) {
        const Rank rank = rankOf(rules.leaders, score);
        return rank == Rank::None ? std::to_string(score) : format("{} ({})", score, nameOf(rank));
    };
    if (leader.office == Office::Warrior)
        return format("{} at sea, {} on land", ranked(leader.score), ranked(leader.landScore));
    const std::string points = counted(leader.score, "point", "points");
    if (leader.score < rules.court.reliable) return points;
    return points + (leader.score >= rules.court.exceptional ? " (exceptional)" : " (reliable)");
}

std::string traitsOf(const Leader& leader) {
    return nameOf(leader.temper) +
           (leader.bent == Bent::Plain ? "" : " and " + nameOf(leader.bent));
}

std::string describe(const World& world, const Campaign& state, const Action& action) {
    return std::visit(Describer{world.map, state}, action);
}

std::string prospectText(const battle::Prospect& odds) {
    std::string text;
    for (const auto& [words, chance] : {std::pair("succeeds", odds.strikes),
                                        {"sinks it", odds.sinks},
                                        {"burns it", odds.burns},
                                        {"captures it", odds.captures},
                                        {"is sunk", odds.isSunk},
                                        {"is captured", odds.isCaptured}})
        if (chance > 0) text += format("{}{} {}", text.empty() ? "" : ", ", words, percent(chance));
    std::vector<std::string> means;
    for (const auto& [words, mean] : {std::pair("hits", odds.hits),
                                      {"hull points", odds.damage},
                                      {"of theirs dead", odds.kills},
                                      {"of its own", odds.dead}})
        if (mean > 0) means.push_back(format("{:.1f} {}", mean, words));
    if (!means.empty())
        text += format("{}n average, {}", text.empty() ? "O" : ". O", listed(means));
    return text.empty() ? "Nothing can come of it" : capitalised(text);
}

std::string lossesText(const Rules& rules, const battle::Fight& fight, int side) {
    const battle::Field& field = fight.field();
    const int lost = fight.lossesOf(side);
    if (field.setting().element == Element::Land) {
        const std::string dead = counted(lost, "figure", "figures") + " dead";
        if (!field.verdict || lost == 0) return dead;
        return format("{}, of whom {} recover", dead,
                      rules.troops.recovery.of(lost, winnerOf(*field.verdict) == side));
    }
    std::map<UnitFate, int> fates;
    for (int unit = field.first(side); unit < field.last(side); ++unit) ++fates[field[unit].fate];
    std::vector<std::string> parts;
    for (const auto& [fate, count] : fates)
        parts.push_back(
            format("{} {}", count, fate == UnitFate::Survived ? "afloat" : nameOf(fate)));
    return listed(parts);
}

std::string promptFor(const World& world, const Campaign& state) {
    const Decision decision = pendingDecision(world, state);
    if (!isPlayers(state, decision) && decision.kind != DecisionKind::Battle &&
        decision.kind != DecisionKind::LandBattle)
        return "No decision is waiting, so play can proceed.";
    if (decision.kind == DecisionKind::Orders)
        return format("Orders for {}. The wind is from the {}.",
                      state.kingdoms[decision.kingdom].name,
                      nameOf(state.status().wind.value_or(Compass::North)));
    if (const auto battle = nextEngagement(state); battle && decision.kind == DecisionKind::Battle)
        return battlePrompt(world.map, state, *battle);
    if (const auto battle = waitingFieldBattle(world.rules, state))
        return battlePrompt(world.map, state, *battle);
    const Fleet& fleet = state.fleets[decision.fleet];
    return format("Winter quarters for {}, {}.", the(fleet.name), whereabouts(world.map, fleet));
}

std::string promptFor(const battle::Fight& fight) {
    const battle::Field& field = fight.field();
    const auto& sides = field.setting().encounter.sides;
    if (field.verdict) {
        const std::optional<int> winner = winnerOf(*field.verdict);
        return winner ? format("Victory for {}.", sides[*winner].name) : "A draw.";
    }
    if (fight.isDeploying()) return format("Deployment for {}.", sides[field.mover].name);
    return format("{} {}, {}: {}.", fight.goesUnitByUnit() ? "Round" : "Turn", field.turn,
                  sides[field.mover].name, fight.situation().phase);
}

} // namespace periplus
