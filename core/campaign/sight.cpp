#include "core/campaign/sight.h"

#include "core/base/algorithm.h"
#include "core/campaign/forces.h"
#include "core/campaign/politics.h"
#include "core/campaign/realm.h"

namespace periplus {
namespace {

void note(Campaign& state, Sighting seen) {
    seen.season = state.now().id.value;
    const auto known = std::ranges::find_if(state.sightings, [&](const Sighting& old) {
        return old.kingdom == seen.kingdom && old.fleet == seen.fleet && old.army == seen.army;
    });
    if (known == state.sightings.end()) {
        state.sightings.add(std::move(seen));
        return;
    }
    seen.id = known->id;
    *known = std::move(seen);
}

/// An army that is not where it was seen, or a fleet that was sunk there, leaves no doubt.
bool isStale(const Campaign& state, const Sight& sight, const Sighting& seen) {
    const bool gone = seen.army != 0 || !state.fleets.find({seen.fleet});
    return state.kingdoms[seen.owner].ended || sight.knows(seen.owner) ||
           (gone && sight.sees(seen.place));
}

void addGhost(Campaign& known, const Sighting& seen) {
    const int ago = known.now().id.value - seen.season;
    if (seen.army != 0) {
        known.armies.add({.id = {seen.army},
                          .name = seen.name,
                          .kingdom = seen.owner,
                          .units = seen.strength,
                          .place = seen.place,
                          .fought = true,
                          .seenAgo = ago});
        return;
    }
    Fleet ghost{.id = {seen.fleet},
                .name = seen.name,
                .kingdom = seen.owner,
                .water = seen.place,
                .berth = seen.berth,
                .fought = true,
                .seenAgo = ago};
    for (int i = 0; i < seen.strength; ++i)
        ghost.ships.push_back(
            known.ships.add({.name = "Unknown", .kingdom = seen.owner, .fleet = ghost.id}).id);
    ghost.flagship = ghost.ships.front();
    known.fleets.add(std::move(ghost));
}

void hideForces(Campaign& known, const Sight& sight) {
    known.fleets.retire(
        known.fleets.select([&](const Fleet& fleet) { return !sight.sees(fleet); }));
    known.ships.retire(
        known.ships.select([&](const Ship& ship) { return !known.fleets.find(ship.fleet); }));
    known.armies.retire(known.armies.select(
        [&](const Army& army) { return !sight.sees(army) && !carrierOf(known, army.id); }));
    for (Leader& leader : known.leaders)
        if (!known.fleets.find(leader.fleet)) leader.fleet = {};
    for (Fleet& fleet : known.fleets)
        if (!contains(sight.viewers(), fleet.kingdom)) fleet.goal = fleet.landing = {};
    for (Army& army : known.armies)
        if (!contains(sight.viewers(), army.kingdom)) army.goal = {};
    known.fleets.forgetEnded();
    known.ships.forgetEnded();
    known.armies.forgetEnded();
}

void hideCourts(Campaign& known, const Sight& sight) {
    for (Kingdom& kingdom : known.kingdoms) {
        if (sight.knows(kingdom.id)) continue;
        kingdom.aim = {};
        kingdom.bank = kingdom.hiredShips = kingdom.hiredUnits = kingdom.shipsNamed = 0;
    }
    for (Relation& relation : known.relations) {
        if (!contains(sight.viewers(), relation.kingdom)) relation.wish = Wish::None;
        if (!contains(sight.viewers(), relation.other)) relation.otherWish = Wish::None;
    }
    for (Holding& holding : known.holdings)
        if (!sight.sees(holding.triban())) holding.blight = 0;
    known.omens = {};
    known.sightings = {};
}

bool isPublic(EventKind kind) {
    const auto* court = std::get_if<CourtEvent>(&kind);
    if (court) return *court < CourtEvent::TributePaid;
    return std::holds_alternative<ChanceEvent>(kind) ||
           contains(std::array<EventKind, 4>{VoyageEvent::Wind, CommandEvent::Opened,
                                             LandEvent::Taken, LandEvent::Subdued},
                    kind);
}

} // namespace

Sight::Sight(const World& world, const Campaign& state, std::vector<KingdomId> viewers)
    : viewers_(std::move(viewers)), seen_(world.map.size() + 1) {
    known_ = state.kingdoms.select([&](const Kingdom& kingdom) {
        return std::ranges::any_of(
            viewers_, [&](KingdomId viewer) { return allied(state, viewer, kingdom.id); });
    });
    std::vector<TribanId> edge;
    const auto look = [&](TribanId triban) {
        if (triban && !seen_[triban.value]) edge.push_back(triban);
        seen_[triban.value] = true;
    };
    const auto widen = [&] {
        for (const TribanId triban : std::exchange(edge, {}))
            for (const TribanId next : world.map[triban].neighbours) look(next);
    };
    for (const Fleet& fleet : state.fleets)
        if (knows(fleet.kingdom)) look(fleet.water);
    for (const Army& army : state.armies)
        if (knows(army.kingdom)) look(army.place);
    for (int steps = 1; steps < world.rules.states.sight; ++steps) widen();
    for (const Holding& holding : state.holdings)
        if (knows(holding.kingdom)) look(holding.triban());
    if (world.rules.states.sight > 0) widen();
}

bool Sight::knows(KingdomId kingdom) const {
    return contains(known_, kingdom);
}

void noteSightings(const World& world, Campaign& state) {
    for (const KingdomId viewer :
         state.status().fog ? settledKingdoms(state) : std::vector<KingdomId>()) {
        const Sight sight(world, state, {viewer});
        state.sightings.retire(state.sightings.select([&](const Sighting& seen) {
            const Army* army = state.armies.find({seen.army});
            return seen.kingdom == viewer && isStale(state, sight, seen) &&
                   !(army && army->place && sight.sees(*army));
        }));
        for (const Fleet& fleet : state.fleets)
            if (!sight.knows(fleet.kingdom) && sight.sees(fleet) && fleet.size() > 0)
                note(state, {.kingdom = viewer,
                             .owner = fleet.kingdom,
                             .fleet = fleet.id.value,
                             .name = fleet.name,
                             .place = fleet.water,
                             .berth = fleet.berth,
                             .strength = fleet.size()});
        for (const Army& army : state.armies)
            if (!sight.knows(army.kingdom) && sight.sees(army))
                note(state, {.kingdom = viewer,
                             .owner = army.kingdom,
                             .army = army.id.value,
                             .name = army.name,
                             .place = army.place,
                             .strength = army.units});
    }
    state.sightings.retire(state.sightings.select([&](const Sighting& seen) {
        return state.now().id.value - seen.season > world.rules.states.seasonsRemembered;
    }));
}

Campaign asSeenBy(const World& world, const Campaign& state,
                  const std::vector<KingdomId>& viewers) {
    const Sight sight(world, state, viewers);
    Campaign known = state;
    hideForces(known, sight);
    hideCourts(known, sight);
    std::vector<Sighting> memories(state.sightings.begin(), state.sightings.end());
    std::ranges::stable_sort(memories, std::greater(), &Sighting::season);
    for (const Sighting& seen : memories) {
        const bool placed = seen.army != 0 ? known.armies.find({seen.army}) != nullptr
                                           : known.fleets.find({seen.fleet}) != nullptr;
        if (contains(viewers, seen.kingdom) && !placed && !isStale(state, sight, seen))
            addGhost(known, seen);
    }
    return known;
}

void limitAudiences(const World& world, const Campaign& state, std::span<Event> events) {
    if (!state.status().fog) return;
    std::vector<Sight> sights;
    for (const KingdomId kingdom : livingKingdoms(state))
        sights.emplace_back(world, state, std::vector{kingdom});
    for (Event& event : events) {
        if (isPublic(event.kind) || !event.kingdom) continue;
        const bool isCounsel = event.kind == EventKind(CourtEvent::Weighed);
        event.audience = {event.kingdom};
        for (const Sight& sight : isCounsel ? std::span<Sight>() : sights) {
            const KingdomId viewer = sight.viewers().front();
            const bool learns =
                sight.knows(event.kingdom) || sight.knows(event.rival) ||
                (sight.sees(event.place) && std::ranges::all_of(event.path, [&](TribanId triban) {
                     return sight.sees(triban);
                 }));
            if (learns && viewer != event.kingdom) event.audience.push_back(viewer);
        }
    }
}

} // namespace periplus
