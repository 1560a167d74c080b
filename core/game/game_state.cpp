#include "core/game/game_state.h"

#include "core/formats/encounter_files.h"
#include "core/formats/json.h"

namespace periplus {
namespace {

battle::Marks marksIn(const std::string& text) {
    try {
        return parseJson({"its battle", text}).get<battle::Marks>();
    } catch (const Json::exception& error) {
        refuse("in its battle, {}", causeOf(error));
    }
}

} // namespace

void addBattle(GameState& state, const battle::Fight& fight, std::array<bool, 2> players) {
    const battle::Setting& setting = fight.field().setting();
    const Id<BattleRow> id =
        state.battles.add({{}, writeEncounter(setting.encounter), players[0], players[1]}).id;
    for (const auto& entrant : setting.entrants) state.units.add({{}, id, entrant.unit.name});
    recordBattle(state, fight);
}

void recordBattle(GameState& state, const battle::Fight& fight) {
    const battle::Field& field = fight.field();
    const std::vector<battle::Marks> marks = fight.marks();
    BattleRow& battle = *state.battles.begin();
    battle.turn = field.turn;
    battle.mover = field.mover;
    battle.lastLoss = field.lastLoss;
    battle.verdict = field.verdict;
    battle.marks = Json(marks.back()).dump();
    int number = 0;
    for (UnitRow& row : state.units) {
        const battle::Unit& unit = field[number];
        const Hex hex = field.board().hexOf(unit.cell);
        row = {row.id,
               row.battle,
               row.name,
               hex.column,
               hex.row,
               unit.facing,
               unit.fate,
               unit.onBoard,
               row.lostInTurn,
               row.lostTo,
               Json(marks[number++]).dump()};
    }
}

void retireBattle(GameState& state) {
    state.units.retire(state.units.select([](const UnitRow&) { return true; }));
    state.battles.retire(state.battles.begin()->id);
}

std::unique_ptr<battle::Fight> restoreBattle(const GameState& state, const Rulebook& rules) {
    const BattleRow* stored = state.battle();
    if (!stored) return nullptr;
    std::unique_ptr<battle::Fight> fight =
        beginFight(rules, readEncounter({"its battle", stored->encounter}));
    battle::Field field = fight->field();
    if (state.units.size() != field.size() || stored->mover < 0 || stored->mover > 1)
        refuse("its battle does not match its encounter");
    std::vector<battle::Unit> units;
    std::vector<battle::Marks> marks;
    for (const UnitRow& row : state.units) {
        const Hex hex{row.hexColumn, row.hexRow};
        if (!field.board().has(hex)) refuse("{} is off the board", row.name);
        units.push_back({field.board().cellOf(hex), row.facing,
                         field[static_cast<int>(units.size())].side, row.fate, row.onBoard});
        marks.push_back(marksIn(row.marks));
    }
    marks.push_back(marksIn(stored->marks));
    field.restore(std::move(units));
    field.turn = stored->turn;
    field.mover = stored->mover;
    field.lastLoss = stored->lastLoss;
    field.verdict = stored->verdict;
    if (!field.verdict && field.activeOf(field.mover) == 0)
        refuse("its battle has a side with no units");
    fight->restore(field, marks);
    return fight;
}

} // namespace periplus
