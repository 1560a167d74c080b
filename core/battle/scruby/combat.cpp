#include "core/base/algorithm.h"
#include "core/battle/scruby/battle.h"

namespace periplus::battle::scruby {

bool Battle::bearsOn(int unit, Cell cell, int facing, int target) const {
    const int side = field_[unit].side;
    const Cell mark = field_[target].cell;
    if (!isArmed(unit) || inchesBetween(cell, mark) > musterOf(unit).weapon->range ||
        !isTarget(target) || field_[target].side == side)
        return false;
    const auto isFriend = [&](Cell between) {
        const int other = field_.enemyAt(between, 1 - side);
        return other >= 0 && other != unit && !isGeneral(other);
    };
    return field_.board().shift(cell, mark).seenFacing(facing).isAhead() &&
           foesOf(target).empty() && !field_.board().isScreened(cell, mark, isFriend);
}

bool Battle::mayShoot(int unit, int target) const {
    const bool hasMoved = musterOf(unit).type.service == Service::Catapult && band(unit).moved;
    return isStanding(unit) && !band(unit).shot && !hasMoved &&
           bearsOn(unit, field_[unit].cell, field_[unit].facing, target) && !isEngaged(unit);
}

int Battle::saveOf(int target, std::optional<Weapon> against) const {
    return band(target).routing ? rules().fighting.routersSaveOn.value
                                : savedOn(rules(), musterOf(target).type.armour, against);
}

Throw Battle::shotOf(int unit, int figures, int target) const {
    const Muster& muster = musterOf(unit);
    const WeaponType weapon = muster.weapon.value_or(WeaponType{});
    Throw made = Throw::by(std::min(figures, weapon.ranks * muster.frontage * muster.perStand),
                           muster.perStand);
    made.savedOn = saveOf(target, muster.type.weapon);
    return made;
}

Throw Battle::blowsOf(int unit, Cell cell, int ranks, int foe, Cell foeCell) const {
    const Muster& muster = musterOf(unit);
    const Fighting& fighting = rules().fighting;
    const Terrain ours = field_.board().terrain(cell);
    const Terrain theirs = field_.board().terrain(foeCell);
    Throw made = Throw::by(std::min(figuresOf(unit), ranks * muster.frontage * muster.perStand),
                           muster.perStand);
    if (ours == Terrain::Woods || theirs == Terrain::Woods) made.enterWoods(rules());
    if (ours == Terrain::Hill && theirs != Terrain::Hill) made.bonus += fighting.higherGround;
    if (band(foe).routing && muster.type.isMounted() && !musterOf(foe).type.isMounted())
        made.bonus += fighting.horseOnRouters;
    if (band(unit).temper >= Band::Berserk || band(foe).temper == Band::Berserk)
        made.times = fighting.berserkTimes;
    made.savedOn = saveOf(foe);
    return made;
}

/// A unit with no figures left stays until `removeDead`, so that blows can be struck at once.
void Battle::strike(const Attack& attack, CombatEvent news, const Umpire& umpire) {
    umpire.rollFor(attack.unit);
    Harm harm = rollThrow(rules(), attack.made, umpire.dice);
    harm.dead = std::min(harm.dead, figuresOf(attack.target));
    Band& target = ships_[attack.target];
    target.dead += harm.dead;
    target.lost += harm.dead;
    target.struckBy = attack.unit;
    if (harm.dead > 0) field_.lastLoss = field_.turn;
    tell(umpire, news, attack.unit, attack.target, attack.made.dice, harm);
    if (news == CombatEvent::Volley && musterOf(attack.unit).weapon->once)
        ships_[attack.unit].disarmed = true;
}

void Battle::removeDead(const Umpire& umpire) {
    for (int unit = 0; unit < field_.size(); ++unit) {
        if (figuresOf(unit) > 0 || !isTarget(unit)) continue;
        field_.lose(unit, UnitFate::Destroyed, false);
        tell(umpire, CombatEvent::CutDown, band(unit).struckBy, unit);
    }
}

// A catapult does not move after it shoots, and javelin men may go on with their move.
void Battle::shoot(int unit, int target, const Umpire& umpire) {
    const TroopType& type = musterOf(unit).type;
    ships_[unit].shot = true;
    if (type.service == Service::Catapult) ships_[unit].moved = true;
    if (type.weapon == Weapon::Javelin) ships_[unit].moved = false;
    strike({unit, target, shotOf(unit, figuresOf(unit), target)}, CombatEvent::Volley, umpire);
    if (figuresOf(target) == 0) removeDead(umpire);
}

/// At the nearest enemy that still stands, if there is one. Pila are kept for contact.
void Battle::shootAtWill(int unit, const Umpire& umpire) {
    if (!isArmed(unit) || band(unit).shot || musterOf(unit).weapon->once) return;
    const Unit& own = field_[unit];
    std::tuple best(true, Approach::far, Field::nobody);
    for (int target = field_.first(1 - own.side); target < field_.last(1 - own.side); ++target)
        if (const std::tuple each(band(target).routing,
                                  inchesBetween(own.cell, field_[target].cell), target);
            each < best && mayShoot(unit, target))
            best = each;
    if (const int target = std::get<2>(best); target >= 0) shoot(unit, target, umpire);
}

bool Battle::shootsOnContact(int unit) const {
    const Band& own = band(unit);
    if (own.meets < 0 || !isStanding(unit) || !isArmed(unit) || !contains(foesOf(unit), own.meets))
        return false;
    const OnContact when = musterOf(unit).weapon->onContact;
    return when == OnContact::Always ||
           (when == OnContact::IfCharged && own.chargedFrom >= rules().marching.charge);
}

// The longer range shoots first, and equal ranges at once.
void Battle::shootOnContact(const Umpire& umpire) {
    std::vector<Attack> attacks;
    for (int done = Approach::far;;) {
        int range = -1;
        attacks.clear();
        for (int unit = 0; unit < field_.size(); ++unit) {
            if (!shootsOnContact(unit)) continue;
            const int own = musterOf(unit).weapon->range;
            if (own >= done || own < range) continue;
            if (std::exchange(range, own) < own) attacks.clear();
            attacks.push_back(
                {unit, band(unit).meets, shotOf(unit, figuresOf(unit), band(unit).meets)});
        }
        if (attacks.empty()) return;
        for (const Attack& attack : attacks) strike(attack, CombatEvent::Volley, umpire);
        removeDead(umpire);
        done = range;
    }
}

/// Its dice are dealt round its foes, those in front first. No flank gets more than one rank's,
/// and routers get none while another foe stands.
Battle::Attacks Battle::meleeOf(int unit) const {
    Attacks attacks;
    const Unit& own = field_[unit];
    const Foes touching = isStanding(unit) ? foesOf(unit) : Foes();
    if (touching.empty()) return attacks;
    const auto isAhead = [&](int foe) {
        return sectorOf(own.cell, own.facing, field_[foe].cell) == Sector::Front;
    };
    const bool engaged = isEngaged(unit);
    Foes foes;
    for (const bool ahead : {true, false})
        for (const int foe : touching)
            if (isAhead(foe) == ahead && isStanding(foe) == engaged) foes.push_back(foe);
    const int ranks = isAhead(foes.front()) ? musterOf(unit).type.ranks.value : 1;
    const int count = countOf(foes);
    for (int place = 0; place < count; ++place) {
        const int foe = foes[place];
        Throw made = blowsOf(unit, own.cell, ranks, foe, field_[foe].cell);
        if ((made.dice - 1) % count != place) made.shortfall = 0;
        made.dice = divideRoundingUp(made.dice - place, count);
        if (!isAhead(foe)) made.dice = std::min(made.dice, musterOf(unit).frontage);
        if (made.dice > 0) attacks.push_back({unit, foe, made});
    }
    return attacks;
}

// All the dice are counted before any fall. The defender throws first, as in the author's example.
void Battle::fightMelees(const Umpire& umpire) {
    std::vector<Attack> attacks;
    for (const int side : {1, 0})
        for (int unit = field_.first(side); unit < field_.last(side); ++unit)
            for (const Attack& attack : meleeOf(unit)) attacks.push_back(attack);
    for (const Attack& attack : attacks) {
        const Unit& target = field_[attack.target];
        ships_[attack.target].struckIn |=
            1 << static_cast<int>(sectorOf(target.cell, target.facing, field_[attack.unit].cell));
        if (band(attack.unit).temper == Band::Berserk) ships_[attack.unit].temper = Band::Blooded;
        strike(attack, CombatEvent::Melee, umpire);
    }
    removeDead(umpire);
}

/// Each is tried once, when an enemy first comes within its charge.
void Battle::rouseWarBands(const Umpire& umpire) {
    for (int unit = 0; unit < field_.size(); ++unit) {
        const TroopType& type = musterOf(unit).type;
        if (type.drill != Drill::WarBand || band(unit).temper != Band::Untried || !isStanding(unit))
            continue;
        const int enemy = 1 - field_[unit].side;
        bool isNear = false;
        for (int other = field_.first(enemy); other < field_.last(enemy); ++other)
            isNear = isNear ||
                     (isTarget(other) && inchesBetween(field_[unit].cell, field_[other].cell) <=
                                             allowanceOf(unit) + rules().marching.hex);
        if (!isNear) continue;
        umpire.rollFor(unit);
        const bool rages = rollBerserk(rules(), umpire.dice);
        ships_[unit].temper = rages ? Band::Berserk : Band::Calm;
        tell(umpire, rages ? CombatEvent::WentBerserk : CombatEvent::KeptTheirHeads, unit);
    }
}

} // namespace periplus::battle::scruby
