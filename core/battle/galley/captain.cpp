#include "core/base/algorithm.h"
#include "core/battle/commander.h"
#include "core/battle/galley/battle.h"
#include "core/battle/galley/odds.h"
#include "core/dice/every_outcome.h"

namespace periplus::battle::galley {
namespace {

// Everything is priced in hull points.
constexpr double perMan = 0.3;
constexpr double forSinking = 0.8; ///< of the whole hull, on top of the damage
// Shares of what a ram is worth.
constexpr double ramMade = 2;
constexpr double ramPrepared = 0.3; ///< for the next round
constexpr double ramInvited = 0.1;
// Shares of what a boarding is worth.
constexpr double boardingSought = 1.2;
constexpr double boardingInvited = 0.1; ///< by lying alongside
constexpr double boardingRisked = 0.03; ///< by lying within his reach
constexpr double wariness = 0.8;        ///< a failed grapple lets him grapple at once
constexpr double forAnswering = 2.5;    ///< where the grapple is sure
// Shares of an enemy's worth.
constexpr double forJoining = 0.8; ///< a melee that he is in
constexpr double forFresh = 0.5;   ///< if he has yet to test his morale in it
// For a place.
constexpr double bestRange = 2;
constexpr double perHexOff = 0.4;
constexpr double toMelee = 4; ///< hexes out of its way that a ship goes to join one
constexpr double perHexToMelee = 2;
constexpr double forHeading = 1.3;
constexpr double perBurst = 4;
constexpr double perTurn = 0.2; ///< for each round until it can turn again

constexpr double givesUpAt = 0.3; ///< of the enemy's strength
constexpr int widest = 60;        ///< modifier, either way

/// Prices each course by the rams and boardings that it offers and invites.
class Captain final : public Commander {
public:
    explicit Captain(const Rules& rules) : rules_(rules) {
        for (int modifier = -widest; modifier <= widest; ++modifier) {
            hits_.push_back(chanceToHit(rules, modifier));
            ramHits_.push_back(
                meanOf([&](Dice& dice) { return rollRamHit(rules, -modifier, dice); }));
        }
    }

    bool wouldConcede(const Fight& fight) const override {
        const auto& battle = static_cast<const Battle&>(fight);
        const Field& field = battle.field();
        std::array<double, 2> strength{};
        for (int unit = 0; unit < field.size(); ++unit)
            if (battle.isFighting(unit)) strength[field[unit].side] += worthOf(battle, unit);
        return strength[field.mover] < givesUpAt * strength[1 - field.mover] &&
               fight.shareLost(field.mover) > 0.4;
    }

private:
    /// An enemy that is near enough to matter.
    struct Rival {
        int unit = 0;
        int speed = 0; ///< at which it can ram; 0 if it cannot row
        bool mayTurn = false;
        double rammed = 0; ///< what a ram on it is worth
        double rams = 0;   ///< what its ram would cost
        double alongside = 0;
        double boards = 0; ///< what its boarding would cost
    };

    static double worthOf(const Battle& battle, int unit) {
        return battle.ship(unit).hullPoints + perMan * battle.ship(unit).men();
    }

    double hits(int modifier) const {
        return hits_[std::clamp(modifier, -widest, widest) + widest];
    }

    double holds(int modifier) {
        const auto known = holds_.find(modifier);
        return known != holds_.end() ? known->second
                                     : holds_[modifier] = chanceToHold(rules_, modifier);
    }

    double ramWorth(const Battle& battle, int unit, int target) const {
        const double damage = battle.fitOf(unit).type.ram.mean() * rules_.closing.ramTimes;
        const Fit& fit = battle.fitOf(target);
        const bool sinks = damage >= battle.ship(target).hullPoints;
        return ramHits_[widest - fit.hull.armour] *
               (sinks ? worthOf(battle, target) + forSinking * fit.type.hullPoints : damage);
    }

    /// Of a deck whose men fall from `before` to `after` in one round.
    double chanceToStay(const Battle& battle, int unit, bool isFirstRound, double before,
                        double after) {
        const Ship& ship = battle.ship(unit);
        const double half = (ship.began > 0 ? ship.began : ship.men()) / 2.0;
        const bool first = isFirstRound && !ship.bloodied;
        const bool halved = after <= half && before > half;
        return first || halved ? holds(battle.fitOf(unit).marineType.morale +
                                       int{first && halved} * rules_.closing.bothTests)
                               : 1;
    }

