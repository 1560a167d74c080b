#include "core/chronicle/tray.h"

#include "core/campaign/sea/beach.h"
#include "core/campaign/sea/sailing.h"
#include "core/chronicle/words.h"

namespace periplus {

Thrown<Compass> throwWind(const Rules& rules, WindAxis axis, Dice& dice) {
    const Compass from = rollWind(rules.wind, axis, dice);
    return {from, fmt::format("The wind blows from the {}.", nameOf(from))};
}

Thrown<Toll> throwStorms(const Rules& rules, Exposure exposure, int moves, Dice& dice) {
    const Exposure start = exposure;
    for (int move = 0; move < moves; ++move) {
        const Storm storm = rollStorm(rules.storm, exposure, dice);
        exposure.ships -= storm.ships;
        exposure.units -= storm.units;
    }
    const Toll toll{start.ships - exposure.ships, start.units - exposure.units};
    return {toll, fmt::format("The fleet loses {}{}.", shipsText(toll.ships),
                              start.units > 0 ? ", and the army " + unitsText(toll.units) : "")};
}

Thrown<Toll> throwWinter(const Rules& rules, int ships, bool withArmy, Dice& dice) {
    int lost = 0;
    int drivenOff = 0;
    for (const int group : beachGroups(rules.beach, ships)) {
        const BeachFate fate = winterOnBeach(rules.beach, withArmy, dice);
        if (fate == BeachFate::Destroyed) lost += group;
        if (fate == BeachFate::DrivenOff) drivenOff += group;
    }
    return {{lost},
            fmt::format("The fleet loses {}{}.", shipsText(lost),
                        drivenOff > 0
                            ? fmt::format(", and {} must beach elsewhere", shipsText(drivenOff))
                            : "")};
}

Thrown<Tally> throwSeaBattle(const Rules& rules, const Navies& navies, Dice& dice) {
    const Tally tally = rollSeaBattle(rules.seaBattle, navies, dice);
    if (tally.verdict == Verdict::Delay) return {tally, "A delay: there is no battle."};
    std::string_view verdict = "A draw";
    if (const auto winner = winnerOf(tally.verdict))
        verdict = *winner == 0 ? "The attacker wins" : "The defender wins";
    return {tally, fmt::format("{}. The attacker loses {}, and the defender {}.", verdict,
                               shipsText(tally.lost[0]), shipsText(tally.lost[1]))};
}

} // namespace periplus
