#include "core/base/algorithm.h"
#include "core/battle/commander.h"
#include "core/battle/scruby/battle.h"

#include <cmath>

namespace periplus::battle::scruby {
namespace {

// A charge is priced as a share of a unit broken.
constexpr double eagerness = 0.031; ///< added to every charge
constexpr double impatience = 0.03; ///< and for each quiet turn
constexpr double toRecharge = 0.01; ///< that one must gain, to leave a melee for it
constexpr double forFlank = 0.037;  ///< for each point off the enemy's morale
constexpr double forRelief = 0.4;   ///< of the blows that a friend is spared
constexpr double forRouters = 0.6;  ///< of their dead
constexpr double breaksAt = 0.4;    ///< the share that a unit loses before it routs
constexpr double perMorale = 0.066; ///< more, for each point
constexpr double leavesAt = 0.74;   ///< the blows taken for each dealt
// A place is priced in hexes.
constexpr double forHill = 2.1;
constexpr double aheadOfLine = 2.0; ///< for each hex
constexpr double lineSlack = 1.1;
constexpr double forFacing = 0.4;
constexpr double flanksWithin = 10;

constexpr double givesUpAt = 0.3; ///< of the enemy's standing figures

/// Skirmishes while the line comes up together, and charges where the exchange is in its favour.
class Captain final : public Commander {
public:
    bool wouldConcede(const Fight& fight) const override {
        const auto& battle = static_cast<const Battle&>(fight);
        const Field& field = battle.field();
        std::array<double, 2> strength{};
        for (int unit = 0; unit < field.size(); ++unit)
            if (battle.isStanding(unit))
                strength[field[unit].side] +=
                    battle.figuresOf(unit) /
                    killRate(battle,
                             battle.rules().fighting.savesOn[battle.musterOf(unit).type.armour]);
        return strength[field.mover] < givesUpAt * strength[1 - field.mover] &&
               fight.shareLost(field.mover) > 0.2;
    }

private:
    static double killRate(const Battle& battle, int savedOn) {
        return std::clamp((savedOn - 1.0) / battle.rules().die, 0.05, 1.0);
    }

    /// Near enough to the exact mean, and far quicker.
    double killsOf(const Throw& made) const {
        const Rules& rules = battle_->rules();
        const double pips = made.dice * ((rules.die + 1) / 2.0 + made.bonus) - 0.8 * made.shortfall;
        return pips / rules.fighting.pipsPerHit * killRate(*battle_, made.savedOn) * made.times;
    }

    /// What some dead are worth, against what it takes to break the unit.
    double shareOf(int unit, double dead) const {
        const Muster& muster = battle_->musterOf(unit);
        dead = std::min<double>(dead, battle_->figuresOf(unit));
        const double share = dead / (muster.figures * (breaksAt + perMorale * muster.type.morale));
        const double weight = std::sqrt(muster.figures / 20.0);
        return share * weight *
               (battle_->band(unit).routing ? forRouters
                                            : 1 + 1.0 * battle_->band(unit).dead / muster.figures);
    }

    /// A volley on contact counts for half, as a melee lasts about two rounds.
    double blowsAt(int unit, Cell cell, bool isAhead, int foe, Cell foeCell, bool shoots) const {
        const int ranks = isAhead ? battle_->musterOf(unit).type.ranks.value : 1;
        const double volley = shoots && battle_->isArmed(unit)
                                  ? killsOf(battle_->shotOf(unit, battle_->figuresOf(unit), foe))
                                  : 0;
        return killsOf(battle_->blowsOf(unit, cell, ranks, foe, foeCell)) + volley / 2;
    }

