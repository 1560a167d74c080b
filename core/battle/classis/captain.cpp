// The scripted commander. It prices every move of every ship against running straight on, and
// spends its initiative points where they buy the most.

#include "core/base/algorithm.h"
#include "core/battle/classis/battle.h"
#include "core/battle/commander.h"

#include <span>

namespace periplus::battle::classis {
namespace {

// Worths, in CF. The figures were found by playing mirrored battles.
constexpr double perHex = 0.065;   ///< nearer the enemy
constexpr double bowOn = 0.33;     ///< for each hex that a step ahead would gain
constexpr double abreast = 0.02;   ///< for each friend alongside
constexpr double contact = 0.015;  ///< of ending beside an enemy, to grapple him
constexpr double outmatch = 0.1;   ///< how much of that boarding it counts on
constexpr double eagerness = 0.06; ///< of any ram
constexpr double caution = 0.12;   ///< how much of the enemy's next ram it fears
constexpr double lateCaution =
    0.03;                      ///< the same in a turn's second bound, when it may move again first
constexpr double deepest = 9;  ///< hexes that the wedge's wings may lie back
constexpr double lining = 0.1; ///< of a place from which it could run straight into a flank
constexpr double alongside = 0.55;  ///< what is left of that fear if he can be grappled first
constexpr double pinning = 0.2;     ///< of stopping an enemy's next ram by grappling him
constexpr double freedom = 2.5;     ///< of its own next ram, which grappling gives up
constexpr double grapple = 0.1;     ///< of any grapple, which costs no points to keep up
constexpr double ownAdmiral = 0.28; ///< as a share of the fleet's CF, on top of his ship's
constexpr double enemyAdmiral = 0.13;
constexpr double roundsOfMelee = 10; ///< that it expects a boarding to be left alone for
constexpr double thrift = 0.85;      ///< how much of the going price of a point it asks
constexpr double perPoint = 0.008;   ///< the least that it asks
constexpr double sweep = 2.7;        ///< hexes back for each hex out from the point of its wedge
constexpr int likelyPoints = 2;      ///< that either side would spend on one ram
constexpr int patientTurns = 2;      ///< of quiet, after which it forces a fight that it needs

class Captain final : public Commander {
public:
    explicit Captain(const Battle& battle) : shot_(oddsOfShot(battle.rules()).burns) {
        const Field& field = battle.field();
        for (int unit = 0; unit < field.size(); ++unit) {
            fleets_[field[unit].side] += battle.cfOf(unit);
            factors_ = std::max(
                factors_,
                rammingFactor(battle.rules(), battle.cfOf(unit), Aspect::Side, directions) + 1);
        }
        for (int ours = 0; ours < factors_; ++ours)
            for (int theirs = 0; theirs < factors_; ++theirs)
                odds_.push_back({oddsOfRam(battle.rules(), ours, theirs, Aspect::Bow),
                                 oddsOfRam(battle.rules(), ours, theirs, Aspect::Side),
                                 oddsOfBoarding(battle.rules(), ours, theirs)});
    }

    /// A fleet that is far the weaker and has begun to lose ships would only lose more.
    bool wouldConcede(const Fight& fight) const override {
        const auto& battle = static_cast<const Battle&>(fight);
        const int side = fight.field().mover;
        std::array<int, 2> left{};
        for (int unit = 0; unit < fight.field().size(); ++unit)
            if (fight.field()[unit].isActive()) left[fight.field()[unit].side] += battle.cfOf(unit);
        return fight.shareLost(side) >= 0.2 && left[side] < 0.3 * left[1 - side];
    }

private:
    struct Odds {
        Prospect bowToBow;
        Prospect flank;
        Prospect boarding;
    };

    struct Plan {
        Option option;
        double gain = 0; ///< over being left alone
    };

    const Odds& odds(int ours, int theirs) const {
        return odds_[std::min(ours, factors_ - 1) * factors_ + std::min(theirs, factors_ - 1)];
    }

    double meleeWorth(int unit, int ours, int enemy, int theirs) const {
        const Prospect& round = odds(ours, theirs).boarding;
        const double decisive = round.captures + round.isCaptured;
        const double rounds = decisive > 0 ? std::min(roundsOfMelee, 1 / decisive) : 0;
        return rounds * (round.captures * worths_[enemy] - round.isCaptured * worths_[unit]);
    }