    /// Follows the melee by its mean losses, and branches only at the tests of morale.
    double boardingWorth(const Battle& battle, int unit, int target) {
        const std::array decks{unit, target};
        const std::array<double, 2> start{1.0 * battle.ship(unit).men(),
                                          1.0 * battle.ship(target).men()};
        const std::array stakes{-worthOf(battle, unit), worthOf(battle, target)};
        const double killsPerHit =
            rules_.closing.marineBlow.mean() / (rules_.closing.marineLife + 1.6);
        std::array<double, 2> men = start;
        double going = 1;
        double worth = 0;
        for (int round = 0; going > 0.05 && round < 8; ++round) {
            const std::array<double, 2> before = men;
            for (const int side : {0, 1}) {
                const Ship& ship = battle.ship(decks[side]);
                const int armour = before[side] > ship.sailors
                                       ? ship.armour(rules_, battle.fitOf(decks[side]))
                                       : rules_.closing.sailorArmour.value;
                const int modifier = blowModifier(rules_, battle.fitOf(decks[1 - side]),
                                                  round == 0 && side == 1, round == 0 && side == 0);
                men[side] = std::max(0.0, men[side] - before[1 - side] * hits(modifier - armour) *
                                                          killsPerHit);
            }
            worth += going * perMan * (before[1] - men[1] - before[0] + men[0]);
            if (std::min(men[0], men[1]) < 1) return worth + going * stakes[men[0] < 1 ? 0 : 1];
            for (const int side : {0, 1}) {
                const double stays =
                    chanceToStay(battle, decks[side], round == 0, before[side], men[side]);
                worth += side * going * (1 - stays) * stakes[1];
                going *= stays;
            }
        }
        return worth;
    }

    /// An enemy that is boarded already must divide its blows.
    double sallyWorth(const Battle& battle, int unit, int target) {
        const double worth = boardingWorth(battle, unit, target);
        if (battle.isInMelee(target))
            return worth +
                   (forJoining + (battle.ship(target).crossing && !battle.ship(target).bloodied
                                      ? forFresh
                                      : 0)) *
                       worthOf(battle, target);
        if (battle.ship(target).wants == unit || contains(battle.lashedTo(unit), target))
            return forAnswering * worth;
        return worth - wariness * std::max(0.0, boardingWorth(battle, target, unit));
    }

    bool threatens(Axial seen, int speed, bool mayTurn) const {
        return (mayTurn || seen.across == 0) && seen.isAhead() &&
               seen.length() >= rules_.closing.ramSpeed && seen.length() <= speed;
    }

    /// Returns the nearest enemy that is still fighting.
    int survey(const Battle& battle, int unit) {
        const Field& field = battle.field();
        const int enemy = 1 - field.mover;
        const int speed = battle.topSpeed(unit);
        rivals_.clear();
        std::pair nearest(1.0 * Approach::far, Field::nobody);
        for (int other = field.first(enemy); other < field.last(enemy); ++other) {
            if (!battle.isFighting(other)) continue;
            const int away = field.board().distance(field[unit].cell, field[other].cell);
            nearest = std::min(nearest, {away - (battle.isInMelee(other) ? toMelee : 0), other});
            if (away > speed + battle.fitOf(other).type.burst) continue;
            const Ship& ship = battle.ship(other);
            Rival rival{
                other, ship.backing || ship.holds >= 0 || ship.inMelee ? 0 : battle.topSpeed(other),
                ship.turnsAt <= field.turn + 1, ramWorth(battle, unit, other),
                ramWorth(battle, other, unit)};
            if (!ship.inMelee) rival.boards = std::max(0.0, boardingWorth(battle, other, unit));
            if (away <= speed + 1)
                rival.alongside = boardingSought * std::max(0.0, sallyWorth(battle, unit, other)) -
                                  boardingInvited * rival.boards;
            rivals_.push_back(rival);
        }
        return nearest.second;
    }

    double priceAmongRivals(const Battle& battle, const Order& order, int speed,
                            bool mayTurn) const {
        const Field& field = battle.field();
        double price = 0;
        double prepared = 0;
        double alongside = 0;
        for (const Rival& rival : rivals_) {
            const Axial shift = field.board().shift(order.cell, field[rival.unit].cell);
            if (rival.unit == order.target) price += ramMade * rival.rammed;
            if (shift.length() == 1 && rival.alongside < 0) price += rival.alongside;
            if (shift.length() == 1 && !order.isAttack())
                alongside = std::max(alongside, rival.alongside);
            if (shift.length() > 1 && shift.length() <= rival.speed + 1 &&
                shift.seenFacing(opposite(field[rival.unit].facing)).isAhead())
                price -= boardingRisked * rival.boards;
            if (shift.length() < rules_.closing.ramSpeed) continue;
            if (shift.length() <= rival.speed &&
                threatens(shift.seenFacing(opposite(field[rival.unit].facing)), rival.speed,
                          rival.mayTurn))
                price -= ramInvited * rival.rams;
            if (shift.length() <= speed &&
                threatens(shift.seenFacing(order.facing), speed, mayTurn))
                prepared = std::max(prepared, rival.rammed);
        }
        return price + alongside + ramPrepared * prepared;
    }

