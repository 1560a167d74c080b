#include "core/campaign/sea/battle.h"

#include "core/base/algorithm.h"
#include "core/campaign/forces.h"
#include "core/campaign/land/order_of_battle.h"
#include "core/campaign/roster.h"

namespace periplus {
namespace {

BattleResult resultOf(const action::Resolve& resolve) {
    BattleResult result{resolve.result, {}, {resolve.firstLeader, resolve.secondLeader}};
    for (const ShipId ship : resolve.sunk) result.units[ship.value] = UnitFate::Sunk;
    for (const ShipId ship : resolve.burnt) result.units[ship.value] = UnitFate::Burnt;
    for (const ShipId ship : resolve.captured) result.units[ship.value] = UnitFate::Captured;
    return result;
}

MaybeObjection objectionToLosses(std::array<int, 2> present, const Tally& tally) {
    using enum Objection;
    for (const int side : {0, 1}) {
        const int lost = tally.lost[side];
        const int ships = present[side];
        if (lost < 0) return BadNumber;
        if (lost > ships) return TooManyLosses;
        if (lost > 0 && tally.verdict == Verdict::Delay) return LossesInDelay;
        if (lost == ships && winnerOf(tally.verdict) == side) return WinnerHasNothing;
    }
    return {};
}

void applyTally(const Turn& turn, const Engagement& battle, const Tally& tally) {
    BattleResult result{tally.verdict};
    for (const int side : {0, 1})
        for (const ShipId ship : drawShips(turn, battle.sides[side].fleets, tally.lost[side]))
            result.units[ship.value] = UnitFate::Sunk;
    applyResult(turn, battle, result);
}

} // namespace

std::optional<Engagement> waitingBattle(const Campaign& state) {
    if (state.status().phase != Phase::Battles) return std::nullopt;
    std::optional<Engagement> engagement = nextEngagement(state);
    return engagement && engagement->catchesConvoy() ? std::nullopt : engagement;
}

Navies naviesOf(const Rules& rules, const Campaign& state, const Engagement& engagement) {
    const auto navyOf = [&](const Side& side) {
        return Navy{side.ships, rankOf(rules, state, side.leader)};
    };
    return {navyOf(engagement.sides[0]), navyOf(engagement.sides[1])};
}

std::vector<Factor> factorsOf(const SeaBattleRules& rules, const Navies& navies) {
    return {{FactorKind::AttackerShips, navyValue(rules, navies[0].ships, Rank::None)},
            {FactorKind::AttackerLeader, rules.leaderValue[navies[0].leader]},
            {FactorKind::DefenderShips, navyValue(rules, navies[1].ships, Rank::None)},
            {FactorKind::DefenderLeader, rules.leaderValue[navies[1].leader]}};
}

MaybeObjection examine(const World& world, const Campaign& state, const action::Fight&) {
    return waitingBattle(state) || waitingFieldBattle(world.rules, state) ? MaybeObjection()
                                                                          : Objection::NoBattle;
}

void perform(const Turn& turn, const action::Fight&) {
    if (const std::optional<FieldBattle> field = waitingFieldBattle(turn.rules(), turn.state)) {
        turn.rollFor({});
        return periplus::applyTally(turn, *field,
                                    rollLandBattle(turn.rules(),
                                                   combatantsOf(turn.rules(), turn.state, *field),
                                                   turn.dice));
    }
    const std::optional<Engagement> battle = waitingBattle(turn.state);
    if (!battle) return;
    turn.rollFor(battle->sides[0].fleets.front());
    const Navies navies = naviesOf(turn.rules(), turn.state, *battle);
    applyTally(turn, *battle, rollSeaBattle(turn.rules().seaBattle, navies, turn.dice));
}

MaybeObjection examine(const World& world, const Campaign& state, const action::Resolve& resolve) {
    const int ships = countOf(resolve.sunk) + countOf(resolve.burnt) + countOf(resolve.captured);
    if (const std::optional<FieldBattle> field = waitingFieldBattle(world.rules, state))
        return ships > 0
                   ? Objection::ShipNotInFleet
                   : objectionToDead(world.rules, state, *field, resolve.result, resolve.dead);
    const std::optional<Engagement> battle = waitingBattle(state);
    if (!battle) return Objection::NoBattle;
    const BattleResult result = resultOf(resolve);
    Tally tally{result.verdict};
    for (const int side : {0, 1})
        for (const FleetId fleet : battle->sides[side].fleets)
            for (const ShipId ship : state.fleets[fleet].ships)
                if (result.fateOf(ship.value) != UnitFate::Survived) ++tally.lost[side];
    if (tally.lost[0] + tally.lost[1] != ships || !resolve.dead.empty())
        return Objection::ShipNotInFleet;
    return objectionToLosses({battle->sides[0].ships, battle->sides[1].ships}, tally);
}

void perform(const Turn& turn, const action::Resolve& resolve) {
    if (const std::optional<FieldBattle> field = waitingFieldBattle(turn.rules(), turn.state))
        return applyDead(turn, *field, resolve.result, resolve.dead,
                         {resolve.firstLeader, resolve.secondLeader});
    if (const std::optional<Engagement> battle = waitingBattle(turn.state))
        applyResult(turn, *battle, resultOf(resolve));
}

MaybeObjection examine(const World& world, const Campaign& state, const action::Settle& settle) {
    const Tally tally{settle.result, {settle.firstLost, settle.secondLost}};
    if (const std::optional<FieldBattle> field = waitingFieldBattle(world.rules, state))
        return objectionToLosses({field->sides[0].units, field->sides[1].units}, tally);
    const std::optional<Engagement> battle = waitingBattle(state);
    return battle ? objectionToLosses({battle->sides[0].ships, battle->sides[1].ships}, tally)
                  : Objection::NoBattle;
}

void perform(const Turn& turn, const action::Settle& settle) {
    const Tally tally{settle.result, {settle.firstLost, settle.secondLost}};
    if (const std::optional<FieldBattle> field = waitingFieldBattle(turn.rules(), turn.state))
        return periplus::applyTally(turn, *field, tally);
    if (const std::optional<Engagement> battle = waitingBattle(turn.state))
        applyTally(turn, *battle, tally);
}

} // namespace periplus
