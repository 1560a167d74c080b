#include "app/cli/reports.h"
#include "core/base/algorithm.h"
#include "core/campaign/forces.h"
#include "core/campaign/realm.h"
#include "core/campaign/view.h"
#include "core/chronicle/words.h"

namespace periplus::cli {
namespace {

/// The state, less what the kingdom named by `--as` cannot know.
Campaign known(const Call& call, const Game& game) {
    Campaign state = game.seen();
    const View view(game.world(), state,
                    call.has("--as") ? lookUp(state.kingdoms, call.text("--as")) : KingdomId{});
    for (Fleet& fleet : state.fleets)
        if (!view.knowsOrdersOf(fleet.kingdom)) fleet.goal = fleet.landing = {};
    for (Army& army : state.armies)
        if (!view.knowsOrdersOf(army.kingdom)) army.goal = {};
    return state;
}

template <class Row>
Json rowsOf(const Table<Row>& table) {
    return toJson(std::vector<Row>(table.begin(), table.end()));
}

Json jsonOf(const Map& map, const Campaign& state) {
    Json json = toJson(state.status());
    json.erase("id");
    for (const Kingdom& kingdom : state.kingdoms) {
        Json& entry = json["kingdoms"].emplace_back(toJson(kingdom));
        const Strength strength = strengthOf(state, kingdom.id);
        entry["ships"] = strength.ships;
        entry["units"] = strength.units;
    }
    json["fleets"] = Json::array();
    for (const Fleet& fleet : state.fleets) {
        Json& entry = json["fleets"].emplace_back(toJson(fleet));
        entry["where"] = whereabouts(map, fleet);
        entry["ships"] = Json::array();
        for (const ShipId ship : fleet.ships) entry["ships"].push_back(toJson(state.ships[ship]));
    }
    json["leaders"] = rowsOf(state.leaders);
    json["armies"] = rowsOf(state.armies);
    json["relations"] = rowsOf(state.relations);
    json["holdings"] = rowsOf(state.holdings);
    json["routes"] = rowsOf(state.routes);
    json["tributes"] = rowsOf(state.tributes);
    json["loans"] = rowsOf(state.loans);
    json["feuds"] = rowsOf(state.feuds);
    json["omens"] = rowsOf(state.omens);
    json["prizes"] = rowsOf(state.prizes);
    json["sightings"] = rowsOf(state.sightings);
    for (const Triban& triban : map)
        json["tribans"].push_back({{"id", triban.id.value},
                                   {"name", triban.name},
                                   {"ground", nameOf(triban.ground)},
                                   {"port", triban.port},
                                   {"neighbours", toJson(triban.neighbours)}});
    return json;
}

Json jsonOf(const battle::Fight& fight) {
    const battle::Field& field = fight.field();
    Json json{{"name", field.setting().encounter.name},
              {"rules", field.setting().encounter.rules},
              {"turn", field.turn},
              {"mover", field.mover},
              {"verdict", toJson(field.verdict)}};
    const std::vector<battle::Marks> marks = fight.marks();
    json["marks"] = marks.back();
    for (int number = 0; number < field.size(); ++number) {
        const battle::Unit& unit = field[number];
        const Hex hex = field.board().hexOf(unit.cell);
        json["units"].push_back({{"id", field.setting().entrants[number].unit.id},
                                 {"side", unit.side},
                                 {"hex", {hex.column, hex.row}},
                                 {"facing", unit.facing},
                                 {"fate", nameOf(unit.fate)},
                                 {"marks", marks[number]}});
    }
    return json;
}

std::string textOf(const World& world, const Campaign& state, const Kingdom& kingdom) {
    const Map& map = world.map;
    const Strength strength = strengthOf(state, kingdom.id);
    std::string text =
        fmt::format("\n{}{}: {}, {}, {}\n", kingdom.name, kingdom.player ? " (you)" : "",
                    counted(countOf(landsOf(state, kingdom.id)), "Triban", "Tribans"),
                    shipsText(strength.ships), unitsText(strength.units));
    for (const Fleet& fleet : state.fleets) {
        if (fleet.kingdom != kingdom.id) continue;
        const std::string orders = ordersText(map, fleet);
        text += fmt::format("  fleet {}: {}, {}, {}{}{}\n", fleet.id.value, fleet.name,
                            shipsText(fleet.size()), whereabouts(map, fleet),
                            orders.empty() ? "" : ", ", orders);
    }
    for (const Army& army : state.armies)
        if (army.kingdom == kingdom.id)
            text += fmt::format("  army {}: {}, {}, {}\n", army.id.value, army.name,
                                unitsText(army.units), whereabouts(map, state, army));
    for (const Leader& leader : state.leaders)
        if (leader.kingdom == kingdom.id)
            text += fmt::format("  leader {}: {}, {}, {}, {}\n", leader.id.value, leader.name,
                                nameOf(leader.office), standingOf(world.rules, leader),
                                whereabouts(state, leader));
    return text;
}

Report show(const Call& call) {
    const Game game = call.openGame();
    const Campaign state = known(call, game);
    Report report = standing(game);
    report.text.insert(0, state.status().title + '\n');
    if (game.lens().isFogged()) report.text += "Of foreign forces, only those seen are counted.\n";
    for (const Kingdom& kingdom : state.kingdoms)
        if (!kingdom.ended) report.text += textOf(game.world(), state, kingdom);
    if (call.wantsJson()) report.json.update(jsonOf(game.world().map, state));
    if (game.fight()) report.json["battle"] = jsonOf(*game.fight());
    return report;
}

} // namespace

Command stateCommand() {
    return {"state", "Show the present", {fileOption(), asOption()}, show};
}

} // namespace periplus::cli
