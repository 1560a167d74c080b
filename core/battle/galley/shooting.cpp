#include "core/base/algorithm.h"
#include "core/battle/galley/battle.h"

namespace periplus::battle::galley {

/// The men on deck are spread over as many engines as they can work, with a marine on each while
/// there are marines.
int Battle::crewOf(int unit, int mount) const {
    const std::vector<Gang>& gangs = rules().shooting.reloading;
    const int men = ships_[unit].men();
    const int mounts = countOf(fitOf(unit).mounts);
    if (men >= mounts * gangs.front().men) return gangs.front().men;
    const int worked = std::min(mounts, men / gangs.back().men);
    return mount < worked ? men / worked + int{mount < men % worked} : 0;
}

bool Battle::isReady(int unit, int mount) const {
    return ships_[unit].loadedAt[mount] <= field_.turn && ships_[unit].hullPoints > 0 &&
           crewOf(unit, mount) > 0;
}

/// Those who have no engine to work, and have yet to shoot.
int Battle::idleMarines(int unit) const {
    const Ship& ship = ships_[unit];
    if (ship.threw || !fitOf(unit).marineType.missile) return 0;
    const int mounts = ship.hullPoints > 0 ? countOf(fitOf(unit).mounts) : 0;
    return std::max(0, ship.marines - mounts * rules().shooting.reloading.front().men);
}

int Battle::armourAgainst(int target, Aim aim) const {
    if (aim == Aim::Hull) return fitOf(target).hull.armour;
    return aim == Aim::Rowers ? rules().shooting.rowerArmour.value
                              : ships_[target].armour(rules(), fitOf(target));
}

Battle::Volley Battle::volleyOf(const Order& shot) const {
    Volley volley;
    const Unit& own = field_[shot.unit];
    const Unit& enemy = field_[shot.target];
    if (!enemy.isActive() || enemy.side == own.side || isInMelee(shot.unit) ||
        isInMelee(shot.target))
        return volley;

    const Axial seen = field_.board().shift(own.cell, enemy.cell).seenFacing(own.facing);
    const Ship& ship = ships_[shot.unit];
    const bool lashed = ship.holds == shot.target || ships_[shot.target].holds == shot.unit;
    const int range = lashed ? 0 : seen.length();
    const Fit& fit = fitOf(shot.unit);
    std::optional<bool> screened;
    const auto isInSight = [&] {
        if (!screened)
            screened = field_.board().isScreened(
                own.cell, enemy.cell, [&](Cell cell) { return field_.occupant(cell) >= 0; });
        return shot.kind == OrderKind::Shoot && !*screened;
    };

    for (int mount = 0; mount < countOf(fit.mounts); ++mount) {
        const auto [engine, bearings, inTower] = fit.mounts[mount];
        const EngineType& type = rules().engines[engine];
        if ((bearings & bearingOf(seen)) == 0 || range < type.nearest || !isReady(shot.unit, mount))
            continue;
        const std::optional<int> modifier = rangeModifier(rules(), type, range);
        if (modifier && (engine == Engine::Onager || isInSight()))
            volley.mounts.emplace_back(
                mount,
                *modifier + (mount < ship.marines ? fit.skill : rules().shooting.sailors.value));
    }
    const std::optional<Missile> missile = fit.marineType.missile;
    const std::optional<int> modifier =
        missile ? rangeModifier(rules(), rules().missiles[*missile], range) : std::nullopt;
    if (modifier && idleMarines(shot.unit) > 0 && isInSight()) {
        volley.marines = idleMarines(shot.unit);
        volley.marinesModifier = *modifier + fit.skill;
    }
    return volley;
}

void Battle::addShots(int unit, std::vector<Option>& options) const {
    const int enemy = 1 - field_[unit].side;
    for (int target = field_.first(enemy); target < field_.last(enemy); ++target) {
        for (const OrderKind kind : {OrderKind::Shoot, OrderKind::Pitch}) {
            Order shot{kind, unit, field_[unit].cell, field_[unit].facing, target};
            const Volley volley = volleyOf(shot);
            if (volley.isEmpty()) break;
            for (const Aim aim : {Aim::Hull, Aim::Deck, Aim::Rowers}) {
                shot.aim = aim;
                if (isWorthTaking(shot, volley)) options.push_back({shot});
            }
        }
    }
}

/// Only engines harm a hull, and only the top bank of rowers can be seen.
bool Battle::isWorthTaking(const Order& shot, const Volley& volley) const {
    if (shot.aim == Aim::Hull) return !volley.mounts.empty();
    return !volley.isEmpty() && (shot.aim == Aim::Deck || ships_[shot.target].topBank > 0);
}

void Battle::strikeMen(int target, Aim aim, int men, int damage, Harm& harm) {
    Ship& ship = ships_[target];
    field_.lastLoss = field_.turn;
    for (int man = 0; man < men; ++man) {
        if (aim != Aim::Rowers) {
            harm.dead += int{hurt(rules(), ship, damage)};
            continue;
        }
        Company bank{0, ship.topBank, ship.rowerWound};
        const int dead = int{hurt(rules(), bank, damage)};
        ship.rowerWound = bank.wound;
        ship.topBank -= dead;
        ship.rowers -= dead;
        harm.dead += dead;
    }
}

void Battle::shootEngine(const Order& shot, int mount, int modifier, Harm& harm, Dice& dice) {
    const EngineType& type = rules().engines[fitOf(shot.unit).mounts[mount].engine];
    ships_[shot.unit].loadedAt[mount] =
        field_.turn + roundsFor(rules().shooting.reloading, crewOf(shot.unit, mount)).value_or(1);
    if (!rollHit(rules(), Shot, modifier - armourAgainst(shot.target, shot.aim), dice)) return;
    ++harm.hits;
    const bool isPitch = shot.kind == OrderKind::Pitch;
    const int damage = roll(isPitch ? rules().shooting.pitch : type.damage, Damage, dice);
    const int men = roll(type.strikes, Struck, dice);
    if (shot.aim != Aim::Hull) return strikeMen(shot.target, shot.aim, men, damage, harm);

    Ship& target = ships_[shot.target];
    hole(shot.target, damage, shot.unit);
    harm.damage += damage;
    harm.dead += std::min(men, target.rowers);
    target.rowers -= std::min(men, target.rowers);
    target.topBank = std::min(target.topBank, target.rowers);
    if (isPitch) target.fires.push_back(field_.turn);
}

// While the engines shoot at the hull, the marines shoot at the deck.
bool Battle::shoot(const Order& shot, const Umpire& umpire) {
    if (!shot.isAttack()) return false;
    const Volley volley = volleyOf(shot);
    if (!isWorthTaking(shot, volley)) return false;
    Harm harm;
    for (const auto& [mount, modifier] : volley.mounts)
        shootEngine(shot, mount, modifier, harm, umpire.dice);
    const Aim aim = std::max(shot.aim, Aim::Deck);
    const MissileType& missile =
        rules().missiles[fitOf(shot.unit).marineType.missile.value_or(Missile{})];
    for (int marine = 0; marine < volley.marines; ++marine) {
        ships_[shot.unit].threw = true;
        if (!rollHit(rules(), Shot, volley.marinesModifier - armourAgainst(shot.target, aim),
                     umpire.dice))
            continue;
        ++harm.hits;
        strikeMen(shot.target, aim, 1, roll(missile.damage, Damage, umpire.dice), harm);
    }

    CombatEvent news = harm.hits == 0 ? CombatEvent::ShotMissed : CombatEvent::Swept;
    if (harm.damage > 0)
        news = shot.kind == OrderKind::Pitch ? CombatEvent::Ignited : CombatEvent::Battered;
    tell(umpire, news, shot.unit, shot.target, countOf(volley.mounts) + volley.marines, harm);
    checkHull(shot.target, umpire);
    if (ships_[shot.target].men() == 0) {
        lose(shot.target, UnitFate::Captured);
        tell(umpire, CombatEvent::Deserted, shot.target, shot.unit);
    }
    return true;
}

/// The farthest that any weapon which is ready can reach, or -1.
int Battle::reachOf(int unit) const {
    const Fit& fit = fitOf(unit);
    int reach = idleMarines(unit) > 0
                    ? rules().missiles[fit.marineType.missile.value_or(Missile{})].long_.value
                    : -1;
    for (int mount = 0; mount < countOf(fit.mounts); ++mount)
        if (isReady(unit, mount))
            reach = std::max<int>(reach, rules().engines[fit.mounts[mount].engine].long_);
    return reach;
}

void Battle::forEachInReach(int unit, const std::function<bool(int)>& shootAt) const {
    int reach = isInMelee(unit) ? -1 : reachOf(unit);
    if (reach < 0) return;
    const Unit& own = field_[unit];
    boost::container::small_vector<std::pair<int, int>, 32> targets;
    for (int target = field_.first(1 - own.side); target < field_.last(1 - own.side); ++target)
        if (isFighting(target) && !isInMelee(target))
            targets.emplace_back(field_.board().distance(own.cell, field_[target].cell), target);
    while (!targets.empty() && reach >= 0) {
        const auto nearest = std::min_element(targets.begin(), targets.end());
        if (nearest->first > std::max(reach, 1)) return;
        if (shootAt(nearest->second)) reach = reachOf(unit);
        *nearest = targets.back();
        targets.pop_back();
    }
}

/// Each engine takes the nearest hull that it bears on, and the marines the nearest deck.
void Battle::shootAtWill(int unit, const Umpire& umpire) {
    forEachInReach(unit, [&](int target) {
        Order shot{OrderKind::Shoot, unit, field_[unit].cell, field_[unit].facing, target};
        const Volley volley = volleyOf(shot);
        if (volley.mounts.empty()) shot.aim = Aim::Deck;
        return !volley.isEmpty() && shoot(shot, umpire);
    });
}

} // namespace periplus::battle::galley
