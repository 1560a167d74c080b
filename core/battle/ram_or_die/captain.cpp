// The scripted commander. It rams when the odds pay, and otherwise closes in a line whose ships
// cover each other's flanks.

#include "core/battle/commander.h"
#include "core/battle/ram_or_die/battle.h"

#include <bit>
#include <cmath>
#include <tuple>

namespace periplus::battle::ram_or_die {
namespace {

// Worths, in enemy ships. The figures were found by playing mirrored battles.
constexpr double perHex = 0.046;    ///< nearer the enemy
constexpr double bowOn = 0.049;     ///< for each hex that a step ahead would gain
constexpr double abreast = 0.005;   ///< for each friend or shore alongside
constexpr double outOfReach = 0.26; ///< where no enemy can even board it next turn
constexpr double standOff = 6.1;    ///< hexes, nearer than which it gains nothing by closing
constexpr double flanking = 0.018;  ///< of a place with a run at an enemy's side
constexpr double leastGain = 0.037; ///< for which it will attack, over its best move
constexpr double leastBoarding = 0.09;
constexpr double caution = 1.2;     ///< how much of the enemy's best ram it fears
constexpr double exposure = 0.12;   ///< the same, for where its own ram would leave it
constexpr double scarcity = 0.33;   ///< how much dearer its ships are when they are the fewer
constexpr double outnumbered = 1.5; ///< at which it waits to be attacked
constexpr double hopeless = 2.2;    ///< standard deviations behind, at which it breaks off
constexpr int patientTurns = 3;     ///< of quiet, after which it forces a fight that it needs

class Captain final : public Commander {
public:
    explicit Captain(const Battle& battle) : lanes_(battle.rules(), battle.field().board(), true) {
        const Board& board = battle.field().board();
        shores_.resize(board.cells());
        for (const Cell cell : board.passable())
            for (int way = 0; way < directions; ++way)
                if (!board.isPassable(cell + board.step(way))) shores_[cell] |= 1U << way;
        for (const Crew attacker : valuesOf<Crew>()) {
            for (const Crew target : valuesOf<Crew>()) {
                auto& row = odds_[index(attacker)][index(target)];
                for (const Aspect aspect : valuesOf<Aspect>())
                    row[index(aspect)] = oddsOf(battle.rules(), attacker, target, aspect);
                row.back() = oddsOf(battle.rules(), attacker, target, std::nullopt);
            }
        }
    }

    /// Once it has bled and is far the weaker, the rest are worth saving.
    bool wouldConcede(const Fight& fight) const override {
        const auto& battle = static_cast<const Battle&>(fight);
        const int side = fight.field().mover;
        const double own = strengthOf(battle, side);
        const double enemy = strengthOf(battle, 1 - side);
        // Each fight is much like a coin's toss, so luck can make up about the root of their
        // number.
        return fight.shareLost(side) >= std::max(0.25, fight.shareLost(1 - side)) &&
               enemy - own > hopeless * std::sqrt(own + enemy);
    }

private:
    static constexpr int boarding = 3; ///< after the aspects, in a row of odds

    template <class E>
    static int index(E value) {
        return static_cast<int>(value);
    }

    static double strengthOf(const Battle& battle, int side) {
        double strength = 0;
        for (int unit = battle.field().first(side); unit < battle.field().last(side); ++unit)
            if (battle.field()[unit].isActive())
                strength += battle.crewOf(unit) == Crew::Expert ? 1.7 : 1;
        return strength;
    }

    void orderUnits(const Helm& helm) override {
        const auto& battle = static_cast<const Battle&>(helm.fight());
        assess(battle);
        if (battle.bound().phase == Bound::Boarding) return chooseBoardings(battle, helm);
        const Field& field = battle.field();
        toEnemy_.measure(field, 1 - field.mover);
        frontToBack(field, toEnemy_, units_);

        // Ships that must back away from hulks can do so only if those behind them go first.
        if (toEnemy_[field[units_.front()].cell] >= Approach::barred) std::ranges::reverse(units_);
        const auto stays = [&](int unit) {
            return battle.ship(unit).moved || isInReserve(battle, unit);
        };
        if (std::ranges::all_of(units_, stays)) return;
        markThreats(battle);
        markCover(field);
        for (const int unit : units_) {
            if (stays(unit)) continue;
            toggleCover(field, unit);
            const Order order = bestMove(battle, unit);
            if (order.isAttack()) claim(battle, order);
            if (order != Order{OrderKind::Move, unit, field[unit].cell, field[unit].facing})
                helm.give(order);
            toggleCover(field, unit);
        }
    }

