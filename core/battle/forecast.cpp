#include "core/battle/forecast.h"

#include "core/dice/seeded_dice.h"

#include <future>

namespace periplus::battle {
namespace {

/// Keeps its commanders from run to run, so that they keep their working space.
class Duellists {
public:
    Duellists(const Fight& start, Agents agents)
        : start_(start),
          commanders_{makeCommander(agents[0], start), makeCommander(agents[1], start)} {}

    std::unique_ptr<Fight> play(std::int64_t seed, int run) {
        const std::int64_t drawn = std::int64_t{run} << 32U;
        SeededDice dice(seed, drawn);
        Stream choices(seed, Purpose::Choices, drawn);
        std::unique_ptr<Fight> fight = start_.clone();
        const Umpire umpire{dice};
        while (!fight->field().verdict)
            playPhase(*commanders_[fight->field().mover], {*fight, umpire, choices});
        return fight;
    }

private:
    const Fight& start_;
    std::array<std::unique_ptr<Commander>, 2> commanders_;
};

void count(const Fight& fight, BattleForecast& sums) {
    const Field& field = fight.field();
    const std::optional<int> winner = winnerOf(field.verdict.value_or(Verdict::Draw));
    ++sums.runs;
    ++(winner ? sums.wins[*winner] : sums.draws);
    for (const int side : {0, 1}) {
        sums.lost[side] += fight.lossesOf(side);
        sums.lostForGood[side] += fight.lossesOf(side);
        for (int unit = field.first(side); unit < field.last(side) && winner == side; ++unit)
            if (!field[unit].isActive() && !isLostForGood(field[unit].fate, true))
                --sums.lostForGood[side];
    }
}

} // namespace

std::unique_ptr<Fight> playOut(const Fight& start, Agents agents, std::int64_t seed, int run) {
    return Duellists(start, agents).play(seed, run);
}

BattleForecast forecast(const Fight& start, Agents agents, std::int64_t seed, int runs, int threads,
                        const std::atomic<bool>* stop) {
    std::atomic<int> next = 0;
    const auto work = [&] {
        BattleForecast sums;
        Duellists duellists(start, agents);
        for (int run = 0; (run = next++) < runs && !(stop && *stop);)
            count(*duellists.play(seed, run), sums);
        return sums;
    };
    std::vector<std::future<BattleForecast>> helpers;
    for (int thread = 1; thread < threads; ++thread)
        helpers.push_back(std::async(std::launch::async, work));
    BattleForecast total = work();
    for (auto& helper : helpers) {
        const BattleForecast part = helper.get();
        total.runs += part.runs;
        total.draws += part.draws;
        for (const int side : {0, 1}) {
            total.wins[side] += part.wins[side];
            total.lost[side] += part.lost[side];
            total.lostForGood[side] += part.lostForGood[side];
        }
    }
    return total;
}

} // namespace periplus::battle
