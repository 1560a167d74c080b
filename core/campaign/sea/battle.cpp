#include "core/campaign/sea/battle.h"

#include "core/campaign/forces.h"
#include "core/campaign/roster.h"

namespace periplus {
namespace {

std::optional<Engagement> waitingBattle(const Campaign& state) {
    if (state.status().phase != Phase::Battles) return std::nullopt;
    std::optional<Engagement> engagement = nextEngagement(state);
    return engagement && engagement->catchesConvoy() ? std::nullopt : engagement;
}

void applyTally(const Turn& turn, const Engagement& battle, const Tally& tally) {
    BattleResult result{tally.verdict};
    for (const int side : {0, 1})
        for (const ShipId ship : drawShips(turn, battle.sides[side].fleets, tally.lost[side]))
            result.units[ship.value] = UnitFate::Sunk;
    applyResult(turn, battle, result);
}

} // namespace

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

MaybeObjection examine(const World&, const Campaign& state, const action::Fight&) {
    return waitingBattle(state) ? MaybeObjection() : Objection::NoBattle;
}

void perform(const Turn& turn, const action::Fight&) {
    const std::optional<Engagement> battle = waitingBattle(turn.state);
    if (!battle) return;
    turn.rollFor(battle->sides[0].fleets.front());
    const Navies navies = naviesOf(turn.rules(), turn.state, *battle);
    applyTally(turn, *battle, rollSeaBattle(turn.rules().seaBattle, navies, turn.dice));
}

MaybeObjection examine(const World&, const Campaign& state, const action::Settle& settle) {
    using enum Objection;
    const std::optional<Engagement> battle = waitingBattle(state);
    if (!battle) return NoBattle;
    const std::array lost{settle.firstLost, settle.secondLost};
    for (const int side : {0, 1}) {
        const int ships = battle->sides[side].ships;
        if (lost[side] < 0) return BadNumber;
        if (lost[side] > ships) return TooManyLosses;
        if (lost[side] > 0 && settle.result == Verdict::Delay) return LossesInDelay;
        if (lost[side] == ships && winnerOf(settle.result) == side) return WinnerHasNothing;
    }
    return {};
}

void perform(const Turn& turn, const action::Settle& settle) {
    if (const std::optional<Engagement> battle = waitingBattle(turn.state))
        applyTally(turn, *battle, {settle.result, {settle.firstLost, settle.secondLost}});
}

} // namespace periplus