    /// Out of reach of the enemy, and waiting for him, or for friends to clear the hulks, or in a
    /// queue.
    bool isInReserve(const Battle& battle, int unit) const {
        const Field& field = battle.field();
        const int away = toEnemy_[field[unit].cell];
        const Cell ahead = field[unit].cell + field.board().step(field[unit].facing);
        if (waits_)
            return away % Approach::barred > battle.rules().points + 1 ||
                   (away >= Approach::barred && toEnemy_[ahead] < away);
        if (away > Approach::barred + battle.rules().points && toEnemy_[ahead] < away &&
            toEnemy_[field[units_.back()].cell] <= Approach::barred + battle.rules().points)
            return true;
        return away % Approach::barred >= battle.rules().points &&
               field.enemyAt(ahead, 1 - field.mover) >= 0 && toEnemy_[ahead] <= away;
    }

    /// The fewer its ships, the more each is worth.
    void assess(const Battle& battle) {
        const Field& field = battle.field();
        const int side = field.mover;
        const double ratio = static_cast<double>(field.activeOf(1 - side)) / field.activeOf(side);
        ownWorth_ = 1 + scarcity * (std::clamp(ratio, 0.5, 2.0) - 1);
        const bool ahead = battle.shareLost(side) < battle.shareLost(1 - side);
        const int overdue = battle.quietTurns() - (ratio >= outnumbered ? 2 : 1) * patientTurns;
        haste_ = ahead || overdue < 0 ? 0 : std::min(1.0, (overdue + 1) / 2.0);
        // A fleet that came with far more ships presses on regardless, since even trades win it the
        // day.
        const auto came = [&](int of) { return field.last(of) - field.first(of); };
        if (came(side) >= outnumbered * came(1 - side)) haste_ = 1;
        waits_ = ratio >= outnumbered && haste_ == 0;
        standing_.assign(field.size(), 1);
        for (int unit = field.first(side); unit < field.last(side); ++unit)
            if (const std::optional<Order> declared = battle.intentOf(unit))
                claim(battle, *declared);
    }

    const Prospect& oddsFor(const Battle& battle, const Order& attack) const {
        const int how = attack.kind == OrderKind::Board
                            ? boarding
                            : index(aspectOf(attack.facing, battle.field()[attack.target].facing));
        return odds_[index(battle.crewOf(attack.unit))][index(battle.crewOf(attack.target))][how];
    }

    double gainOf(const Prospect& odds) const { return odds.wins() - ownWorth_ * odds.loses(); }

    void claim(const Battle& battle, const Order& ram) {
        standing_[ram.target] *= 1 - oddsFor(battle, ram).sinks;
    }

    /// Our own ships are about to move, so they are not counted on to block a run.
    void markThreats(const Battle& battle) {
        const Field& field = battle.field();
        const Board& board = field.board();
        const int side = field.mover;
        for (auto& ofCrew : threats_) ofCrew.assign(board.cells(), 0);
        openings_.assign(board.cells(), 0);
        if (haste_ == 1 || toEnemy_[field[units_.front()].cell] > 2 * battle.rules().points) return;
        const auto isOpen = [&](Cell cell) {
            return field.isFree(cell) || field.enemyAt(cell, 1 - side) >= 0;
        };
        for (int enemy = field.first(1 - side); enemy < field.last(1 - side); ++enemy) {
            if (!field[enemy].isActive()) continue;
            markOpenings(battle, enemy);
            const int crew = index(battle.crewOf(enemy));
            lanes_.forEachStop(field[enemy], isOpen, [&](Cell cell, int facing, bool mayRam) {
                if (mayRam) threats_[crew][cell + board.step(facing)] |= 1U << facing;
            });
        }
    }

    /// The places from which a ship could ram this one in the side, with or without one turn.
    void markOpenings(const Battle& battle, int enemy) {
        const Field& field = battle.field();
        const Rules& rules = battle.rules();
        for (const int side : {1, 2, 4, 5}) {
            const int heading = turned(field[enemy].facing, side);
            Cell cell = field[enemy].cell;
            for (int hexes = 1; hexes * rules.ahead <= rules.points; ++hexes) {
                cell -= field.board().step(heading);
                if (!field.isFree(cell) && field.enemyAt(cell, field[enemy].side) < 0) break;
                if (hexes < rules.run) continue;
                openings_[cell] |= 1U << heading;
                if (hexes * rules.ahead + rules.turn <= rules.points)
                    openings_[cell] |= 1U << turned(heading, 1) | 1U << turned(heading, -1);
            }
        }
    }

    /// The worst ram that could come. A ship in either of the last two hexes of a run shields it.
    double dangerAt(const Battle& battle, const Order& move) const {
        const Field& field = battle.field();
        const auto isClear = [&](Cell cell) {
            return field.isFree(cell) || field.occupant(cell) == move.unit;
        };
        double worst = 0;
        for (const Crew crew : {Crew::Ordinary, Crew::Expert}) {
            for (unsigned ways = threats_[index(crew)][move.cell]; ways != 0; ways &= ways - 1) {
                const int way = std::countr_zero(ways);
                const int step = field.board().step(way);
                if (!isClear(move.cell - step)) continue;
                if (!isClear(move.cell - 2 * step) &&
                    field.enemyAt(move.cell - 2 * step, field.mover) < 0)
                    continue;
                const Prospect& odds = odds_[index(crew)][index(battle.crewOf(move.unit))]
                                            [index(aspectOf(way, move.facing))];
                worst = std::max(worst, ownWorth_ * odds.wins() - odds.loses());
            }
        }
        return worst;
    }

