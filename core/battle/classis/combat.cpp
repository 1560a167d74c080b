// Shooting, ramming and boarding.

#include "core/base/algorithm.h"
#include "core/battle/classis/battle.h"

#include <bitset>

namespace periplus::battle::classis {

Units Battle::lockedWith(int unit) const {
    Units enemies;
    for (int way = 0; way < directions; ++way) {
        const int other = field_.occupant(field_[unit].cell + field_.board().step(way));
        if (other >= 0 && (ships_[other].boards == unit || ships_[unit].boards == other))
            enemies.push_back(other);
    }
    return enemies;
}

Units Battle::rammersOf(int target) const {
    Units rammers;
    for (int way = 0; way < directions; ++way) {
        const int other = field_.occupant(field_[target].cell + field_.board().step(way));
        if (other >= 0 && ships_[other].rams == target) rammers.push_back(other);
    }
    return rammers;
}

Melee Battle::meleeOf(int unit) const {
    Melee melee{{unit}};
    std::array<int, 2> ships{};
    int strongest = 0;
    for (std::size_t next = 0; next != melee.ships.size();) {
        const int member = melee.ships[next++];
        ++ships[field_[member].side];
        for (const int enemy : lockedWith(member)) {
            if (!contains(melee.ships, enemy)) melee.ships.push_back(enemy);
            if (cfOf(member) + cfOf(enemy) <= strongest) continue;
            strongest = cfOf(member) + cfOf(enemy);
            melee.leads[field_[member].side] = member;
            melee.leads[field_[enemy].side] = enemy;
        }
    }
    for (const int side : {0, 1})
        melee.factors[side] = cfOf(melee.leads[side]) + (ships[side] - 1) * rules().support;
    return melee;
}

int Battle::shotFrom(int unit, Cell cell, int facing) const {
    if (!typeOf(unit).shoots || !lockedWith(unit).empty()) return Field::nobody;
    for (int range = 1; range <= rules().weapon().range; ++range) {
        cell += field_.board().step(facing);
        if (field_.isFree(cell) || field_.occupant(cell) == unit) continue;
        const int target = field_.enemyAt(cell, field_[unit].side);
        return target >= 0 && lockedWith(target).empty() ? target : Field::nobody;
    }
    return Field::nobody;
}

void Battle::unlock(int unit) {
    for (const int enemy : lockedWith(unit))
        if (ships_[enemy].boards == unit) ships_[enemy].boards = Field::nobody;
    ships_[unit].boards = Field::nobody;
}

/// A burnt ship stays, and may still be rammed. Rams on any other lapse.
void Battle::lose(int unit, UnitFate fate) {
    const bool stays = fate == UnitFate::Burnt && field_[unit].isActive();
    unlock(unit);
    ships_[unit].rams = Field::nobody;
    if (!stays)
        for (const int rammer : rammersOf(unit)) ships_[rammer].rams = Field::nobody;
    field_.lose(unit, fate, stays);
}

/// The winner of a ram moves on, out of any boarding and out of the way of any other ram.
void Battle::advance(int unit, Cell into) {
    unlock(unit);
    for (const int rammer : rammersOf(unit)) ships_[rammer].rams = Field::nobody;
    field_.move(unit, into, field_[unit].facing);
}

void Battle::shoot(int unit, const Umpire& umpire) {
    if (!field_[unit].isActive() || std::exchange(ships_[unit].shot, true)) return;
    const int target = shotFrom(unit, field_[unit].cell, field_[unit].facing);
    if (target < 0) return;
    umpire.rollFor(unit);
    const Shot shot = rollShot(rules(), umpire.dice);
    if (shot == Shot::Burnt) lose(target, UnitFate::Burnt);
    constexpr std::array news{CombatEvent::ShotMissed, CombatEvent::FirePutOut, CombatEvent::Burnt};
    umpire.tell(news[static_cast<int>(shot)], field_.mover, unit, target);
}

int Battle::rammingFactorOf(int lead, int facing, int target, int supports) const {
    return rammingFactor(rules(), cfOf(lead), aspectOf(facing, field_[target].facing), supports);
}

void Battle::ram(int lead, const Umpire& umpire) {
    const int target = ships_[lead].rams;
    const Unit rammer = field_[lead];
    const Unit victim = field_[target];
    const Units rammers = rammersOf(target);
    umpire.rollFor(lead);
    const Clash clash =
        !victim.isActive()
            ? Clash::AttackerWins
            : rollRam(rules(), rammingFactorOf(lead, rammer.facing, target, countOf(rammers) - 1),
                      cfOf(target), aspectOf(rammer.facing, victim.facing), umpire.dice);
    switch (clash) {
    case Clash::AttackerWins:
        lose(target, victim.isActive() ? UnitFate::Sunk : victim.fate);
        advance(lead, victim.cell);
        return umpire.tell(victim.isActive() ? CombatEvent::Rammed : CombatEvent::WreckSunk,
                           rammer.side, lead, target);
    case Clash::DefenderWins:
        lose(lead, UnitFate::Sunk);
        advance(target, rammer.cell);
        return umpire.tell(CombatEvent::RammerSunk, rammer.side, lead, target);
    case Clash::Neither:
        for (const int each : rammers)
            ships_[each].boards = std::exchange(ships_[each].rams, Field::nobody);
        return umpire.tell(CombatEvent::RamMissed, rammer.side, lead, target);
    }
}

void Battle::settleRams(const Umpire& umpire) {
    for (int unit = field_.first(field_.mover); unit < field_.last(field_.mover); ++unit) {
        const int target = ships_[unit].rams;
        if (target < 0) continue;
        ram(std::ranges::max(
                rammersOf(target), {},
                [&](int lead) { return rammingFactorOf(lead, field_[lead].facing, target, 0); }),
            umpire);
    }
}

void Battle::settleMelees(const Umpire& umpire) {
    const int side = field_.mover;
    std::bitset<std::size_t{2} * mostUnits> fought;
    for (int unit = 0; unit < field_.size(); ++unit) {
        if (ships_[unit].boards < 0 || fought[unit]) continue;
        const auto [ships, leads, factors] = meleeOf(unit);
        for (const int member : ships) fought[member] = true;
        umpire.rollFor(leads[side]);
        const Clash clash = rollBoarding(rules(), factors[side], factors[1 - side], umpire.dice);
        if (clash != Clash::Neither)
            lose(leads[clash == Clash::AttackerWins ? 1 - side : side], UnitFate::Captured);
        constexpr std::array news{CombatEvent::Boarded, CombatEvent::BoardersRepelled,
                                  CombatEvent::StillFighting};
        umpire.tell(news[static_cast<int>(clash)], side, leads[side], leads[1 - side]);
    }
}

void Battle::castOffEndlessMelees(const Umpire& umpire) {
    for (int unit = 0; unit < field_.size(); ++unit) {
        if (ships_[unit].boards < 0) continue;
        const auto [ships, leads, factors] = meleeOf(unit);
        if (canBoardingEnd(rules(), factors[0], factors[1])) continue;
        for (const int member : ships) ships_[member].boards = Field::nobody;
        umpire.tell(CombatEvent::CastOff, 0, leads[0], leads[1]);
    }
}

Prospect Battle::prospectOf(const Order& attack) const {
    const int side = field_[attack.unit].side;
    if (attack.kind == OrderKind::Shoot) return oddsOfShot(rules());
    if (!field_[attack.target].isActive()) return {.sinks = 1};
    if (attack.kind == OrderKind::Board) {
        Battle locked = *this;
        locked.ships_[attack.unit].boards = attack.target;
        const Melee melee = locked.meleeOf(attack.unit);
        return oddsOfBoarding(rules(), melee.factors[side], melee.factors[1 - side]);
    }
    const int others =
        countOf(rammersOf(attack.target)) - (ships_[attack.unit].rams == attack.target ? 1 : 0);
    return oddsOfRam(rules(), rammingFactorOf(attack.unit, attack.facing, attack.target, others),
                     cfOf(attack.target), aspectOf(attack.facing, field_[attack.target].facing));
}

} // namespace periplus::battle::classis
