#include "core/formats/encounter_files.h"

#include "core/base/algorithm.h"
#include "core/formats/json.h"

namespace periplus {
namespace {

constexpr std::string_view encounterFormat = "periplus-encounter/1";
constexpr std::string_view resultFormat = "periplus-result/1";

/// A value with its place in the file, such as `sides[0].units[3].class`.
class Node {
public:
    Node(const Json& json, std::string place) : json_(&json), place_(std::move(place)) {}

    /// Null counts as left out.
    std::optional<Node> find(const std::string& key) const {
        if (!json_->is_object()) reject("an object in { }");
        const auto item = json_->find(key);
        if (item == json_->end() || item->is_null()) return std::nullopt;
        return Node(*item, place_.empty() ? key : place_ + '.' + key);
    }

    Node operator[](const std::string& key) const {
        if (const std::optional<Node> item = find(key)) return *item;
        refuse(R"({} has no "{}".)", place_.empty() ? "It" : place_, key);
    }

    std::vector<Node> items(std::optional<int> count = {}) const {
        if (!json_->is_array()) reject("a list in [ ]");
        if (count && countOf(*json_) != *count) reject(fmt::format("a list of {}", *count));
        std::vector<Node> all;
        for (const Json& item : *json_)
            all.emplace_back(item, fmt::format("{}[{}]", place_, all.size()));
        return all;
    }

    bool has(const std::string& key) const { return json_->contains(key); }
    void allowOnly(const std::vector<std::string>& keys) const {
        if (!json_->is_object()) reject("an object in { }");
        for (const auto& item : json_->items())
            if (!contains(keys, item.key()))
                refuse(R"({} has the unknown key "{}". The nearest is "{}".)", place_, item.key(),
                       nearestWord(item.key(), keys));
    }

    bool isObject() const { return json_->is_object(); }
    bool isNull() const { return json_->is_null(); }

    template <class T>
    T as() const {
        if constexpr (std::same_as<T, Hex>) {
            const std::vector<Node> pair = items(2);
            return {pair[0].as<int>(), pair[1].as<int>()};
        } else if constexpr (NamedEnum<T>) {
            return lookUp<T>(place_, as<std::string>());
        } else if constexpr (std::same_as<T, int>) {
            const double number = json_->is_number() ? json_->get<double>() : 0.5;
            if (number != std::trunc(number) || std::abs(number) > std::numeric_limits<int>::max())
                reject("a whole number");
            return static_cast<int>(number);
        } else {
            if (std::same_as<T, bool> ? !json_->is_boolean() : !json_->is_string())
                reject(std::same_as<T, bool> ? "true or false" : "text in quotes");
            return json_->get<T>();
        }
    }

    /// Leaves the field alone if the key is left out.
    template <class T>
    void read(const std::string& key, T& field) const {
        const std::optional<Node> item = find(key);
        if constexpr (Optional<T>) {
            if (item) field = item->as<typename T::value_type>();
        } else if (item) {
            field = item->as<T>();
        }
    }

    std::string name(const std::string& otherwise) const {
        const std::optional<Node> item = find("name");
        if (item && !isName(item->as<std::string>())) item->reject("one short line of text");
        return item ? item->as<std::string>() : otherwise;
    }

    [[noreturn]] void reject(std::string_view wanted) const {
        refuse("{} must be {}.", place_.empty() ? "It" : place_, wanted);
    }

private:
    const Json* json_;
    std::string place_;
};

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
            board.terrain.push_back({patch["hex"].as<Hex>(), patch["is"].as<Terrain>()});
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
    node.read("hex", unit.hex);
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
