#include "core/base/algorithm.h"
#include "core/battle/galley/battle.h"

namespace periplus::battle::galley {

void Battle::hole(int unit, int damage, int by) {
    Ship& ship = ships_[unit];
    if (damage == 0 || ship.hullPoints == 0) return;
    ship.hullPoints = std::max(0, ship.hullPoints - damage);
    ship.struckBy = by;
    field_.lastLoss = field_.turn;
}

void Battle::checkHull(int unit, const Umpire& umpire) {
    Ship& ship = ships_[unit];
    if (ship.hullPoints > 0 || ship.sinksAt > 0) return;
    const int rounds = roll(rules().sinking, Sinking, umpire.dice);
    ship.sinksAt = field_.turn + rounds;
    tell(umpire, CombatEvent::Foundering, unit, Field::nobody, rounds);
}

/// A ship that is sinking makes no prize.
void Battle::lose(int unit, UnitFate fate) {
    Ship& ship = ships_[unit];
    castOff(unit);

    ship.acting = false;
    if (ship.hullPoints == 0) fate = ship.burntOut ? UnitFate::Burnt : UnitFate::Sunk;
    field_.lose(unit, fate, fate == UnitFate::Captured);
}

void Battle::founder(int unit, const Umpire& umpire) {
    lose(unit, UnitFate::Sunk);
    tell(umpire, CombatEvent::Foundered, unit, ships_[unit].struckBy);
}

/// The men on deck fight the oldest fire first, in as large a party as helps.
void Battle::burn(int unit, const Umpire& umpire) {
    Ship& ship = ships_[unit];
    const Shooting& shooting = rules().shooting;
    int hands = ship.men();
    for (auto fire = ship.fires.begin(); fire != ship.fires.end() && ship.hullPoints > 0;) {
        const int age = field_.turn - *fire;
        const std::optional<int> needed = roundsFor(shooting.dousing, hands);
        hands -= shooting.dousing.front().men;
        if (needed && age >= *needed) {
            fire = ship.fires.erase(fire);
            tell(umpire, CombatEvent::FireOut, unit);
            continue;
        }
        ++fire;
        if (age == 0 || age % shooting.burnsEvery != 0) continue;
        const int damage = roll(shooting.pitch, Damage, umpire.dice);
        hole(unit, damage, ship.struckBy);
        ship.burntOut = ship.hullPoints == 0;
        tell(umpire, CombatEvent::FireSpread, unit, Field::nobody, damage);
        checkHull(unit, umpire);
    }
}

void Battle::burnAndSink(const Umpire& umpire) {
    for (int unit = 0; unit < field_.size(); ++unit) {
        if (!field_[unit].isActive()) continue;
        umpire.rollFor(unit);
        if (!ships_[unit].fires.empty()) burn(unit, umpire);
        if (ships_[unit].hullPoints == 0 && ships_[unit].sinksAt <= field_.turn)
            founder(unit, umpire);
    }
}

void Battle::clearUp(const Umpire& umpire) {
    for (int unit = 0; unit < field_.size(); ++unit)
        if (field_[unit].isActive() && ships_[unit].hullPoints == 0) founder(unit, umpire);
}

} // namespace periplus::battle::galley
