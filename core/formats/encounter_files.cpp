#include "core/formats/encounter_files.h"

#include "core/base/algorithm.h"
#include "core/formats/json_node.h"

namespace periplus {
namespace {

constexpr std::string_view encounterFormat = "periplus-encounter/1";
constexpr std::string_view resultFormat = "periplus-result/1";

Hex hexOf(const Node& node) {
    const std::vector<Node> pair = node.items(2);
    return {pair[0].as<int>(), pair[1].as<int>()};
}

template <class Read>
auto readAs(const Document& file, std::string_view format, Read read) {
    const Json json = parseJson(file);
    return within(file.name, [&] {
        const Node top(json, "");
        if (top["format"].as<std::string>() != format)
            top["format"].reject(fmt::format(R"("{}")", format));
        return read(top);
    });
}

/// In the order of `Terrain`. A full stop is open water or open ground.
constexpr std::string_view terrainMarks = "~#^*%";

/// `rows` draws the board as text.
Encounter::Board boardOf(const Node& node) {
    Encounter::Board board{node["width"].as<int>(), node["height"].as<int>()};
    if (const std::optional<Node> rows = node.find("rows")) {
        int row = 0;
        for (const Node& line : rows->items(board.height)) {
            const auto text = line.as<std::string>();
            if (countOf(text) != board.width ||
                text.find_first_not_of(std::string(terrainMarks) + '.') != std::string::npos)
                line.reject(fmt::format("{} marks, each a full stop or one of {}", board.width,
                                        terrainMarks));
            for (int column = 0; column < board.width; ++column)
                if (text[column] != '.')
                    board.terrain.push_back(
                        {{column, row}, static_cast<Terrain>(terrainMarks.find(text[column]))});
            ++row;
        }
    }
    if (const std::optional<Node> terrain = node.find("terrain"))
        for (const Node& patch : terrain->items())
            board.terrain.push_back({hexOf(patch["hex"]), patch["is"].as<Terrain>()});
    return board;
}

Encounter::Unit unitOf(const Node& node) {
    Encounter::Unit unit{node["id"].as<int>()};
    unit.class_ = node["class"].as<std::string>();
    unit.name = node.name(fmt::format("{} {}", node.has("figures") ? "unit" : "ship", unit.id));
    node.read("figures", unit.figures);
    if (const std::optional<Node> extra = node.find("extra")) {
        extra->allowOnly(fieldNames<Extra>());
        forEachField<Extra>(
            [&](const std::string& key, auto field) { extra->read(key, unit.extra.*field); });
    }
    node.read("crew", unit.crew);
    node.read("hull", unit.hull);
    node.read("flagship", unit.flagship);
    node.read("kingdom", unit.kingdom);
    if (const std::optional<Node> hex = node.find("hex")) unit.hex = hexOf(*hex);
    node.read("facing", unit.facing);
    return unit;
}

Encounter::Side sideOf(const Node& node, const std::string& role) {
    Encounter::Side side{node.name(role)};
    node.read("colour", side.colour);
    if (const std::optional<Node> leader = node.find("leader")) {
        side.leader = {leader->name("the leader")};
        leader->read("score", side.leader->score);
    }
    for (const Node& unit : node["units"].items()) side.units.push_back(unitOf(unit));
    return side;
}

void addFate(const Node& unit, BattleResult& result) {
    const int id = unit["id"].as<int>();
    if (result.units.contains(id) || result.figuresLost.contains(id))
        refuse("It repeats unit {}.", id);
    if (const std::optional<Node> dead = unit.find("figures_lost"))
        result.figuresLost[id] = dead->as<int>();
    if (result.figuresLost.contains(id) && !unit.has("fate")) return;
    const std::optional<UnitFate> fate = named<UnitFate>(unit["fate"].as<std::string>());
    if (!fate || *fate > UnitFate::Captured)
        unit["fate"].reject(fmt::format(R"(survived, sunk, burnt or captured, not "{}")",
                                        unit["fate"].as<std::string>()));
    result.units[id] = *fate;
}

Json jsonOf(Hex hex) {
    return {hex.column, hex.row};
}

Json jsonOf(const Encounter::Side& side) {
    Json json{{"name", side.name}};
    if (!side.colour.empty()) json["colour"] = side.colour;
    if (side.leader) json["leader"] = {{"name", side.leader->name}, {"score", side.leader->score}};
    for (const Encounter::Unit& unit : side.units) {
        Json& entry = json["units"].emplace_back(
            Json{{"id", unit.id}, {"name", unit.name}, {"class", unit.class_}});
        if (unit.figures)
            entry["figures"] = *unit.figures;
        else
            entry.update({{"crew", nameOf(unit.crew)}, {"hull", nameOf(unit.hull)}});
        forEachField<Extra>([&](const std::string& key, auto field) {
            if (const auto& value = unit.extra.*field) entry["extra"][key] = *value;
        });
        if (unit.flagship) entry["flagship"] = true;
        if (!unit.kingdom.empty()) entry["kingdom"] = unit.kingdom;
        if (unit.hex) entry["hex"] = jsonOf(*unit.hex);
        if (unit.facing) entry["facing"] = *unit.facing;
    }
    return json;
}

} // namespace

Encounter readEncounter(const Document& file) {
    return readAs(file, encounterFormat, [](const Node& top) {
        Encounter encounter{.name = top.name("Battle")};
        top.read("id", encounter.id);
        top.read("summary", encounter.summary);
        top.read("rules", encounter.rules);
        top.read("wind", encounter.wind);
        top.read("locale", encounter.locale);
        if (const std::optional<Node> board = top.find("board")) encounter.board = boardOf(*board);
        const std::vector<Node> sides = top["sides"].items(2);
        encounter.sides = {sideOf(sides[0], "The attacker"), sideOf(sides[1], "The defender")};
        return encounter;
    });
}

std::string writeEncounter(const Encounter& encounter) {
    Json json{{"format", encounterFormat}, {"id", encounter.id},
              {"name", encounter.name},    {"summary", encounter.summary},
              {"rules", encounter.rules},  {"locale", nameOf(encounter.locale)}};
    if (!encounter.wind.empty()) json["wind"] = encounter.wind;
    if (const auto& board = encounter.board) {
        json["board"] = {
            {"width", board->width}, {"height", board->height}, {"terrain", Json::array()}};
        for (const auto& [hex, is] : board->terrain)
            json["board"]["terrain"].push_back({{"hex", jsonOf(hex)}, {"is", nameOf(is)}});
    }
    json["sides"] = {jsonOf(encounter.sides[0]), jsonOf(encounter.sides[1])};
    return json.dump(1) + '\n';
}

BattleResult readResult(const Document& file) {
    return readAs(file, resultFormat, [&](const Node& top) {
        BattleResult result{.encounter = top["encounter"].as<std::string>()};
        if (!top.has("winner")) refuse(R"(It has no "winner". For a draw, give null.)");
        if (const std::optional<Node> winner = top.find("winner")) {
            if (winner->as<int>() != 0 && winner->as<int>() != 1) winner->reject("0, 1 or null");
            result.verdict = victoryFor(winner->as<int>());
        }
        for (const Node& unit : top["units"].items()) addFate(unit, result);
        const std::optional<Node> leaders = top.find("leaders");
        for (int side = 0; leaders && side < 2; ++side) {
            const Node leader = leaders->items(2)[side];
            if (!leader.isNull())
                result.leaders[side] =
                    (leader.isObject() ? leader["fate"] : leader).as<AdmiralFate>();
        }
        return result;
    });
}

std::string writeResult(const BattleResult& result) {
    Json json{{"format", resultFormat},
              {"encounter", result.encounter},
              {"winner", toJson(winnerOf(result.verdict))}};
    for (const auto& [id, fate] : result.units)
        json["units"].push_back({{"id", id}, {"fate", nameOf(fate)}});
    for (const auto& [id, dead] : result.figuresLost)
        json["units"].push_back({{"id", id}, {"figures_lost", dead}});
    if (result.leaders[0] || result.leaders[1])
        json["leaders"] = {toJson(result.leaders[0]), toJson(result.leaders[1])};
    return json.dump(1) + '\n';
}

} // namespace periplus
