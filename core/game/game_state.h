#pragma once

#include "core/battle/rulesets.h"
#include "core/campaign/state.h"
#include "core/chronicle/luck.h"

namespace periplus {

/// A battle on hexes. At most one is in play.
struct BattleRow {
    static constexpr std::string_view table = "battle";

    Id<BattleRow> id;
    std::string encounter; ///< as JSON
    bool firstIsPlayers = false;
    bool secondIsPlayers = false;
    int turn = 0;
    int mover = 0;
    int lastLoss = 0;
    std::optional<Verdict> verdict;
    std::optional<CombatEvent> ending;
    std::string marks; ///< the ruleset's own state, as JSON

    bool isPlayers(int side) const { return side == 0 ? firstIsPlayers : secondIsPlayers; }
    bool operator==(const BattleRow&) const = default;
};
BOOST_DESCRIBE_STRUCT(BattleRow, (),
                      (id, encounter, firstIsPlayers, secondIsPlayers, turn, mover, lastLoss,
                       verdict, ending, marks))

struct UnitRow {
    static constexpr std::string_view table = "unit";

    Id<UnitRow> id;
    Id<BattleRow> battle;
    std::string name;
    int hexColumn = 0;
    int hexRow = 0;
    int facing = 0;
    UnitFate fate = UnitFate::Survived;
    bool onBoard = true;
    int lostInTurn = 0;
    std::optional<int> lostTo; ///< a unit, by its number in the battle
    std::string marks;

    bool operator==(const UnitRow&) const = default;
};
BOOST_DESCRIBE_STRUCT(UnitRow, (),
                      (id, battle, name, hexColumn, hexRow, facing, fate, onBoard, lostInTurn,
                       lostTo, marks))

/// All that undo covers. For a battle played alone, the campaign has no map and no kingdoms: only
/// its title, its dice and one season to hold the log.
struct GameState : Campaign {
    Table<BattleRow> battles;
    Table<UnitRow> units;
    Table<Luck> luck;

    bool hasCampaign() const { return status().mapRevision != 0; }
    const BattleRow* battle() const { return battles.size() > 0 ? &*battles.begin() : nullptr; }
    bool operator==(const GameState&) const = default;
};
BOOST_DESCRIBE_STRUCT(GameState, (Campaign), (battles, units, luck))

void addBattle(GameState& state, const battle::Fight& fight, std::array<bool, 2> players);
/// Brings the rows of the battle in play up to date.
void recordBattle(GameState& state, const battle::Fight& fight);
void retireBattle(GameState& state);

/// Null if no battle is in play. It runs no rule.
std::unique_ptr<battle::Fight> restoreBattle(const GameState& state, const Rulebook& rules);

} // namespace periplus
