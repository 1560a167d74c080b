#pragma once

// Everything that a player or the computer can do. A struct's name and fields are also its verb and
// keys on the command line. Optional fields, ids and lists may be left out there.

#include "core/campaign/state.h"
#include "core/encounter/battle_result.h"

#include <variant>

namespace periplus::action {

/// Goes on when no decision is waiting.
struct Proceed {
    static constexpr std::string_view verb = "proceed";
};
BOOST_DESCRIBE_STRUCT(Proceed, (), ())

/// A standing order. A goal on land is a port to enter, or the coast to `land` on.
struct Sail {
    static constexpr std::string_view verb = "sail";
    FleetId fleet;
    TribanId to;
    TribanId land;
};
BOOST_DESCRIBE_STRUCT(Sail, (), (fleet, to, land))

struct Hold {
    static constexpr std::string_view verb = "hold";
    FleetId fleet;
};
BOOST_DESCRIBE_STRUCT(Hold, (), (fleet))

/// With no fleet, the army sails alone, from `water` or else from its coast's harbour.
struct Embark {
    static constexpr std::string_view verb = "embark";
    ArmyId army;
    FleetId fleet;
    TribanId water;
};
BOOST_DESCRIBE_STRUCT(Embark, (), (army, fleet, water))

struct Split {
    static constexpr std::string_view verb = "split";
    FleetId fleet;
    std::vector<ShipId> ships;
    std::optional<bool> withArmy;
    LeaderId leader;
    std::optional<std::string> name;
};
BOOST_DESCRIBE_STRUCT(Split, (), (fleet, ships, withArmy, leader, name))

struct Merge {
    static constexpr std::string_view verb = "merge";
    FleetId fleet;
    FleetId into;
};
BOOST_DESCRIBE_STRUCT(Merge, (), (fleet, into))

/// With no leader, the fleet's present one gives up the command.
struct Appoint {
    static constexpr std::string_view verb = "appoint";
    FleetId fleet;
    LeaderId leader;
};
BOOST_DESCRIBE_STRUCT(Appoint, (), (fleet, leader))

/// Fixes one kingdom's orders or, with none named, those of all the player's kingdoms.
struct Ready {
    static constexpr std::string_view verb = "ready";
    KingdomId kingdom;
};
BOOST_DESCRIBE_STRUCT(Ready, (), (kingdom))

/// A standing order. With no goal, the army holds.
struct March {
    static constexpr std::string_view verb = "march";
    ArmyId army;
    TribanId to;
};
BOOST_DESCRIBE_STRUCT(March, (), (army, to))

struct Divide {
    static constexpr std::string_view verb = "divide";
    ArmyId army;
    int units = 0;
    std::optional<std::string> name;
};
BOOST_DESCRIBE_STRUCT(Divide, (), (army, units, name))

struct Unite {
    static constexpr std::string_view verb = "unite";
    ArmyId army;
    ArmyId into;
};
BOOST_DESCRIBE_STRUCT(Unite, (), (army, into))

/// With no leader, the army's present one goes home.
struct Lead {
    static constexpr std::string_view verb = "lead";
    ArmyId army;
    LeaderId leader;
};
BOOST_DESCRIBE_STRUCT(Lead, (), (army, leader))

/// In spring, for an army or a fleet at home in a war.
struct DiceStart {
    static constexpr std::string_view verb = "dice-start";
    ArmyId army;
    FleetId fleet;
};
BOOST_DESCRIBE_STRUCT(DiceStart, (), (army, fleet))

/// With the administrator's points.
struct BuyCards {
    static constexpr std::string_view verb = "buy-cards";
    KingdomId kingdom;
    int cards = 0;
};
BOOST_DESCRIBE_STRUCT(BuyCards, (), (kingdom, cards))

/// A trade card for each.
struct Hire {
    static constexpr std::string_view verb = "hire";
    KingdomId kingdom;
    std::optional<int> units;
    std::optional<int> ships;
};
BOOST_DESCRIBE_STRUCT(Hire, (), (kingdom, units, ships))

struct MoveBank {
    static constexpr std::string_view verb = "move-bank";
    KingdomId kingdom;
    TribanId to;
};
BOOST_DESCRIBE_STRUCT(MoveBank, (), (kingdom, to))

/// Tells the kingdom's politician which way to work on another.
struct Instruct {
    static constexpr std::string_view verb = "instruct";
    KingdomId kingdom;
    KingdomId other;
    Wish wish = Wish::None;
};
BOOST_DESCRIBE_STRUCT(Instruct, (), (kingdom, other, wish))

/// Standing policy. What is left out stays as it is.
struct Decree {
    static constexpr std::string_view verb = "decree";
    KingdomId kingdom;
    TribanId aim;
    LeaderId heir;
    std::optional<bool> payNomads;
    std::optional<bool> moveCentres;
};
BOOST_DESCRIBE_STRUCT(Decree, (), (kingdom, aim, heir, payNomads, moveCentres))

/// As `Ready` or `Proceed`, and then on through the seasons until something needs the player.
struct PlayOn {
    static constexpr std::string_view verb = "play-on";
};
BOOST_DESCRIBE_STRUCT(PlayOn, (), ())

/// Rolls the waiting battle on its table.
struct Fight {
    static constexpr std::string_view verb = "fight";
};
BOOST_DESCRIBE_STRUCT(Fight, (), ())

/// Gives the waiting battle a result of the player's own. Lots pick the ships.
struct Settle {
    static constexpr std::string_view verb = "settle";
    Verdict result = Verdict::Draw;
    int firstLost = 0;
    int secondLost = 0;
};
BOOST_DESCRIBE_STRUCT(Settle, (), (result, firstLost, secondLost))

/// Gives the waiting battle a result unit by unit, from hexes or from a file.
struct Resolve {
    static constexpr std::string_view verb = "resolve";
    Verdict result = Verdict::Draw;
    std::vector<ShipId> sunk;
    std::vector<ShipId> burnt;
    std::vector<ShipId> captured;
    std::optional<AdmiralFate> firstLeader;
    std::optional<AdmiralFate> secondLeader;
    std::vector<int> dead; ///< on land: the figures of each unit, in the encounter's order
};
BOOST_DESCRIBE_STRUCT(Resolve, (), (result, sunk, burnt, captured, firstLeader, secondLeader, dead))

// Winter quarters, for the fleet whose turn it is. With no beach named, it takes the best.

struct Stay {
    static constexpr std::string_view verb = "stay";
    TribanId beach;
};
BOOST_DESCRIBE_STRUCT(Stay, (), (beach))

struct Run {
    static constexpr std::string_view verb = "run";
};
BOOST_DESCRIBE_STRUCT(Run, (), ())

struct LetDieChoose {
    static constexpr std::string_view verb = "let-die-choose";
    TribanId beach;
};
BOOST_DESCRIBE_STRUCT(LetDieChoose, (), (beach))

/// The player's last word. It is allowed at any time, throws no dice, and sets nothing going.
struct Correction {};

struct Rename : Correction {
    static constexpr std::string_view verb = "rename";
    FleetId fleet;
    std::string name;
};
BOOST_DESCRIBE_STRUCT(Rename, (), (fleet, name))

/// On land means in its port, if that is a haven, and otherwise on its beach.
struct Place : Correction {
    static constexpr std::string_view verb = "place";
    FleetId fleet;
    TribanId at;
};
BOOST_DESCRIBE_STRUCT(Place, (), (fleet, at))

/// The named ships, and `count` more by lot.
struct Lose : Correction {
    static constexpr std::string_view verb = "lose";
    FleetId fleet;
    std::optional<int> count;
    std::vector<ShipId> ships;
    Cause cause = Cause::Other;
    std::optional<std::string> note;
};
BOOST_DESCRIBE_STRUCT(Lose, (), (fleet, count, ships, cause, note))

/// With no fleet, the ships form a new one for `kingdom`, `at` a Triban.
struct Gain : Correction {
    static constexpr std::string_view verb = "gain";
    FleetId fleet;
    KingdomId kingdom;
    TribanId at;
    int count = 0;
    std::optional<ShipClass> class_;
    Cause cause = Cause::Other;
    std::optional<std::string> note;
};
BOOST_DESCRIBE_STRUCT(Gain, (), (fleet, kingdom, at, count, class_, cause, note))

struct EditShip : Correction {
    static constexpr std::string_view verb = "edit-ship";
    ShipId ship;
    std::optional<std::string> name;
    std::optional<ShipClass> class_;
    std::optional<Crew> crew;
    std::optional<Hull> hull;
    std::optional<bool> flagship;
};
BOOST_DESCRIBE_STRUCT(EditShip, (), (ship, name, class_, crew, hull, flagship))

/// With no leader, adds one to `kingdom`. `fleet` puts him in command of it, wherever he is.
struct EditLeader : Correction {
    static constexpr std::string_view verb = "edit-leader";
    LeaderId leader;
    KingdomId kingdom;
    std::optional<std::string> name;
    std::optional<int> score;
    FleetId fleet;
    std::optional<LeaderFate> fate;
    std::optional<int> landScore;
    std::optional<Office> office; ///< of a new one
};
BOOST_DESCRIBE_STRUCT(EditLeader, (),
                      (leader, kingdom, name, score, fleet, fate, landScore, office))

/// With no army, adds one to `kingdom`. The cause explains any change of units.
struct EditArmy : Correction {
    static constexpr std::string_view verb = "edit-army";
    ArmyId army;
    KingdomId kingdom;
    std::optional<std::string> name;
    std::optional<int> units;
    TribanId at;
    std::optional<Cause> cause;
    std::optional<std::string> note;
};
BOOST_DESCRIBE_STRUCT(EditArmy, (), (army, kingdom, name, units, at, cause, note))

struct SetWind : Correction {
    static constexpr std::string_view verb = "set-wind";
    Compass from = Compass::North;
};
BOOST_DESCRIBE_STRUCT(SetWind, (), (from))

struct Relate : Correction {
    static constexpr std::string_view verb = "relate";
    KingdomId kingdom;
    KingdomId other;
    Stance stance = Stance::Neutral;
};
BOOST_DESCRIBE_STRUCT(Relate, (), (kingdom, other, stance))

/// Takes a kingdom over, or hands it to the computer.
struct Command : Correction {
    static constexpr std::string_view verb = "command";
    KingdomId kingdom;
    bool player = true;
};
BOOST_DESCRIBE_STRUCT(Command, (), (kingdom, player))

/// Changes the dice to come, which otherwise fall the same way after an undo.
struct Reseed : Correction {
    static constexpr std::string_view verb = "reseed";
    int seed = 0;
};
BOOST_DESCRIBE_STRUCT(Reseed, (), (seed))

struct Fog : Correction {
    static constexpr std::string_view verb = "fog";
    bool on = true;
};
BOOST_DESCRIBE_STRUCT(Fog, (), (on))

/// Turns the calendar and runs no rule, for a game played on paper.
struct SkipSeason : Correction {
    static constexpr std::string_view verb = "skip-season";
};
BOOST_DESCRIBE_STRUCT(SkipSeason, (), ())

} // namespace periplus::action

namespace periplus {

using Action =
    std::variant<action::Proceed, action::Sail, action::Hold, action::Embark, action::Split,
                 action::Merge, action::Appoint, action::Ready, action::March, action::Divide,
                 action::Unite, action::Lead, action::DiceStart, action::BuyCards, action::Hire,
                 action::MoveBank, action::Instruct, action::Decree, action::PlayOn, action::Fight,
                 action::Settle, action::Resolve, action::Stay, action::Run, action::LetDieChoose,
                 action::Rename, action::Place, action::Lose, action::Gain, action::EditShip,
                 action::EditLeader, action::EditArmy, action::SetWind, action::Relate,
                 action::Command, action::Reseed, action::Fog, action::SkipSeason>;

inline bool isCorrection(const Action& action) {
    return std::visit([]<class A>(const A&) { return std::derived_from<A, action::Correction>; },
                      action);
}

} // namespace periplus
