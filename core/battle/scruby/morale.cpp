#include "core/base/algorithm.h"
#include "core/battle/scruby/battle.h"

namespace periplus::battle::scruby {

void Battle::forEachFactor(int unit,
                           const std::function<void(std::string_view, int)>& visit) const {
    const Morale& morale = rules().morale;
    const Unit& own = field_[unit];
    const auto add = [&](bool applies, std::string_view name, int value) {
        if (applies && value != 0) visit(name, value);
    };
    add(true, "base", musterOf(unit).type.morale);
    add(band(unit).dead == 0, "full strength", morale.fullStrength);
    int worst = 0;
    for (const auto& [under, modifier] : morale.weakened)
        if (100 * figuresOf(unit) < under * musterOf(unit).figures)
            worst = std::min<int>(worst, modifier);
    add(true, "losses", worst);

    constexpr std::array<std::string_view, 4> sectors{"front", "shielded flank", "unshielded flank",
                                                      "rear"};
    for (int sector = 0; sector < countOf(sectors); ++sector)
        add((band(unit).struckIn >> sector & 1) != 0, sectors[sector],
            morale.attacked.values[sector]);

    const auto isHigh = [&](int each) {
        return field_.board().terrain(field_[each].cell) == Terrain::Hill;
    };
    const Foes foes = foesOf(unit);
    add(isHigh(unit) && std::none_of(foes.begin(), foes.end(), isHigh), "higher ground",
        morale.higherGround);

    const int general = field_.setting().generals[own.side];
    add(general >= 0 && inchesBetween(own.cell, field_[general].cell) <= morale.generalWithin,
        "general", morale.general);
    bool seesStandard = false;
    for (int other = field_.first(own.side); other < field_.last(own.side); ++other)
        seesStandard =
            seesStandard ||
            (musterOf(other).standard && field_[other].isActive() && !band(other).routing &&
             inchesBetween(own.cell, field_[other].cell) <= morale.standardWithin);
    add(seesStandard, "standard", morale.standard);
    add(band(unit).shakenIn > 0 && field_.turn - band(unit).shakenIn <= 1, "neighbour routed",
        morale.neighbourRouted);
}

int Battle::moraleOf(int unit) const {
    int total = 0;
    forEachFactor(unit, [&](std::string_view, int value) { total += value; });
    return total;
}

bool Battle::mustTest(int unit) const {
    const Morale& morale = rules().morale;
    const Band& own = band(unit);
    const bool isShaken = own.struckIn > 1 << static_cast<int>(Sector::Front) ||
                          (own.shakenIn > 0 && own.shakenIn == field_.turn - 1);
    const bool isWeak =
        own.lost > 0 && 100 * figuresOf(unit) < morale.testsUnder * musterOf(unit).figures;
    return isStanding(unit) && (isWeak || (morale.testWhenShaken && isShaken));
}

/// Every foe that it fought has lost more than it, and has routed.
bool Battle::isExcused(int unit) const {
    const Foes foes = foesOf(unit);
    return !isEngaged(unit) && std::any_of(foes.begin(), foes.end(), [&](int foe) {
        return band(foe).routedIn == field_.turn && band(foe).lost > band(unit).lost;
    });
}

/// It shakes any friend that has it on a flank: beside it, and neither dead ahead nor dead astern.
void Battle::rout(int unit) {
    ships_[unit].routing = true;
    ships_[unit].routedIn = field_.turn;
    for (int way = 0; way < directions; ++way) {
        const int other =
            field_.enemyAt(field_[unit].cell + field_.board().step(way), 1 - field_[unit].side);
        if (other >= 0 && way % 3 != field_[other].facing % 3) ships_[other].shakenIn = field_.turn;
    }
}

void Battle::testMorale(const Umpire& umpire) {
    // 1. Those that lost most test first.
    std::vector<int> units;
    for (int unit = 0; unit < field_.size(); ++unit)
        if (mustTest(unit)) units.push_back(unit);
    std::ranges::sort(units, {}, [&](int unit) { return std::pair(-band(unit).lost, unit); });
    for (const int unit : units) {
        if (isExcused(unit)) continue;
        umpire.rollFor(unit);
        const bool holds = rollMorale(rules(), moraleOf(unit), umpire.dice);
        if (!holds) rout(unit);
        tell(umpire, holds ? CombatEvent::Held : CombatEvent::Fled, unit,
             holds ? Field::nobody : band(unit).struckBy);
    }

    // 2. Each foe that still stands has a free throw at a unit that has routed.
    for (const int unit : units) {
        if (!band(unit).routing) continue;
        for (const int foe : foesOf(unit)) {
            const Unit& striker = field_[foe];
            const bool isAhead =
                sectorOf(striker.cell, striker.facing, field_[unit].cell) == Sector::Front;
            if (isStanding(foe) && figuresOf(unit) > 0)
                strike({foe, unit,
                        blowsOf(foe, striker.cell, isAhead ? musterOf(foe).type.ranks.value : 1,
                                unit, field_[unit].cell)},
                       CombatEvent::FreeThrow, umpire);
        }
    }
    removeDead(umpire);
}

void Battle::rally(const Umpire& umpire) {
    for (int unit = 0; unit < field_.size(); ++unit) {
        Band& own = ships_[unit];
        if (!own.routing || !field_[unit].isActive() || own.routedIn == field_.turn ||
            !foesOf(unit).empty())
            continue;
        umpire.rollFor(unit);
        own.routing = !rollMorale(rules(), moraleOf(unit), umpire.dice);
        tell(umpire, own.routing ? CombatEvent::RanOn : CombatEvent::Rallied, unit);
    }
}

} // namespace periplus::battle::scruby