    void steer(const Helm& helm, const Battle& battle, int unit) {
        const Field& field = battle.field();
        const Board& board = field.board();
        const int quarry = survey(battle, unit);
        if (quarry < 0) return;
        const Cell goal = field[quarry].cell;
        const bool isRoundLand = board.isScreened(
            field[unit].cell, goal, [&](Cell cell) { return !board.isPassable(cell); });
        if (isRoundLand) toEnemy_.measure(field, 1 - field.mover);
        const auto away = [&](Cell cell) {
            return isRoundLand ? toEnemy_[cell] : board.distance(cell, goal);
        };

        const Ship& ship = battle.ship(unit);
        const int turnsOnceIn = battle.fitOf(unit).type.turnsOnceIn;
        const int sustained = battle.sustainedSpeed(unit);
        const int top = battle.topSpeed(unit);
        const double makes =
            ship.bursting && ship.freeRounds == 0
                ? holds(battle.fitOf(unit).burstModifier + ship.tests * rules_.rowing.eachTest)
                : 1;
        const bool helps = battle.isInMelee(quarry);
        const double wanted =
            isRoundLand || helps || battle.fitOf(unit).mounts.empty() ? 1 : bestRange;
        Order best;
        double most = -Approach::far;
        battle.forEachCourse(unit, rivals_.empty() ? sustained : top, [&](const Course& course) {
            const Order& order = course.order;
            const bool mayTurn =
                course.turn == 0 ? ship.turnsAt <= field.turn + 1 : turnsOnceIn == 1;
            double price = priceAmongRivals(battle, order, top, mayTurn);
            if (course.speed() > sustained) price = std::min(price, price * makes) - perBurst;
            const Cell ahead = order.cell + board.step(order.facing);
            const int gain =
                board.isPassable(ahead) ? std::clamp(away(order.cell) - away(ahead), -1, 1) : -2;
            price += forHeading * gain -
                     (helps ? perHexToMelee : perHexOff) * std::abs(away(order.cell) - wanted);
            if (course.turn != 0 && !ship.backing) price -= perTurn * std::min(turnsOnceIn, 3);
            if (price > most) std::tie(best, most) = std::pair(order, price);
        });

        const bool isAstern =
            board.shift(best.cell, goal).seenFacing(opposite(best.facing)).isAhead();
        if (isAstern && !isRoundLand && !best.isAttack() && turnsOnceIn > 2 &&
            away(best.cell) > 1 && battle.mayBackOars(unit))
            best = {OrderKind::BackOars, unit, field[unit].cell, field[unit].facing};
        helm.give(best);
    }

    /// Grapples and boards where that pays, and otherwise keeps clear.
    void close(const Helm& helm, const Battle& battle, int unit) {
        const Field& field = battle.field();
        const Unit& own = field[unit];
        std::pair best(0.0, Field::nobody);
        for (int way = 0; way < directions; ++way)
            if (const int other = field.enemyAt(own.cell + field.board().step(way), own.side);
                other >= 0 && battle.isFighting(other))
                best = std::max(best, {sallyWorth(battle, unit, other), other});
        const auto give = [&](OrderKind kind, int target, Aim aim = Aim::Hull) {
            helm.give({kind, unit, own.cell, own.facing, target, aim});
        };
        if (best.second >= 0) {
            give(OrderKind::Grapple, best.second);
            if (!contains(battle.lashedTo(unit), best.second)) return;
            give(OrderKind::Shoot, best.second, Aim::Deck);
            return give(OrderKind::Board, best.second);
        }
        if (battle.isFighting(unit)) give(OrderKind::CutFree, Field::nobody);
    }

    /// Battles are settled by boarding, so a man is worth more than his weight in timber.
    static void sweepDecks(const Helm& helm, const Battle& battle, int unit) {
        const Field& field = battle.field();
        const Unit& own = field[unit];
        battle.forEachInReach(unit, [&](int target) {
            return helm.give({OrderKind::Shoot, unit, own.cell, own.facing, target, Aim::Deck});
        });
    }

    void orderUnits(const Helm& helm) override {
        const auto& battle = static_cast<const Battle&>(helm.fight());
        const Field& field = battle.field();
        for (int unit = field.first(field.mover); unit < field.last(field.mover); ++unit) {
            if (!battle.ship(unit).acting || battle.isInMelee(unit)) continue;
            if (battle.mayRow(unit)) steer(helm, battle, unit);
            close(helm, battle, unit);
            if (!battle.isInMelee(unit)) sweepDecks(helm, battle, unit);
        }
    }

    Rules rules_;
    std::vector<double> hits_;
    std::vector<double> ramHits_;
    std::map<int, double> holds_;
    std::vector<Rival> rivals_;
    Approach toEnemy_;
};

} // namespace

std::unique_ptr<Commander> Battle::makeCaptain() const {
    return std::make_unique<Captain>(rules());
}

} // namespace periplus::battle::galley
