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

/// Rolls the waiting battle on the table.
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

/// Gives the waiting battle a result ship by ship, from hexes or from a file.
struct Resolve {
    static constexpr std::string_view verb = "resolve";
    Verdict result = Verdict::Draw;
    std::vector<ShipId> sunk;
    std::vector<ShipId> burnt;
    std::vector<ShipId> captured;
    std::optional<AdmiralFate> firstLeader;
    std::optional<AdmiralFate> secondLeader;
};
BOOST_DESCRIBE_STRUCT(Resolve, (), (result, sunk, burnt, captured, firstLeader, secondLeader))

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
};
BOOST_DESCRIBE_STRUCT(EditLeader, (), (leader, kingdom, name, score, fleet, fate))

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

/// Turns the calendar and runs no rule, for a game played on paper.
struct SkipSeason : Correction {
    static constexpr std::string_view verb = "skip-season";
};
BOOST_DESCRIBE_STRUCT(SkipSeason, (), ())

} // namespace periplus::action

namespace periplus {

using Action =
    std::variant<action::Proceed, action::Sail, action::Hold, action::Embark, action::Split,
                 action::Merge, action::Appoint, action::Ready, action::Fight, action::Settle,
                 action::Resolve, action::Stay, action::Run, action::LetDieChoose, action::Rename,
                 action::Place, action::Lose, action::Gain, action::EditShip, action::EditLeader,
                 action::EditArmy, action::SetWind, action::Relate, action::Command, action::Reseed,
                 action::SkipSeason>;

inline bool isCorrection(const Action& action) {
    return std::visit([]<class A>(const A&) { return std::derived_from<A, action::Correction>; },
                      action);
}

} // namespace periplus