    /// What it would deal and take in a round there, as shares.
    std::pair<double, double> exchangeAt(int unit, Cell cell, int facing, bool charging) const {
        const Field& field = battle_->field();
        const Foes foes = battle_->foesAt(cell, field.mover);
        const bool throws = charging && battle_->isArmed(unit) &&
                            battle_->musterOf(unit).weapon->onContact == OnContact::Always;
        double dealt = 0;
        double taken = 0;
        for (const int foe : foes) {
            const Unit& other = field[foe];
            const bool isAhead = battle_->sectorOf(cell, facing, other.cell) == Sector::Front;
            dealt +=
                shareOf(foe, blowsAt(unit, cell, isAhead, foe, other.cell, throws)) / countOf(foes);
            if (battle_->band(foe).routing) continue;
            const Sector sector = battle_->sectorOf(other.cell, other.facing, cell);
            const Foes others = battle_->foesOf(foe);
            const int friends = countOf(others) - int{contains(others, unit)};
            dealt -= forFlank * battle_->rules().morale.attacked[sector];
            taken += shareOf(unit, blowsAt(foe, other.cell, sector == Sector::Front, unit, cell,
                                           charging && friends == 0)) /
                     (friends + 1) * (friends > 0 ? 1 - forRelief : 1);
        }
        return {dealt, taken};
    }

    double leastCharge() const { return -eagerness - impatience * battle_->quietTurns(); }

    /// The best that is worth more than `most`.
    std::optional<Order> bestCharge(int unit, double most) const {
        std::optional<Order> best;
        for (const Stop& stop : stops_)
            battle_->forEachCharge(unit, stop, [&](const Order& charge) {
                const auto [dealt, taken] = exchangeAt(unit, charge.cell, charge.facing, true);
                if (dealt - taken > most) std::tie(best, most) = std::pair(charge, dealt - taken);
            });
        return best;
    }

    /// Of the enemies that stand, unless all have routed.
    int nearestTo(Cell cell) const {
        const Field& field = battle_->field();
        std::tuple nearest(true, Approach::far, Field::nobody);
        for (const int other : enemies_)
            if (field[other].isActive())
                nearest =
                    std::min(nearest, {battle_->band(other).routing,
                                       field.board().distance(cell, field[other].cell), other});
        return std::get<2>(nearest);
    }

    int facingToward(Cell cell, Cell goal) const {
        const Axial shift = battle_->field().board().shift(cell, goal);
        return std::ranges::min(std::array{0, 1, 2, 3, 4, 5}, {}, [&](int facing) {
            const Axial seen = shift.seenFacing(facing);
            return 2 * seen.down + seen.across;
        });
    }

    /// Goes to the free hex that is nearest to some distance from the enemy.
    void keepDistance(const Helm& helm, int unit, int wanted, double nearest = 0) const {
        const Field& field = battle_->field();
        const Board& board = field.board();
        const int foe = nearestTo(field[unit].cell);
        if (foe < 0) return;
        const Cell goal = field[foe].cell;
        const bool isFormed = battle_->isFormed(unit);

        const Stop* best = nullptr;
        double most = -Approach::far;
        for (const Stop& stop : stops_) {
            if (stop.inContact) continue;
            const int away = toEnemy_[stop.cell];
            double price = -std::abs(away - wanted) - aheadOfLine * std::max(0.0, nearest - away) -
                           0.01 * stop.spent;
            if (board.terrain(stop.cell) == Terrain::Hill && away <= wanted + 4) price += forHill;
            if (isFormed)
                price += forFacing * (board.distance(stop.cell, goal) -
                                      board.distance(stop.cell + board.step(stop.facing), goal));
            if (price > most) std::tie(best, most) = std::pair(&stop, price);
        }
        if (!best) return;
        const int facing =
            isFormed ? best->facing : facingToward(best->cell, field[nearestTo(best->cell)].cell);
        if (best->cell != field[unit].cell || facing != field[unit].facing)
            helm.give({OrderKind::Move, unit, best->cell, facing});
    }