    /// To the rammer's side.
    double ramWorth(const Battle& battle, int lead, int target, Aspect aspect, int supports) const {
        const int cf = battle.cfOf(lead);
        const Odds& table =
            odds(rammingFactor(battle.rules(), cf, aspect, supports), battle.cfOf(target));
        const Prospect& ram = aspect == Aspect::Bow ? table.bowToBow : table.flank;
        return ram.sinks * worths_[target] - ram.isSunk * worths_[lead] +
               (1 - ram.sinks - ram.isSunk) * meleeWorth(lead,
                                                         cf + supports * battle.rules().support,
                                                         target, battle.cfOf(target));
    }

    /// What this ship adds to any rams already declared on the target.
    double addedRamWorth(const Battle& battle, const Order& order) const {
        const Field& field = battle.field();
        if (!field[order.target].isActive()) return 0;
        const Units others = battle.rammersOf(order.target);
        const auto led = [&](int lead, int facing, int supports) {
            return ramWorth(battle, lead, order.target,
                            aspectOf(facing, field[order.target].facing), supports);
        };
        double with = led(order.unit, order.facing, countOf(others));
        double without = others.empty() ? 0 : -Approach::far;
        for (const int other : others) {
            with = std::max(with, led(other, field[other].facing, countOf(others)));
            without = std::max(without, led(other, field[other].facing, countOf(others) - 1));
        }
        return with - without;
    }

    /// For each hex and heading, the strongest enemy that could arrive. Our own ships are about to
    /// move, so they are not counted on to block.
    void markThreats(const Battle& battle) {
        const Field& field = battle.field();
        const Board& board = field.board();
        const int side = field.mover;
        std::array<std::int16_t, directions> none{};
        none.fill(Field::nobody);
        threats_.assign(board.cells(), none);

        for (int enemy = field.first(1 - side); enemy < field.last(1 - side); ++enemy) {
            if (!field[enemy].isActive() || !battle.lockedWith(enemy).empty()) continue;
            const int full = battle.typeOf(enemy).move;
            for (const auto& [hexes, turn] :
                 {std::pair(full, 0), {full, -1}, {full, 1}, {full - 1, -1}, {full - 1, 1}}) {
                Cell cell = field[enemy].cell;
                for (int gone = 0; gone < hexes; ++gone) {
                    const int heading = turned(field[enemy].facing, gone >= hexes / 2 ? turn : 0);
                    cell += board.step(heading);
                    if (!field.isFree(cell) && field.enemyAt(cell, 1 - side) < 0) break;
                    std::int16_t& worst = threats_[cell][heading];
                    if (worst < 0 || battle.cfOf(enemy) > battle.cfOf(worst))
                        worst = static_cast<std::int16_t>(enemy);
                }
            }
        }
    }

    double dangerAt(const Battle& battle, int unit, Cell cell, int facing) const {
        const Field& field = battle.field();
        double worst = 0;
        for (int heading = 0; heading < directions; ++heading) {
            const int enemy = threats_[cell][heading];
            const int behind =
                enemy < 0 ? enemy : field.occupant(cell - field.board().step(heading));
            if (enemy < 0 || (behind >= 0 && behind != enemy && behind != unit)) continue;
            const double shooting = battle.typeOf(enemy).shoots ? shot_ * worths_[unit] : 0;
            const double share = behind == enemy ? alongside : 1;
            worst = std::max(worst, share * (shooting + ramWorth(battle, enemy, unit,
                                                                 aspectOf(heading, facing), 0)));
        }
        return worst;
    }

    /// The best ram that a ship could make in its next move, if nothing else moved.
    double nextRamWorth(const Battle& battle, int unit) {
        trials_.clear();
        battle.addMoves(unit, trials_);
        double best = 0;
        for (const auto& [order, cost, strains] : trials_)
            if (order.isAttack() && battle.field()[order.target].isActive() && cost <= likelyPoints)
                best = std::max(
                    best, ramWorth(battle, unit, order.target,
                                   aspectOf(order.facing, battle.field()[order.target].facing), 0));
        return best;
    }

