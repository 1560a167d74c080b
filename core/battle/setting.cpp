#include "core/battle/setting.h"

#include "core/base/algorithm.h"
#include "core/base/refusal.h"
#include "core/battle/boards.h"
#include "core/battle/deployment.h"

#include <set>

namespace periplus::battle {
namespace {

using Entrant = Setting::Entrant;

constexpr std::string_view generalsClass = "general";

void checkBoard(const Encounter::Board& board, Element element) {
    if (std::min(board.width, board.height) < 1 ||
        std::max(board.width, board.height) > widestBoard)
        refuse("A board may be from 1 to {} hexes each way, but this is {} by {}.", widestBoard,
               board.width, board.height);
    for (const auto& [hex, is] : board.terrain) {
        if (hex.column < 0 || hex.column >= board.width || hex.row < 0 || hex.row >= board.height)
            refuse("The terrain at [{}, {}] is off the board.", hex.column, hex.row);
        if (element == Element::Sea && is > Terrain::Land)
            refuse("The terrain at [{}, {}] is {}, but a sea battle has only water and land.",
                   hex.column, hex.row, nameOf(is));
    }
}

void classify(Entrant& entrant, Element element, const TroopTypes& types) {
    const Encounter::Unit& unit = entrant.unit;
    const std::optional<ShipClass> ship = named<ShipClass>(unit.class_);
    std::vector<std::string> troopNames;
    for (const auto& [name, type] : types) {
        if (!ship && sameWords(name, unit.class_)) entrant.troops = type;
        if (!ship) troopNames.push_back(name);
    }
    if (element == Element::Sea && !ship && (entrant.troops || unit.figures))
        refuse(R"({} is a land unit, of the class "{}", and cannot fight at sea.)", titleOf(unit),
               unit.class_);
    if (element == Element::Land && ship)
        refuse(R"({} is a ship, of the class "{}", and cannot fight on land.)", titleOf(unit),
               unit.class_);
    if (!ship && !entrant.troops)
        refuse(
            R"({} has the unknown class "{}". The nearest is "{}".)", titleOf(unit), unit.class_,
            nearestWord(unit.class_, element == Element::Sea ? namesOf<ShipClass>() : troopNames));
    entrant.shipClass = ship.value_or(ShipClass::Trireme);
}

bool isGeneral(const Entrant& entrant) {
    return entrant.troops && entrant.troops->service == Service::General;
}

void chooseFlagship(const Encounter::Side& side, std::vector<Entrant>& entrants) {
    const auto flagships = std::ranges::count(side.units, true, &Encounter::Unit::flagship);
    if (flagships > 1) refuse("{} has more than one flagship.", side.name);
    if (flagships == 0 && side.leader)
        std::ranges::max_element(entrants, {}, &Entrant::shipClass)->unit.flagship = true;
}

void supplyGeneral(const Encounter::Side& side, const TroopTypes& types, std::set<int>& ids,
                   std::vector<Entrant>& entrants) {
    const auto generals = std::ranges::count_if(entrants, isGeneral);
    if (generals > 1) refuse("{} has more than one general.", side.name);
    if (generals == countOf(entrants)) refuse("{} has a general, and no troops.", side.name);
    if (generals == 1 || !side.leader) return;
    int id = 1;
    while (!ids.insert(id).second) ++id;
    Entrant general{.unit = {id, "general " + side.leader->name, std::string(generalsClass)},
                    .side = entrants[0].side,
                    .facing = entrants[0].facing,
                    .isListed = false};
    classify(general, Element::Land, types);
    entrants.push_back(std::move(general));
}

std::vector<Entrant> entrantsOf(const Encounter::Side& side, int number, Element element,
                                const TroopTypes& types) {
    if (side.units.empty() || countOf(side.units) > mostUnits)
        refuse("A hex battle takes from 1 to {} units a side, but {} has {}.", mostUnits, side.name,
               side.units.size());
    std::vector<Entrant> entrants;
    for (const Encounter::Unit& unit : side.units) {
        Entrant entrant{
            .unit = unit, .side = number, .facing = unit.facing.value_or(number == 0 ? 3 : 0)};
        classify(entrant, element, types);
        if (entrant.facing < 0 || entrant.facing >= directions)
            refuse("{} needs a facing from 0 to 5.", titleOf(unit));
        entrants.push_back(std::move(entrant));
    }
    return entrants;
}

std::set<int> idsOf(const Encounter& encounter) {
    std::set<int> ids;
    for (const Encounter::Side& side : encounter.sides)
        for (const Encounter::Unit& unit : side.units)
            if (!ids.insert(unit.id).second) refuse("{} repeats the id {}.", unit.name, unit.id);
    return ids;
}

} // namespace

int Setting::numberOf(int id) const {
    const auto found = std::ranges::find(entrants, id, [](const Entrant& e) { return e.unit.id; });
    return found == entrants.end() ? -1 : static_cast<int>(found - entrants.begin());
}

std::string titleOf(const Encounter::Unit& unit) {
    return fmt::format("{} (unit {})", unit.name, unit.id);
}

std::shared_ptr<const Setting> prepare(const Encounter& encounter, Element element,
                                       const TroopTypes& types) {
    std::set<int> ids = idsOf(encounter);
    std::vector<Entrant> entrants;
    for (const int side : {0, 1}) {
        std::vector<Entrant> own = entrantsOf(encounter.sides[side], side, element, types);
        if (element == Element::Sea)
            chooseFlagship(encounter.sides[side], own);
        else
            supplyGeneral(encounter.sides[side], types, ids, own);
        std::ranges::move(own, std::back_inserter(entrants));
    }
    const Encounter::Board plan = encounter.board ? *encounter.board : boardFor(encounter, element);
    checkBoard(plan, element);
    auto setting = std::make_shared<Setting>(
        Setting{encounter, element, Board(plan, element), std::move(entrants)});
    for (int unit = 0; unit < countOf(setting->entrants); ++unit)
        if (isGeneral(setting->entrants[unit]))
            setting->generals[setting->entrants[unit].side] = unit;
    deploy(*setting);
    return setting;
}

} // namespace periplus::battle
