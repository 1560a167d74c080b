#include "core/campaign/sea/engagement.h"

#include "core/campaign/forces.h"
#include "core/campaign/politics.h"

#include <span>
#include <tuple>

namespace periplus {
namespace {

using Fleets = std::span<const Fleet* const>;

/// A kingdom's fleets and its allies', but for allies who are the foe's too.
Side gather(const Campaign& state, Fleets present, KingdomId kingdom, KingdomId foe) {
    std::vector<FleetId> fleets;
    for (const Fleet* fleet : present)
        if (allied(state, fleet->kingdom, kingdom) && !allied(state, fleet->kingdom, foe))
            fleets.push_back(fleet->id);
    return sideOf(state, fleets);
}

/// `present` share a Triban, the latest arrival first.
std::optional<Engagement> engagementAmong(const Campaign& state, Fleets present) {
    for (const Fleet* attacker : present)
        for (const Fleet* defender : present)
            if (wouldFight(state, *attacker, *defender))
                return Engagement{attacker->water,
                                  {gather(state, present, attacker->kingdom, defender->kingdom),
                                   gather(state, present, defender->kingdom, attacker->kingdom)}};
    return std::nullopt;
}

} // namespace

bool wouldFight(const Campaign& state, const Fleet& a, const Fleet& b) {
    return a.size() + b.size() > 0 && atWar(state, a.kingdom, b.kingdom);
}

Side sideOf(const Campaign& state, std::vector<FleetId> fleets) {
    std::ranges::stable_sort(fleets, std::greater(), [&](FleetId id) {
        const Fleet& fleet = state.fleets[id];
        return std::pair(fleet.leader ? state.leaders[fleet.leader].score : -1, fleet.size());
    });
    const Fleet& first = state.fleets[fleets.front()];
    Side side{first.kingdom, std::move(fleets), first.leader};
    for (const FleetId id : side.fleets) {
        side.ships += state.fleets[id].size();
        side.units += unitsAboard(state, state.fleets[id]);
    }
    return side;
}

std::optional<Engagement> nextEngagement(const Campaign& state) {
    std::vector<const Fleet*> atSea;
    for (const Fleet& fleet : state.fleets)
        if (fleet.atSea() && !fleet.fought) atSea.push_back(&fleet);
    std::ranges::sort(atSea, {}, [](const Fleet* fleet) {
        return std::tuple(fleet->water, -fleet->arrival, fleet->id);
    });
    for (auto first = atSea.begin(); first != atSea.end();) {
        const auto last = std::find_if(first, atSea.end(), [&](const Fleet* fleet) {
            return fleet->water != (*first)->water;
        });
        if (auto engagement = engagementAmong(state, Fleets(first, last))) return engagement;
        first = last;
    }
    return std::nullopt;
}

} // namespace periplus
