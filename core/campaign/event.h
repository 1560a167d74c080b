#pragma once

#include "core/campaign/state.h"
#include "core/encounter/combat.h"

#include <variant>

namespace periplus {

BOOST_DEFINE_ENUM_CLASS(VoyageEvent, Wind, Sailed, MadePort, Intercepted, Sortie, FairWeather,
                        StormOnRocks, StormOnBeach, StormSheltered, StormInOpenSea, StormOnConvoy,
                        TroopsDrowned, FleetLost, ArmyLost, Embarked, Landed, Invaded)
BOOST_DEFINE_ENUM_CLASS(CommandEvent, Opened, Split, Merged, Appointed, Relieved, Renamed,
                        LeaderDrowned, LeaderKilled, LeaderRescued, LeaderCaptured, LeaderFreed,
                        Famous, Legendary)
BOOST_DEFINE_ENUM_CLASS(BattleEvent, Victory, Upset, Draw, Delay, ConvoyCaught, TransportsSunk,
                        Prizes, FellBack)
/// The story of a battle that was fought on hexes.
BOOST_DEFINE_ENUM_CLASS(AccountEvent, FirstBlood, TurningPoint, Champion, GaveUp, Routed, WipedOut,
                        DiedAway)
BOOST_DEFINE_ENUM_CLASS(WinterEvent, PutIn, DieSaysStay, DieSaysLeave, Beached, NoRoom,
                        RanForShelter, ReachedHaven, Stranded, BeachUnseen, BeachHeld,
                        BeachDrivenOff, BeachDestroyed, LeaderShips, Built, Raised)
BOOST_DEFINE_ENUM_CLASS(CorrectionEvent, Placed, ShipsLost, ShipsGained, UnitsLost, UnitsGained,
                        ShipCorrected, LeaderCorrected, LeaderGone, ArmyCorrected, WindSet, AtWar,
                        AtPeace, Allied, Reseeded, SeasonSkipped)

/// No two kinds share a name. data/phrases.toml has the words for each.
using EventKind = std::variant<VoyageEvent, CommandEvent, BattleEvent, AccountEvent, WinterEvent,
                               CorrectionEvent, CombatEvent>;

const std::string& nameOf(EventKind kind);
const std::vector<EventKind>& allEventKinds();

bool isStorm(EventKind kind);
/// The news of a meeting in which blows were struck.
bool isBattle(EventKind kind);

/// Something that bears on a roll.
BOOST_DEFINE_ENUM_CLASS(FactorKind, Distance, Leader, Army, Threat, AttackerShips, AttackerLeader,
                        DefenderShips, DefenderLeader)

struct Factor {
    FactorKind kind = FactorKind::Distance;
    int value = 0;

    bool operator==(const Factor&) const = default;
};
BOOST_DESCRIBE_STRUCT(Factor, (), (kind, value))

/// What happened, as ids and numbers. The chronicle puts it into words.
struct Event {
    EventKind kind;
    KingdomId kingdom;
    KingdomId rival;
    FleetId fleet;
    FleetId otherFleet;
    LeaderId leader;
    LeaderId otherLeader;
    ArmyId army;
    ShipId ship;
    ShipId otherShip;
    TribanId place;
    int ships = 0;
    int rivalShips = 0;
    int units = 0;
    int strength = 0; ///< with which a battle was begun
    int rivalStrength = 0;
    int battle = 0; ///< its row, if it was fought on hexes
    int turn = 0;
    int actor = -1; ///< in a battle on hexes, the numbers of its units
    int target = -1;
    std::optional<Compass> wind;
    std::optional<Cause> cause;
    std::string text; ///< the player's or the scenario's own words
    std::vector<TribanId> path;
    std::vector<ShipId> lost;
    std::vector<ShipId> involved; ///< that were there, or were gained
    std::vector<Factor> factors;
    std::vector<Roll> rolls;
    std::vector<KingdomId> audience; ///< who learns of it; if empty, everyone

    bool operator==(const Event&) const = default;
};
BOOST_DESCRIBE_STRUCT(Event, (),
                      (kingdom, rival, fleet, otherFleet, leader, otherLeader, army, ship,
                       otherShip, place, ships, rivalShips, units, strength, rivalStrength, battle,
                       turn, actor, target, wind, cause, text, path, lost, involved, factors, rolls,
                       audience))

/// An event about a fleet, where it lies.
Event about(const Fleet& fleet, EventKind kind);

} // namespace periplus