    /// Of the best enemy that the ship could grapple from there.
    double contactWorth(const Battle& battle, const Order& order) const {
        const Field& field = battle.field();
        if (toEnemy_[order.cell] > 1) return 0;
        double best = -Approach::far;
        for (int way = 0; way < directions; ++way) {
            const int enemy = field.enemyAt(order.cell + field.board().step(way), field.mover);
            if (enemy < 0) continue;
            best =
                std::max(best, contact + outmatch * meleeWorth(order.unit, battle.cfOf(order.unit),
                                                               enemy, battle.cfOf(enemy)));
        }
        return best;
    }

    /// Of the ram that it would make by running straight on from there, if nothing else moved.
    double nextRunWorth(const Battle& battle, const Order& order) const {
        const Field& field = battle.field();
        Cell cell = order.cell;
        for (int left = battle.typeOf(order.unit).move; left > 0; --left) {
            cell += field.board().step(order.facing);
            if (field.isFree(cell)) continue;
            const int target = field.enemyAt(cell, field.mover);
            return target < 0 ? 0
                              : ramWorth(battle, order.unit, target,
                                         aspectOf(order.facing, field[target].facing), 0);
        }
        return 0;
    }

    double worthOf(const Battle& battle, const Order& order) const {
        const Field& field = battle.field();
        const Board& board = field.board();
        const int away = toEnemy_[order.cell];
        double worth =
            bowOn * std::clamp(away - toEnemy_[order.cell + board.step(order.facing)], -2, 1) -
            perHex * away;
        if (const int target = battle.shotFrom(order.unit, order.cell, order.facing); target >= 0)
            worth += shot_ * worths_[target];
        worth += order.isAttack() ? addedRamWorth(battle, order) + eagerness + haste_
                                  : contactWorth(battle, order);
        if (!order.isAttack()) worth += lining * nextRunWorth(battle, order);
        for (const int side : {1, 2, 4, 5}) {
            const int other =
                field.enemyAt(order.cell + board.step(turned(order.facing, side)), 1 - field.mover);
            if (other >= 0 && other != order.unit && battle.ship(other).moved) worth += abreast;
        }
        return worth - (1 - haste_) * (battle.bound().second ? lateCaution : caution) *
                           dangerAt(battle, order.unit, order.cell, order.facing);
    }

    /// The move that gains the most, after paying `price` for each point that it costs.
    Plan bestMove(const Battle& battle, int unit, double price) {
        options_.clear();
        battle.addMoves(unit, options_);
        if (options_.empty()) return {};
        if (!battle.lockedWith(unit).empty()) {
            const Melee melee = battle.meleeOf(unit);
            const int side = battle.field().mover;
            return {options_[0], -meleeWorth(unit, melee.factors[side], melee.leads[1 - side],
                                             melee.factors[1 - side])};
        }
        const double alone = worthOf(battle, options_[0].order);
        Plan best{options_[0]};
        for (const Option& option : std::span(options_).subspan(1)) {
            if (option.cost > battle.bound().points) continue;
            const double gain = worthOf(battle, option.order) - alone;
            if (gain - price * option.cost > best.gain - price * best.option.cost)
                best = {option, gain};
        }
        return best;
    }

    /// Ships go in order of their gain for each point. The price of a point is that of the last one
    /// that there are points enough for.
    void chooseMoves(const Battle& battle, const Helm& helm) {
        const Field& field = battle.field();
        toEnemy_.measure(field, 1 - field.mover);
        frontToBack(field, toEnemy_, units_);
        markThreats(battle);
        std::erase_if(units_, [&](int unit) { return battle.ship(unit).moved; });
        plans_.clear();
        for (const int unit : units_)
            if (const Plan plan = bestMove(battle, unit, perPoint);
                plan.option.cost > 0 && plan.gain > 0)
                plans_.push_back(plan);
        const auto yield = [](const Plan& plan) { return plan.gain / plan.option.cost; };
        std::ranges::stable_sort(plans_, std::greater(), yield);
        double price = perPoint;
        int wanted = 0;
        for (const Plan& plan : plans_)
            if (wanted <= battle.bound().points &&
                (wanted += plan.option.cost) > battle.bound().points)
                price = std::max(perPoint, thrift * yield(plan));
        for (const int unit : units_) {
            const Plan plan = bestMove(battle, unit, price);
            if (plan.option.order.unit >= 0 && plan.gain >= price * plan.option.cost)
                helm.give(plan.option.order);
        }
    }

