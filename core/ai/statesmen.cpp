#include "core/ai/statesmen.h"

#include "core/ai/missions.h"
#include "core/base/algorithm.h"
#include "core/campaign/forces.h"
#include "core/campaign/politics.h"
#include "core/campaign/realm.h"
#include "core/world/routes.h"

#include <cmath>

namespace periplus {
namespace {

constexpr int yearsOfAnAim = 8;
constexpr double restWorth = 2.5;   ///< of having no aim, to a raider; a trader's is higher
constexpr double perSeaStep = 0.35; ///< against an aim that lies overseas
constexpr double perFriendship = 0.5;
constexpr int farthest = 7; ///< steps by sea
constexpr int reserve = 2;  ///< cards

/// Judged by what its lands can keep up, which is no secret.
double mightOf(const View& view, KingdomId kingdom) {
    const Strength full = establishmentOf(view.world().rules, view.state(), kingdom);
    return 1 + full.ships / 2.0 + full.units;
}

Bent bentOf(const View& view) {
    const Leader* ruler = view.state().leaders.find(view.state().kingdoms[view.viewer()].ruler);
    return ruler ? ruler->bent : Bent::Plain;
}

bool keepsItsAim(const View& view) {
    const Campaign& state = view.state();
    const Kingdom& own = state.kingdoms[view.viewer()];
    if (!own.aim || state.status().years - own.aimSince >= yearsOfAnAim) return false;
    if (ownerOf(state, own.aim) == own.id)
        return own.aim == own.capital && !isAtWar(state, own.id) &&
               state.status().years - own.aimSince < yearsOfAnAim / 2;
    return isAtWar(state, own.id) ? atWar(state, own.id, ownerOf(state, own.aim))
                                  : !allied(state, own.id, ownerOf(state, own.aim));
}

/// Its own capital stands for no aim at all.
void chooseAim(const Council& council) {
    const View& view = council.view;
    const Campaign& state = view.state();
    const KingdomId own = view.viewer();
    const TribanId capital = state.kingdoms[own].capital;
    const bool trader = isTrader(state, own);
    const bool warring = isAtWar(state, own);
    const Distances bySea(view.world().map, landsOf(state, own), {});
    std::vector<Mission> aims{{action::Decree{own, capital},
                               warring ? -9 : restWorth * (trader ? 1.5 : 1), Motive::Wait,
                               capital}};
    for (const Triban& land : view.world().map) {
        const KingdomId owner = ownerOf(state, land.id);
        if (!land.isLand() || allied(state, own, owner) || (warring && !atWar(state, own, owner)))
            continue;
        const bool borders = std::ranges::any_of(
            land.shores, [&](TribanId next) { return ownerOf(state, next) == own; });
        const int steps =
            land.harbour && mainFleetOf(view) ? bySea[land.harbour] + 1 : Distances::unreachable;
        if (!borders && steps > farthest) continue;
        double worth =
            outlookOf(view, {}).greed * prizeOf(view, land.id) - (borders ? 0 : perSeaStep * steps);
        if (owner)
            worth += std::clamp(mightOf(view, own) / mightOf(view, owner) - 1, -1.0, 0.7) * 1.5 -
                     perFriendship * (Relation::war - 3 - scoreOf(state, own, owner));
        else
            worth -= trader ? 2 : 1;
        aims.push_back(
            {action::Decree{own, land.id}, worth,
             trader && view.world().map[land.id].port ? Motive::SeizeTrade : Motive::Conquer,
             land.id});
    }
    council.choose(std::move(aims), {.kingdom = own});
}

Wish wishToward(const View& view, const Relation& relation, KingdomId other) {
    const Campaign& state = view.state();
    const KingdomId own = view.viewer();
    const bool coveted = ownerOf(state, state.kingdoms[own].aim) == other;
    if (relation.score == Relation::war) {
        const int ahead = relation.kingdom == own ? relation.tribansAhead : -relation.tribansAhead;
        const bool winning = ahead >= 0 && mightOf(view, own) > 0.8 * mightOf(view, other) &&
                             bentOf(view) != Bent::Peaceable;
        return winning && relation.campaigns < yearsOfAnAim / 2 ? Wish::War : Wish::Peace;
    }
    if (isAtWar(state, own)) return relation.score >= Relation::war - 1 ? Wish::Peace : Wish::None;
    if (coveted) return Wish::War;
    return mightOf(view, other) > mightOf(view, own) && relation.score >= Relation::war - 1
               ? Wish::Peace
               : Wish::None;
}

void instructPolitician(const Council& council) {
    const KingdomId own = council.view.viewer();
    std::vector<action::Instruct> instructions;
    for (const Relation& relation : council.view.state().relations) {
        if (!relation.met || (relation.kingdom != own && relation.other != own)) continue;
        const KingdomId other = relation.kingdom == own ? relation.other : relation.kingdom;
        if (const Wish wish = wishToward(council.view, relation, other);
            wish != relation.wishOf(own))
            instructions.push_back({own, other, wish});
    }
    for (const action::Instruct& instruction : instructions) council.act(instruction);
}

/// The administrator spends only what he has above being exceptional.
void spend(const Council& council) {
    const View& view = council.view;
    const Rules& rules = view.world().rules;
    const KingdomId own = view.viewer();
    const Leader* administrator = officerOf(view.state(), own, Office::Administrator);
    if (const int cards = administrator ? (administrator->score - rules.court.exceptional) /
                                              rules.trade.pointsPerCard
                                        : 0;
        cards > 0)
        council.act(action::BuyCards{own, cards});
    const int cards =
        std::min(view.state().kingdoms[own].bank - reserve, 2 * rules.armies.fieldStrength);
    if (!isAtWar(view.state(), own) || cards <= 0) return;
    const action::Hire both{own, cards - cards / 2, cards / 2};
    council.act(mainFleetOf(view) && council.allows(both) ? both : action::Hire{own, cards});
}

} // namespace

void govern(const Council& council) {
    const Campaign& state = council.view.state();
    if (state.now().season != Season::Spring || state.status().move != 1) return;
    if (!keepsItsAim(council.view)) chooseAim(council);
    instructPolitician(council);
    spend(council);
}

} // namespace periplus