    /// Pila are not wasted on light troops or routers.
    bool shoot(const Helm& helm, int unit) const {
        if (!battle_->isArmed(unit) || battle_->band(unit).shot) return false;
        const Unit& own = battle_->field()[unit];
        const auto isWorthIt = [&](int target) {
            return !battle_->musterOf(unit).weapon->once ||
                   (!battle_->band(target).routing &&
                    battle_->musterOf(target).type.armour != Armour::Light);
        };
        std::pair best(0.0, Field::nobody);
        for (const int target : enemies_)
            if (battle_->bearsOn(unit, own.cell, own.facing, target) && isWorthIt(target))
                best =
                    std::max(best, {shareOf(target, killsOf(battle_->shotOf(
                                                        unit, battle_->figuresOf(unit), target))),
                                    target});
        return best.second >= 0 &&
               helm.give({OrderKind::Shoot, unit, own.cell, own.facing, best.second});
    }

    /// Comes into range, if it has yet to shoot. Then it keeps as far off as lets it
    /// shoot again.
    void skirmish(const Helm& helm, int unit) {
        const int hex = battle_->rules().marching.hex;
        const int range = battle_->musterOf(unit).weapon->range / hex;
        const bool isJavelin = battle_->musterOf(unit).type.weapon == Weapon::Javelin;
        if (!battle_->band(unit).shot && !shoot(helm, unit)) {
            const int stride = battle_->allowanceOf(unit) / hex;
            const bool isTooFar =
                isJavelin && toEnemy_[battle_->field()[unit].cell] > range + stride;
            keepDistance(helm, unit, range, isTooFar ? line_ - 2 : 0);
            if (!shoot(helm, unit) || !isJavelin) return;
        }
        if (battle_->field().verdict || !battle_->mayMove(unit)) return;
        battle_->findStops(unit, stops_);
        if (const std::optional<Order> charge = bestCharge(unit, leastCharge())) {
            helm.give(*charge);
            return;
        }
        keepDistance(helm, unit,
                     isJavelin ? range + battle_->musterOf(unit).type.move / hex / 2 + 1 : range);
    }

    /// Keeps in `best` the stop with the fewest steps and turns still to go, after a handicap.
    void approach(int unit, Cell goal, double handicap,
                  std::pair<double, const Stop*>& best) const {
        const Board& board = battle_->field().board();
        for (const Stop& stop : stops_) {
            if (stop.inContact || board.distance(stop.cell, goal) + handicap >= best.first)
                continue;
            const Axial seen = board.shift(stop.cell, goal).seenFacing(stop.facing);
            const int turns = seen.isAhead() ? int{seen.across != 0} : 2;
            const double steps = seen.length() + (battle_->isFormed(unit) ? turns : 0) + handicap;
            if (steps < best.first) best = {steps, &stop};
        }
    }

    /// Makes for a free hex beside an enemy who is held in a melee, if one is near.
    bool flank(const Helm& helm, int unit) const {
        const Field& field = battle_->field();
        const Board& board = field.board();
        std::pair<double, const Stop*> best(Approach::far, nullptr);
        for (const int foe : enemies_) {
            const Unit& held = field[foe];
            if (board.distance(field[unit].cell, held.cell) > flanksWithin ||
                !battle_->isStanding(foe) || !battle_->isEngaged(foe))
                continue;
            for (int way = 0; way < directions; ++way)
                if (const Cell opening = held.cell + board.step(way); field.isFree(opening))
                    approach(unit, opening,
                             0.1 * battle_->rules().morale.attacked[battle_->sectorOf(
                                       held.cell, held.facing, opening)],
                             best);
        }
        return best.second &&
               helm.give({OrderKind::Move, unit, best.second->cell, best.second->facing});
    }

