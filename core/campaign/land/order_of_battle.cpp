#include "core/campaign/land/order_of_battle.h"

#include "core/base/algorithm.h"
#include "core/campaign/leaders.h"

#include <numeric>
#include <span>

namespace periplus {
namespace {

int figuresIn(const std::vector<Contingent>& units) {
    int figures = 0;
    for (const Contingent& unit : units) figures += unit.levy.figures;
    return figures;
}

/// One unit for each average unit's worth of figures, the worst hit first. Militia cost no army
/// anything.
void loseUnits(const std::vector<Contingent>& units, std::span<const int> dead, int stillDead,
               int most, UnitLosses& losses) {
    std::vector<int> order(units.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, [&](int a, int b) {
        return dead[a] * units[b].levy.figures > dead[b] * units[a].levy.figures;
    });
    const int figures = figuresIn(units);
    order.resize((2 * stillDead * countOf(units) + figures) / (2 * figures));
    for (const int unit : order)
        if (units[unit].army && most-- > 0) ++losses[units[unit].army];
}

} // namespace

std::vector<Contingent> orderOfBattle(const Rules& rules, const Campaign& state, const Host& host) {
    const TroopRules& troops = rules.troops;
    const Turnout turnout = turnoutOf(rules, host);
    std::vector<Contingent> units;
    std::map<KingdomId, int> raised;
    for (const ArmyId id : host.armies) {
        const Army& army = state.armies[id];
        const auto own = troops.lists.find(state.kingdoms[army.kingdom].troops);
        const std::vector<Levy>& list =
            own != troops.lists.end() ? own->second : troops.lists.at(troops.usual);
        for (int unit = 0; unit < army.units && countOf(units) < turnout.regulars; ++unit)
            units.push_back({army.kingdom, id, list[raised[army.kingdom]++ % countOf(list)]});
    }
    units.insert(units.end(), turnout.militia, {host.kingdom, {}, troops.militia});
    return units;
}

MaybeObjection objectionToDead(const Rules& rules, const Campaign& state, const FieldBattle& battle,
                               Verdict verdict, const std::vector<int>& dead) {
    std::size_t next = 0;
    for (const int side : {0, 1}) {
        int left = 0;
        for (const Contingent& unit : orderOfBattle(rules, state, battle.sides[side])) {
            if (next == dead.size()) return Objection::NotEveryUnit;
            const int lost = dead[next++];
            if (lost < 0) return Objection::BadNumber;
            if (lost > unit.levy.figures) return Objection::TooManyLosses;
            if (lost > 0 && verdict == Verdict::Delay) return Objection::LossesInDelay;
            left += unit.levy.figures - lost;
        }
        if (left == 0 && winnerOf(verdict) == side) return Objection::WinnerHasNothing;
    }
    return next == dead.size() ? MaybeObjection() : Objection::NotEveryUnit;
}

void applyDead(const Turn& turn, const FieldBattle& battle, Verdict verdict,
               const std::vector<int>& dead, std::array<std::optional<AdmiralFate>, 2> leaders) {
    UnitLosses losses;
    std::vector<Event> counts;
    std::span<const int> rest = dead;
    for (const int side : {0, 1}) {
        const Host& host = battle.sides[side];
        const std::vector<Contingent> units = orderOfBattle(turn.rules(), turn.state, host);
        const std::span<const int> own = rest.first(units.size());
        rest = rest.subspan(units.size());
        const bool won = winnerOf(verdict) == side;
        const int fallen = std::accumulate(own.begin(), own.end(), 0);
        const int back = turn.rules().troops.recovery.of(fallen, won);
        loseUnits(units, own, fallen - back, host.units - int{won}, losses);
        if (fallen > 0)
            counts.push_back({.kind = LandEvent::Recovered,
                              .kingdom = host.kingdom,
                              .rival = battle.sides[1 - side].kingdom,
                              .place = battle.land,
                              .strength = back,
                              .number = fallen});
    }
    applyLosses(turn, battle, verdict, losses, counts);
    for (const int side : {0, 1}) {
        const LeaderId leader = battle.sides[side].leader;
        if (!turn.state.leaders.find(leader)) continue;
        if (leaders[side] == AdmiralFate::Killed) {
            turn.tell({.kind = CommandEvent::LeaderKilled,
                       .kingdom = battle.sides[side].kingdom,
                       .leader = leader,
                       .place = battle.land});
            endLeader(turn.state, leader, LeaderFate::Killed);
        } else if (leaders[side] == AdmiralFate::Captured && winnerOf(verdict) != side) {
            takePrisoner(turn, leader, battle.sides[1 - side].kingdom);
        }
    }
}

} // namespace periplus