    /// For each hex, the ways in which it has the shore or a friend beside it.
    void markCover(const Field& field) {
        cover_ = shores_;

        for (int unit = field.first(field.mover); unit < field.last(field.mover); ++unit)
            if (field[unit].onBoard) toggleCover(field, unit);
    }

    void toggleCover(const Field& field, int unit) {
        for (int way = 0; way < directions; ++way)
            cover_[field[unit].cell - field.board().step(way)] ^= 1U << way;
    }

    double coverAt(const Order& move) const {
        const unsigned bowAndStern = 0b1001U << move.facing % 3;
        static constexpr auto worths = [] {
            std::array<double, 1U << directions> all{};
            for (unsigned ways = 0; ways < all.size(); ++ways)
                all[ways] = abreast * std::popcount(ways);
            return all;
        }();
        return worths[cover_[move.cell] & ~bowAndStern];
    }

    /// Before its cover and its danger.
    double placeWorth(const Battle& battle, const Order& move) const {
        const Board& board = battle.field().board();
        const int away = toEnemy_[move.cell];
        const int ahead = toEnemy_[move.cell + board.step(move.facing)];
        const int gained = int{ahead < away} - int{ahead > away};
        // Behind a wall of hulks it stands back and faces them, so that every ship has room for a
        // run.
        if (away >= Approach::barred && haste_ > 0)
            return bowOn * gained -
                   perHex * std::abs(away - Approach::barred - battle.rules().points);
        const double wary = 1 - haste_;
        const double toGo = waits_ ? std::abs(away - toEnemy_[battle.field()[move.unit].cell])
                                   : std::max(wary * standOff, static_cast<double>(away));
        return bowOn * gained - perHex * toGo +
               wary * outOfReach * int{away > battle.rules().points + 1} +
               flanking * static_cast<int>(openings_[move.cell] >> move.facing & 1U);
    }

    /// A hulk is worth sinking only if it bars the way to a fight that must be forced.
    double ramWorth(const Battle& battle, const Order& ram) const {
        const Unit& target = battle.field()[ram.target];
        if (!target.isActive())
            return toEnemy_[ram.cell] >= Approach::barred && haste_ > 0 ? leastGain : -1;
        return standing_[ram.target] * gainOf(oddsFor(battle, ram)) + haste_ - leastGain -
               exposure * dangerAt(battle, ram);
    }

    Order bestMove(const Battle& battle, int unit) const {
        const Field& field = battle.field();
        Order best{OrderKind::Move, unit, field[unit].cell, field[unit].facing};
        Order bestRam;
        double bestWorth = -Approach::far;
        double bestGain = -Approach::far;
        double danger = 0;
        battle.forEachMove(unit, [&](const Order& order) {
            if (order.isAttack()) {
                if (const double gain = ramWorth(battle, order); gain > bestGain)
                    std::tie(bestGain, bestRam) = std::pair(gain, order);
                return;
            }
            const double worth = placeWorth(battle, order) + coverAt(order);
            if (worth <= bestWorth) return;
            const double feared = (1 - haste_) * caution * dangerAt(battle, order);
            if (worth - feared > bestWorth)
                std::tie(bestWorth, best, danger) = std::tuple(worth - feared, order, feared);
        });
        return bestGain > -danger ? bestRam : best;
    }

    void chooseBoardings(const Battle& battle, const Helm& helm) {
        const Field& field = battle.field();
        for (int unit = field.first(field.mover); unit < field.last(field.mover); ++unit) {
            battle.listOptions(unit, options_);
            const auto gain = [&](const Option& option) {
                return gainOf(oddsFor(battle, option.order));
            };
            const auto best = std::ranges::max_element(options_, {}, gain);
            if (best != options_.end() && gain(*best) > leastBoarding - haste_)
                helm.give(best->order);
        }
    }

    Rowing lanes_;
    std::array<std::array<std::array<Prospect, 4>, 2>, 2> odds_; ///< attacker, target, how

    Approach toEnemy_;
    std::array<std::vector<std::uint8_t>, 2> threats_; ///< by crew: a bit for each heading
    std::vector<std::uint8_t> openings_;               ///< a bit for each facing
    std::vector<std::uint8_t> shores_;                 ///< a bit for each way
    std::vector<std::uint8_t> cover_;
    std::vector<double> standing_; ///< the chance that each enemy outlives the rams declared so far
    std::vector<int> units_;
    std::vector<Option> options_;
    double ownWorth_ = 1;
    double haste_ = 0; ///< from 0 to 1, as a stalemate that it would not win draws near

    bool waits_ = false;
};

} // namespace

std::unique_ptr<Commander> Battle::makeCaptain() const {
    return std::make_unique<Captain>(*this);
}

} // namespace periplus::battle::ram_or_die
