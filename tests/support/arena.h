#pragma once

#include "core/battle/rulesets.h"
#include "core/dice/seeded_dice.h"
#include "core/dice/typed_dice.h"
#include "tests/support/sandbox.h"

namespace periplus::test {

inline const Rulebook& printedRules() {
    static const Rulebook rules = library().rules();
    return rules;
}

/// Two fleets or armies alike, with a leader each, for the engine to deploy.
inline Encounter mirrored(std::string_view rules, int ships, Locale locale = Locale::Open) {
    Encounter encounter{.name = "Battle", .rules = std::string(rules), .locale = locale};
    for (const int side : {0, 1}) {
        encounter.sides[side] = {side == 0 ? "Red" : "Blue", "", Encounter::Admiral{"Admiral"}};
        for (int ship = 0; ship < ships; ++ship) {
            Encounter::Unit unit{side * ships + ship + 1, "Galley",
                                 ship % 4 == 0 ? "quinquereme" : "trireme"};
            if (battle::rulesetNamed(rules).element == Element::Land) {
                const std::vector<Levy>& list = printedRules().troops.lists.at("punic");
                unit = {.id = unit.id,
                        .name = "Company",
                        .class_ = list[ship % list.size()].type,
                        .figures = list[ship % list.size()].figures};
            }
            encounter.sides[side].units.push_back(unit);
        }
    }
    return encounter;
}

/// The player has both sides of the first battle of a campaign.
inline Game atBattle(const Sandbox& sandbox, int seed, Element element = Element::Sea,
                     const std::function<void(Setup&)>& change = {}) {
    Setup setup = scenario("punic", seed);
    for (Kingdom& kingdom : setup.state.kingdoms) kingdom.player = true;
    if (change) change(setup);
    Game game = sandbox.begin(setup);
    game.advance({400, element == Element::Sea ? Until::SeaBattle : Until::LandBattle});
    return game;
}

/// A few units on an open board, in which to try one rule at a time. The first side's units must be
/// placed first, and then each unit's number is its place in that order.
struct Arena {
    static constexpr int north = 0, northEast = 1, southEast = 2, south = 3;

    explicit Arena(const std::string& ruleset) {
        encounter.rules = ruleset;
        encounter.board = {30, 30};
    }

    Encounter::Unit& place(int side, Hex hex, int facing, const std::string& type = "trireme") {
        return encounter.sides[side].units.emplace_back(Encounter::Unit{
            .id = ++placed, .name = "Galley", .class_ = type, .hex = hex, .facing = facing});
    }

    Encounter::Unit& post(int side, Hex hex, int facing, const std::string& type, int figures) {
        Encounter::Unit& unit = place(side, hex, facing, type);
        unit.name = "Company";
        unit.figures = figures;
        return unit;
    }

    /// Ends both deployments.
    void begin(const std::vector<int>& faces = {}) {
        fight = beginFight(rules, encounter);
        finish();
        finish(faces);
    }

    /// On exactly these faces.
    bool give(const battle::Order& order, const std::vector<int>& faces = {}) const {
        const OwnDice own = OwnDice::all(faces);
        SeededDice unused(0);
        std::vector<Roll> rolls;
        TypedDice dice(own, unused, rolls);
        const bool given = fight->give(order, {dice});
        dice.finish();
        return given;
    }

    void finish(const std::vector<int>& faces = {}) const {
        give({battle::OrderKind::Finish}, faces);
    }

    void pass(const std::vector<int>& faces = {}) const { give({battle::OrderKind::Pass}, faces); }

    battle::Order move(int unit, Hex to, int facing, int rammed = -1) const {
        return {rammed < 0 ? battle::OrderKind::Move : battle::OrderKind::Ram, unit,
                field().board().cellOf(to), facing, rammed};
    }

    battle::Order attack(battle::OrderKind kind, int unit, int target) const {
        return {kind, unit, field()[unit].cell, field()[unit].facing, target};
    }

    /// Or -1, if the order is not offered.
    int costOf(const battle::Order& order) const {
        std::vector<battle::Option> options;
        fight->listOptions(order.unit, options);
        const auto found = std::ranges::find(options, order, &battle::Option::order);
        return found == options.end() ? -1 : found->cost;
    }
    bool offers(const battle::Order& order) const { return costOf(order) >= 0; }

    const battle::Field& field() const { return fight->field(); }
    Hex hexOf(int unit) const { return field().board().hexOf(field()[unit].cell); }
    UnitFate fateOf(int unit) const { return field()[unit].fate; }

    Rulebook rules = printedRules();
    Encounter encounter;
    int placed = 0;
    std::unique_ptr<battle::Fight> fight;
};

} // namespace periplus::test
