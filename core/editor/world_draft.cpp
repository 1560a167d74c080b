#include "core/editor/world_draft.h"

#include "core/base/algorithm.h"
#include "core/campaign/court/trade.h"
#include "core/campaign/forces.h"
#include "core/campaign/politics.h"
#include "core/campaign/realm.h"
#include "core/campaign/verify.h"
#include "core/dice/seeded_dice.h"
#include "core/formats/scenario_of.h"

namespace periplus {
namespace {

void chooseHarbour(Triban& land, const std::vector<Triban>& tribans) {
    std::vector<TribanId> waters = land.neighbours;
    std::erase_if(waters, [&](TribanId id) {
        return tribans[id.value - 1].isLand() || tribans[id.value - 1].ground == Ground::River;
    });
    if (contains(waters, land.harbour)) return;
    land.harbour = waters.empty() ? TribanId{} : std::ranges::min(waters, {}, [&](TribanId id) {
        return squaredDistance(land.centre, tribans[id.value - 1].centre);
    });
}

void addMapProblems(const Map& map, std::vector<std::string>& problems) {
    for (const Triban& triban : map) {
        if (triban.port && map[triban.harbour].passages.empty() &&
            map[triban.harbour].shores.size() == 1)
            problems.push_back(fmt::format("{} is a port with no sea: {} leads nowhere.",
                                           triban.name, map[triban.harbour].name));
        if (triban.neighbours.empty())
            problems.push_back(fmt::format("{} has no link to any other Triban.", triban.name));
    }
}

} // namespace

void WorldDraft::play(const std::function<void(const Turn&)>& work) {
    SeededDice dice(state.status().seed);
    Stream lots(state.status().seed, Purpose::Lots);
    work({*world, state, dice, lots});
}

void WorldDraft::remap(const std::function<void(std::vector<Triban>&)>& work) {
    std::vector<Triban> tribans(map().begin(), map().end());
    work(tribans);
    for (Triban& triban : tribans)
        if (triban.isLand()) chooseHarbour(triban, tribans);
    world = std::make_shared<World>(
        World{{std::move(tribans), map().scenery()}, world->rules, world->names});
    retraceRoutes(map(), state);
}

void WorldDraft::toggleLink(TribanId a, TribanId b) {
    const bool linked = map().adjoin(a, b);
    remap([&](std::vector<Triban>& tribans) {
        for (const auto& [from, to] : {std::pair(a, b), {b, a}}) {
            std::vector<TribanId>& neighbours = tribans[from.value - 1].neighbours;
            if (linked)
                std::erase(neighbours, to);
            else
                neighbours.push_back(to);
        }
    });
}

WorldDraft draftOf(const Setup& setup) {
    const Scenario& whole = setup.scenario;
    return {std::make_shared<World>(setup.world),
            setup.state,
            {.summary = whole.summary,
             .opening = whole.opening,
             .map = whole.map,
             .began = whole.began,
             .year = whole.year,
             .season = whole.season,
             .past = whole.past}};
}

WorldDraft edited(const WorldDraft& draft, const std::function<void(WorldDraft&)>& work) {
    WorldDraft next = draft;
    work(next);
    if (next.state.kingdoms.size() > 0)
        within("That cannot be", [&] { verify(*next.world, next.state); });
    return next;
}

std::vector<std::string> problemsOf(const WorldDraft& draft) {
    std::vector<std::string> problems;
    const Campaign& state = draft.state;
    if (state.kingdoms.size() == 0) problems.emplace_back("There is no kingdom yet.");
    try {
        if (!draft.inPlay) deploy(scenarioOf(draft.about, *draft.world, state), *draft.world);
    } catch (const Refusal& refusal) {
        problems.emplace_back(refusal.what());
    }
    for (const KingdomId id : settledKingdoms(state)) {
        const Strength due = establishmentOf(draft.world->rules, state, id);
        const std::string& name = state.kingdoms[id].name;
        if (due.ships + due.units == 0)
            problems.push_back(fmt::format(
                "The Tribans of {} have no values, so it will never build or recruit.", name));
        if (!fleetsOf(state, id).empty() && havensOf(draft.map(), state, id).empty())
            problems.push_back(fmt::format("{} has a fleet, but no port to winter in.", name));
    }
    addMapProblems(draft.map(), problems);
    return problems;
}

Setup setupOf(const Library& library, const WorldDraft& draft, const Document& rules) {
    Setup setup = library.setUpOn(draft.map());
    setup.texts.rules = rules;
    setup.world.rules = draft.world->rules;
    setup.scenario = scenarioOf(draft.about, setup.world, draft.state);
    if (setup.scenario.kingdoms.empty()) refuse("Add a kingdom first.");
    setup.state = deploy(setup.scenario, setup.world);
    return setup;
}

} // namespace periplus
