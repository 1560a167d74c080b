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
                        DiedAway, FirstToBreak, Crisis, BestUnit, Withdrew, DrivenFromField,
                        Nightfall)
BOOST_DEFINE_ENUM_CLASS(WinterEvent, PutIn, DieSaysStay, DieSaysLeave, Beached, NoRoom,
                        RanForShelter, ReachedHaven, Stranded, BeachUnseen, BeachHeld,
                        BeachDrivenOff, BeachDestroyed, LeaderShips, Built, Raised)
BOOST_DEFINE_ENUM_CLASS(LandEvent, Marched, Mustered, Divided, United, TookTheField, Foraged,
                        Starved, WentHome, SentHome, FieldWon, FieldUpset, FieldDrawn,
                        FieldDeclined, Recovered, Retreated, Trapped, SiegeLaid, SiegeHeld,
                        SiegeLoss, Taken, Subdued)
/// Those from `TributePaid` on can be hidden by the fog of war.
BOOST_DEFINE_ENUM_CLASS(CourtEvent, WarDeclared, PeaceMade, AllianceMade, AllianceLapsed,
                        WarAverted, Envoys, Persuaded, Unheeded, Attacks, TributeAgreed, StateEnded,
                        HordeGone, InvadersSettled, CapitalMoved, BecameKingdom, BecameEmpire, Won,
                        CentreFounded, NoCentre, CentreMoved, CentreStayed, CentreDestroyed,
                        RouteTurned, Desolated, Surveyed, RulerDied, LeaderDied, LivedOn, NewLeader,
                        ThroneEmpty, Succeeded, Misruled, Prospered, NoGrowth, TributePaid,
                        HelpSent, HelpRefused, HelpReturned, BankFell, BankMoved, CardsBought,
                        Hired, Discharged, Traded, OmensRead, Portent, BorderWatched, Weighed)
BOOST_DEFINE_ENUM_CLASS(ChanceEvent, Plague, Famine, Earthquake, Seceded, Overthrown, Pirates,
                        Harvest, Silver, GreatLeader, Married, Raid, Invasion, NomadsPaid, Nomads,
                        NomadsMoved, NomadsStayed, BorderWar, BorderSkirmish, BorderLosses,
                        BorderTribute, BorderConquered, BorderLost, BorderPeace)
BOOST_DEFINE_ENUM_CLASS(CorrectionEvent, Placed, ShipsLost, ShipsGained, UnitsLost, UnitsGained,
                        ShipCorrected, LeaderCorrected, LeaderGone, ArmyCorrected, WindSet, AtWar,
                        AtPeace, Allied, Reseeded, SeasonSkipped, FogFell, FogLifted, WorldEdited,
                        RulesChanged, TableRolled, Answered, Enrolled)

/// No two kinds share a name. data/phrases.toml has the words for each.
using EventKind = std::variant<VoyageEvent, CommandEvent, BattleEvent, AccountEvent, WinterEvent,
                               LandEvent, CourtEvent, ChanceEvent, CorrectionEvent, CombatEvent>;

const std::string& nameOf(EventKind kind);
const std::vector<EventKind>& allEventKinds();

bool isStorm(EventKind kind);
/// The news of a meeting in which blows were struck.
bool isBattle(EventKind kind);

/// Something that bears on a roll.
BOOST_DEFINE_ENUM_CLASS(FactorKind, Distance, Leader, Army, Threat, AttackerShips, AttackerLeader,
                        DefenderShips, DefenderLeader, AttackerArmy, DefenderArmy, SeasonsOfSiege,
                        Capital, OpenPort)

struct Factor {
    FactorKind kind = FactorKind::Distance;
    int value = 0;

    bool operator==(const Factor&) const = default;
};
BOOST_DESCRIBE_STRUCT(Factor, (), (kind, value))

/// Why the computer might give an order.
BOOST_DEFINE_ENUM_CLASS(Motive, Wait, Shelter, Invade, Attack, Blockade, Fetch, Gather, Besiege,
                        Relieve, Embark, GoHome, Conquer, SeizeTrade)

struct Weighing {
    Motive motive = Motive::Wait;
    TribanId place;
    int worth = 0; ///< in tenths of a ship

    bool operator==(const Weighing&) const = default;
};
BOOST_DESCRIBE_STRUCT(Weighing, (), (motive, place, worth))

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
    ArmyId otherArmy;
    ShipId ship;
    ShipId otherShip;
    TribanId place;
    int ships = 0;
    int rivalShips = 0;
    int units = 0;
    int rivalUnits = 0;
    int strength = 0; ///< with which a battle was begun
    int rivalStrength = 0;
    int number = 0; ///< of cards, Tribans or years, or a score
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
    std::vector<Weighing> options; ///< the chosen one first
    std::vector<Roll> rolls;
    std::vector<KingdomId> audience; ///< who learns of it; if empty, everyone

    bool operator==(const Event&) const = default;
};
BOOST_DESCRIBE_STRUCT(Event, (),
                      (kingdom, rival, fleet, otherFleet, leader, otherLeader, army, otherArmy,
                       ship, otherShip, place, ships, rivalShips, units, rivalUnits, strength,
                       rivalStrength, number, battle, turn, actor, target, wind, cause, text, path,
                       lost, involved, factors, options, rolls, audience))

/// An event about a fleet, where it lies.
Event about(const Fleet& fleet, EventKind kind);

} // namespace periplus
