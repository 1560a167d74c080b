#include "ui/map/pointing.h"

#include "core/campaign/politics.h"
#include "core/campaign/sea/beach.h"
#include "core/chronicle/words.h"

#include <fmt/ranges.h>

namespace periplus::ui {
namespace {

Action orderFor(const Session& session, const Fleet& fleet, const Target& target) {
    const Campaign& state = session.state();
    TribanId goal = target.triban;
    if (const Fleet* other = state.fleets.find(target.fleet)) {
        const bool own = other->kingdom == fleet.kingdom;
        if (own && other->water == fleet.water) return action::Merge{fleet.id, other->id};
        goal = own && other->inPort() ? other->berth : other->water;
    }
    const Triban& place = session.map()[goal];
    if (!place.harbour || isHaven(session.map(), state, fleet.kingdom, goal))
        return action::Sail{fleet.id, goal};
    // A foreign coast is for landing on or, with no army, for lying off.
    return fleet.army ? action::Sail{fleet.id, goal, goal} : action::Sail{fleet.id, place.harbour};
}

} // namespace

Selection Target::counter() const {
    if (fleet) return fleet;
    return army ? Selection(army) : Selection();
}

std::optional<Action> orderFor(const Session& session, const Target& target, bool dropped) {
    const Campaign& state = session.state();
    if (!target.triban || target.counter() == session.selection()) return std::nullopt;
    KingdomId owner;
    if (const Fleet* fleet = state.fleets.find(target.fleet)) owner = fleet->kingdom;
    if (const Army* army = state.armies.find(target.army)) owner = army->kingdom;
    if (owner && !dropped && state.kingdoms[owner].player) return std::nullopt;

    if (const auto* fleet = session.selected<Fleet>(); fleet && session.canOrder(fleet->kingdom))
        return orderFor(session, *fleet, target);
    const auto* army = session.selected<Army>();
    if (!army || !session.canOrder(army->kingdom)) return std::nullopt;
    if (target.fleet)
        return dropped ? std::optional<Action>(action::Embark{army->id, target.fleet})
                       : std::nullopt;
    if (owner == army->kingdom && target.army && target.triban == army->place)
        return action::Unite{army->id, target.army};
    if (session.map()[target.triban].isLand()) return action::March{army->id, target.triban};
    return action::Embark{.army = army->id, .water = target.triban};
}

std::string captionOf(const Session& session, const Target& target) {
    const Campaign& state = session.state();
    if (const Fleet* fleet = state.fleets.find(target.fleet))
        return fmt::format("{} ({}), {}", fleet->name, state.kingdoms[fleet->kingdom].name,
                           whereabouts(session.map(), *fleet));
    if (const Army* army = state.armies.find(target.army))
        return fmt::format("{} ({}), {}", army->name, state.kingdoms[army->kingdom].name,
                           whereabouts(session.map(), state, *army));
    const Triban& triban = session.map()[target.triban];
    if (triban.ground == Ground::Sea)
        return triban.name + (triban.isOpenSea() ? " · open sea" : " · coastal");
    if (!triban.isLand())
        return triban.name +
               (triban.ground == Ground::River ? " · river craft only" : " · safe from storms");
    const Kingdom* owner = state.kingdoms.find(ownerOf(state, triban.id));
    const int room = triban.harbour ? roomOnBeach(session.world(), state, triban.id) : 0;
    std::vector<std::string> facts{triban.name, owner ? owner->name : "independent"};
    if (triban.port) facts.emplace_back("port");
    if (triban.terrain != Country::Open) facts.push_back(nameOf(triban.terrain));
    if (const Holding* holding = state.holdings.find({triban.id.value})) {
        facts.push_back(fmt::format("worth {} and {}", unitsText(holding->armyValue),
                                    shipsText(holding->shipValue)));
        if (holding->centre) facts.emplace_back("trade centre");
        if (holding->blight > 0) facts.push_back(fmt::format("blight {}", holding->blight));
    }
    if (room > 0) facts.push_back("beaches for " + shipsText(room));
    return fmt::format("{}", fmt::join(facts, " · "));
}

} // namespace periplus::ui