    void chooseBoardings(const Battle& battle, const Helm& helm) {
        const Field& field = battle.field();
        const int side = field.mover;
        const auto gain = [&](const Option& option) {
            const int unit = option.order.unit;
            const int enemy = option.order.target;
            const double held = grapple - freedom * nextRamWorth(battle, unit);
            if (battle.lockedWith(enemy).empty())
                return held + pinning * nextRamWorth(battle, enemy) +
                       meleeWorth(unit, battle.cfOf(unit), enemy, battle.cfOf(enemy));
            const auto [ships, leads, factors] = battle.meleeOf(enemy);
            return held +
                   meleeWorth(leads[side], factors[side] + battle.rules().support, leads[1 - side],
                              factors[1 - side]) -
                   meleeWorth(leads[side], factors[side], leads[1 - side], factors[1 - side]);
        };
        for (int unit = field.first(side); unit < field.last(side); ++unit) {
            battle.listOptions(unit, options_);
            const auto best = std::ranges::max_element(options_, {}, gain);
            if (best != options_.end() && gain(*best) > -haste_ / 2) helm.give(best->order);
        }
    }

    /// A wedge. Each ship covers its neighbour's flank, and whatever the gap when the fleets meet,
    /// some are at the right distance to wheel into a ram. Ships that shoot stay in front, and the
    /// admiral keeps to the rear.
    void deploy(const Helm& helm) override {
        const auto& battle = static_cast<const Battle&>(helm.fight());
        const Field& field = battle.field();
        const Board& board = field.board();
        toEnemy_.measure(field, 1 - field.mover);
        frontToBack(field, toEnemy_, units_);
        const int point = std::ranges::min(units_, {}, [&](int unit) {
            int spread = 0;
            for (const int other : units_)
                spread += board.distance(field[unit].cell, field[other].cell);
            return spread;
        });
        const Cell centre = field[point].cell;
        std::ranges::reverse(units_);
        for (const int unit : units_) {
            const Unit own = field[unit];
            const int astern = board.step(opposite(own.facing));
            Cell cell = own.cell;
            const bool admiral = battle.isFlagship(unit);
            if (!admiral && battle.typeOf(unit).shoots) continue;
            for (auto left = static_cast<int>(
                     admiral ? widestBoard
                             : std::min(deepest, sweep * board.distance(centre, own.cell)));
                 left > 0 && field.isFree(cell + astern); --left)
                cell += astern;
            if (cell != own.cell) helm.give({OrderKind::Move, unit, cell, own.facing});
        }
    }

    // It always shoots, and lets the strongest ship lead a ram.
    void orderUnits(const Helm& helm) override {
        const auto& battle = static_cast<const Battle&>(helm.fight());
        const int side = battle.field().mover;
        worths_.clear();
        for (int unit = 0; unit < battle.field().size(); ++unit) {
            const int of = battle.field()[unit].side;
            const double admiral = (of == side ? ownAdmiral : enemyAdmiral) * fleets_[of];
            worths_.push_back(battle.cfOf(unit) + (battle.isFlagship(unit) ? admiral : 0));
        }
        const int overdue = battle.quietTurns() - patientTurns;
        haste_ = overdue < 0 || battle.shareLost(side) < battle.shareLost(1 - side)
                     ? 0
                     : std::min(1.0, (overdue + 1) / 4.0);
        if (battle.bound().phase == Bound::Moving) chooseMoves(battle, helm);
        if (battle.bound().phase == Bound::Boarding) chooseBoardings(battle, helm);
    }

    double shot_;
    int factors_ = 0;
    std::vector<Odds> odds_;      ///< by our factor, and then theirs
    std::array<int, 2> fleets_{}; ///< their CF at the start
    std::vector<double> worths_;

    Approach toEnemy_;
    std::vector<std::array<std::int16_t, directions>> threats_;
    std::vector<int> units_;
    std::vector<Option> options_;
    std::vector<Option> trials_;
    std::vector<Plan> plans_;
    double haste_ = 0; ///< from 0 to 1, as a stalemate that it would not win draws near
};

} // namespace

std::unique_ptr<Commander> Battle::makeCaptain() const {
    return std::make_unique<Captain>(*this);
}

} // namespace periplus::battle::classis
