#include "core/ai/mission.h"

#include "core/base/algorithm.h"
#include "core/campaign/objection.h"
#include "core/campaign/politics.h"
#include "core/campaign/realm.h"

#include <cmath>

namespace periplus {

bool Council::allows(const Action& action) const {
    return !objectionTo(view.world(), view.state(), action);
}

Motive Council::choose(std::vector<Mission> missions, Event about) const {
    constexpr double tolerance = 1.5;
    constexpr double fineness = 100;
    constexpr int mostOnRecord = 3;
    std::ranges::stable_sort(missions, std::greater(), &Mission::worth);
    std::vector<int> tickets;
    int total = 0;
    for (const Mission& mission : missions) {
        const double merit = std::max(0.0, mission.worth - missions.front().worth + tolerance);
        tickets.push_back(total += static_cast<int>(merit * merit * fineness));
    }
    const auto chosen = missions.begin() +
                        (std::ranges::upper_bound(tickets, choices.below(total)) - tickets.begin());
    std::rotate(missions.begin(), chosen, chosen + 1);
    act(missions.front().order);

    const bool idle =
        missions.front().motive == Motive::Wait && (missions.size() == 1 || missions[1].worth <= 0);
    if (tell && !idle &&
        (about.fleet || about.army ? isAtWar(view.state(), view.viewer()) : true)) {
        about.kind = CourtEvent::Weighed;
        about.number = view.state().status().move;
        for (const Mission& mission :
             std::span(missions).first(std::min(mostOnRecord, countOf(missions))))
            about.options.push_back(
                {mission.motive, mission.place, static_cast<int>(std::lround(10 * mission.worth))});
        tell(about);
    }
    return missions.front().motive;
}

Outlook outlookOf(const View& view, LeaderId leader) {
    const Campaign& state = view.state();
    const Leader* who = state.leaders.find(leader ? leader : state.kingdoms[view.viewer()].ruler);
    Outlook outlook;
    if (who && who->temper == Temper::Bold) outlook = {6.5, 2};
    if (who && who->temper == Temper::Cautious) outlook = {4, 4.5};
    if (who && who->bent == Bent::Grasping) outlook.greed = 1.25;
    if (who && who->bent == Bent::Peaceable) outlook.greed = 0.85;
    // The side whose turn it is to attack takes more risks.
    if (std::ranges::any_of(state.relations, [&](const Relation& war) {
            return war.score == Relation::war && war.attacker == view.viewer();
        }))
        outlook.shame -= 0.5;
    return outlook;
}

double prizeOf(const View& view, TribanId land) {
    constexpr double any = 3;
    constexpr double perValue = 0.15;
    constexpr double ofTheAim = 2.5;
    constexpr double ofVictory = 3;
    const Campaign& state = view.state();
    const Holding* holding = state.holdings.find({land.value});
    double prize = any + (holding ? perValue * holding->worth() : 0.5);
    if (holding && isTrader(state, view.viewer()))
        prize += (holding->centre ? 2 : 0) + (view.world().map[land].port ? 0.5 : 0);
    if (holding && holding->native == view.viewer()) prize += 1.5;
    if (state.kingdoms[view.viewer()].aim == land) prize += ofTheAim;
    const bool decides =
        !state.status().winner && std::ranges::any_of(state.prizes, [&](const Prize& each) {
            return each.place == land &&
                   (each.way == 1 || !allied(state, each.kingdom, view.viewer()));
        });
    return prize + (decides ? ofVictory : 0);
}

bool covets(const View& view, TribanId land) {
    const KingdomId owner = ownerOf(view.state(), land);
    return owner ? atWar(view.state(), view.viewer(), owner)
                 : view.state().kingdoms[view.viewer()].aim == land;
}

} // namespace periplus