    /// Turns to a foe on its flank, or gets away from a fight that it is losing.
    void fightOn(const Helm& helm, int unit) {
        const Unit& own = battle_->field()[unit];
        const auto [dealt, taken] = exchangeAt(unit, own.cell, own.facing, false);
        battle_->findStops(unit, stops_);
        if (const std::optional<Order> charge =
                bestCharge(unit, std::max(0.0, dealt - taken) + toRecharge))
            helm.give(*charge);
        else if (taken > leavesAt * dealt)
            keepDistance(helm, unit, battle_->musterOf(unit).type.move);
        for (const int foe : battle_->foesOf(unit)) {
            const Cell cell = battle_->field()[foe].cell;
            if (battle_->isStanding(foe) &&
                battle_->sectorOf(own.cell, own.facing, cell) != Sector::Front)
                helm.give({OrderKind::Move, unit, own.cell,
                           battle_->field().board().direction(own.cell, cell)});
        }
    }

    /// He keeps behind the middle of the army, and moves only when that has left him.
    void follow(const Helm& helm, int general) {
        const Field& field = battle_->field();
        const auto isMiddling = [&](int unit) {
            int sum = 0;
            for (const int other : units_)
                sum += battle_->isTarget(other)
                           ? field.board().distance(field[unit].cell, field[other].cell)
                           : 0;
            return std::pair(!battle_->isStanding(unit), sum);
        };
        const Cell middle = field[std::ranges::min(units_, {}, isMiddling)].cell;
        if (field.board().distance(field[general].cell, middle) <= 3) return;
        battle_->findStops(general, stops_);
        const Stop best = std::ranges::min(stops_, {}, [&](const Stop& stop) {
            return std::pair(std::abs(field.board().distance(stop.cell, middle) - 2),
                             -toEnemy_[stop.cell]);
        });
        helm.give({OrderKind::Move, general, best.cell, field[general].facing});
    }

    void order(const Helm& helm, int unit) {
        const Muster& muster = battle_->musterOf(unit);
        if (battle_->isGeneral(unit)) return follow(helm, unit);
        if (battle_->isEngaged(unit)) return fightOn(helm, unit);
        const bool isCatapult = muster.type.service == Service::Catapult;

        battle_->findStops(unit, stops_);
        const bool skirmishes =
            battle_->isArmed(unit) && !muster.weapon->once && !battle_->isFormed(unit);
        if (const std::optional<Order> charge =
                isCatapult ? std::nullopt : bestCharge(unit, leastCharge()))
            helm.give(*charge);
        else if (skirmishes)
            skirmish(helm, unit);
        else if (!flank(helm, unit))
            keepDistance(helm, unit, 2, line_);
        shoot(helm, unit);
    }

    /// How near the enemy the formed foot will be, on the whole, after this move.
    void measureLine() {
        const Field& field = battle_->field();
        int count = 0;
        double sum = 0;
        for (const int unit : units_) {
            if (!battle_->isFormed(unit) || !battle_->isStanding(unit) ||
                toEnemy_[field[unit].cell] >= Approach::barred)
                continue;
            const int stride = battle_->allowanceOf(unit) / battle_->rules().marching.hex;
            sum += toEnemy_[field[unit].cell] - stride;
            ++count;
        }
        line_ = count > 0 ? sum / count - lineSlack : 0;
    }

    void orderUnits(const Helm& helm) override {
        battle_ = &static_cast<const Battle&>(helm.fight());
        const Field& field = battle_->field();
        toEnemy_.measure(field, 1 - field.mover);
        frontToBack(field, toEnemy_, units_);
        enemies_.clear();
        for (int other = field.first(1 - field.mover); other < field.last(1 - field.mover); ++other)
            if (battle_->isTarget(other)) enemies_.push_back(other);
        measureLine();
        // Nobody can shoot into a melee, so those who can shoot do so before any charge.
        for (const int unit : units_) shoot(helm, unit);
        for (const int unit : units_)
            if (!field.verdict && battle_->mayMove(unit)) order(helm, unit);
    }

    const Battle* battle_ = nullptr;
    Approach toEnemy_;
    std::vector<int> units_;
    std::vector<int> enemies_;
    std::vector<Stop> stops_;
    double line_ = 0;
};

} // namespace

std::unique_ptr<Commander> Battle::makeCaptain() const {
    return std::make_unique<Captain>();
}

} // namespace periplus::battle::scruby
