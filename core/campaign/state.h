#pragma once

// The state of a campaign: plain rows in tables. Storage, undo and the JSON state all follow from
// the descriptions here, so a new field or table needs no other code.

#include "core/base/table.h"
#include "core/campaign/rules.h"
#include "core/encounter/ship_type.h"
#include "core/world/map.h"

namespace periplus {

using KingdomId = Id<struct Kingdom>;
using FleetId = Id<struct Fleet>;
using ShipId = Id<struct Ship>;
using LeaderId = Id<struct Leader>;
using ArmyId = Id<struct Army>;
using SeasonId = Id<struct Term>;

BOOST_DEFINE_ENUM_CLASS(Phase, Wind, Orders, Moves, Battles, Landings, Quarters, Beaches, Building)
BOOST_DEFINE_ENUM_CLASS(Stance, Neutral, Allied, War)
BOOST_DEFINE_ENUM_CLASS(LeaderFate, Alive, Drowned, Killed, Died, Retired)

/// Why ships or army units came or went.
BOOST_DEFINE_ENUM_CLASS(Cause, Built, Leader, Raised, Storm, Battle, Capture, Winter, Other)

/// Where play stands. There is one row.
struct Status {
    static constexpr std::string_view table = "campaign";

    Id<Status> id;
    std::string title;
    Phase phase = Phase::Wind;
    int move = 1; ///< within the season
    WindAxis windAxis = WindAxis::NorthSouth;
    std::optional<Compass> wind;
    std::int64_t seed = 0;
    std::int64_t diceDrawn = 0;
    std::int64_t lotsDrawn = 0;
    // The revisions, in the campaign's file, that make up its World.
    int mapRevision = 0;
    int rulesRevision = 0;
    int namesRevision = 0;

    bool operator==(const Status&) const = default;
};
BOOST_DESCRIBE_STRUCT(Status, (),
                      (id, title, phase, move, windAxis, wind, seed, diceDrawn, lotsDrawn,
                       mapRevision, rulesRevision, namesRevision))

/// One season of one year. Only the present one is in play, and ids count the seasons.
struct Term {
    static constexpr std::string_view table = "season";

    SeasonId id;
    int year = 1;
    Season season = Season::Spring;

    Date date() const { return {year, season}; }
    bool operator==(const Term&) const = default;
};
BOOST_DESCRIBE_STRUCT(Term, (), (id, year, season))

struct Kingdom {
    static constexpr std::string_view table = "kingdom";

    KingdomId id;
    std::string name;
    std::string colour; ///< "#rrggbb"
    TribanId capital;
    bool player = false; ///< commanded by the player
    bool sealed = false; ///< its orders for this move are fixed
    std::string people;  ///< whose list names its ships
    int shipsNamed = 0;
    ShipClass builds = ShipClass::Trireme;
    Crew crew = Crew::Ordinary;

    bool operator==(const Kingdom&) const = default;
};
BOOST_DESCRIBE_STRUCT(Kingdom, (),
                      (id, name, colour, capital, player, sealed, people, shipsNamed, builds, crew))

/// How two kingdoms stand. A pair with no row is neutral.
struct Relation {
    static constexpr std::string_view table = "relation";

    Id<Relation> id;
    KingdomId kingdom;
    KingdomId other;
    Stance stance = Stance::Neutral;

    bool operator==(const Relation&) const = default;
};
BOOST_DESCRIBE_STRUCT(Relation, (), (id, kingdom, other, stance))

/// A land Triban that someone owns. It has the Triban's id.
struct Holding {
    static constexpr std::string_view table = "holding";

    Id<Holding> id;
    KingdomId kingdom;
    int shipValue = 0;
    int armyValue = 0;

    TribanId triban() const { return {id.value}; }
    bool operator==(const Holding&) const = default;
};
BOOST_DESCRIBE_STRUCT(Holding, (), (id, kingdom, shipValue, armyValue))

/// Ships, or an army's transports, or both. It ends when it has neither.
struct Fleet {
    static constexpr std::string_view table = "fleet";

    FleetId id;
    std::string name;
    KingdomId kingdom;
    TribanId water;
    TribanId berth; ///< the land Triban of its port or beach; none at sea
    bool beached = false;
    LeaderId leader;
    ShipId flagship;
    ArmyId army;
    // Its standing order.
    TribanId goal;
    TribanId landing;
    // What it has done in this move.
    TribanId cameFrom;
    int arrival = 0; ///< of fleets that share a Triban, the highest came last
    bool fought = false;

    /// An index of the ships table, in order of id. Not stored.
    std::vector<ShipId> ships;

    int size() const { return static_cast<int>(ships.size()); }
    bool atSea() const { return !berth; }
    bool inPort() const { return berth && !beached; }
    bool operator==(const Fleet&) const = default;
};
BOOST_DESCRIBE_STRUCT(Fleet, (),
                      (id, name, kingdom, water, berth, beached, leader, flagship, army, goal,
                       landing, cameFrom, arrival, fought))

struct Ship {
    static constexpr std::string_view table = "ship";

    ShipId id;
    std::string name;
    KingdomId kingdom;
    FleetId fleet;
    ShipClass class_ = ShipClass::Trireme;
    Crew crew = Crew::Ordinary;
    Hull hull = Hull::Standard;
    int launched = 0; ///< the year
    int battles = 0;
    int storms = 0;
    std::optional<Cause> fate;

    bool operator==(const Ship&) const = default;
};
BOOST_DESCRIBE_STRUCT(Ship, (),
                      (id, name, kingdom, fleet, class_, crew, hull, launched, battles, storms,
                       fate))

/// A sea warrior.
struct Leader {
    static constexpr std::string_view table = "leader";

    LeaderId id;
    std::string name;
    KingdomId kingdom;
    int score = 0;
    int shipsBrought = 0;
    FleetId fleet; ///< that he sails with; none at home
    KingdomId captor;
    LeaderFate fate = LeaderFate::Alive;

    bool operator==(const Leader&) const = default;
};
BOOST_DESCRIBE_STRUCT(Leader, (), (id, name, kingdom, score, shipsBrought, fleet, captor, fate))

struct Army {
    static constexpr std::string_view table = "army";

    ArmyId id;
    std::string name;
    KingdomId kingdom;
    int units = 0;
    TribanId place; ///< none while it is aboard
    SeasonId landed;

    bool operator==(const Army&) const = default;
};
BOOST_DESCRIBE_STRUCT(Army, (), (id, name, kingdom, units, place, landed))

/// A line of the ledger: one ship, or some of an army's units, gained or lost.
struct Entry {
    static constexpr std::string_view table = "ledger";

    Id<Entry> id;
    SeasonId season;
    KingdomId kingdom;
    Cause cause = Cause::Other;
    int change = 0;
    ShipId ship;
    ArmyId army;
    FleetId fleet;
    LeaderId leader;
    TribanId place;

    bool operator==(const Entry&) const = default;
};
BOOST_DESCRIBE_STRUCT(Entry, (),
                      (id, season, kingdom, cause, change, ship, army, fleet, leader, place))

/// A kingdom's forces, counted as a season opens. The ledger must balance against these.
struct Strength {
    static constexpr std::string_view table = "strength";

    Id<Strength> id;
    SeasonId season;
    KingdomId kingdom;
    int ships = 0;
    int units = 0;

    bool operator==(const Strength&) const = default;
};
BOOST_DESCRIBE_STRUCT(Strength, (), (id, season, kingdom, ships, units))

struct Campaign {
    Table<Status> statuses;
    Table<Term> seasons;
    Table<Kingdom> kingdoms;
    Table<Relation> relations;
    Table<Holding> holdings;
    Table<Fleet> fleets;
    Table<Ship> ships;
    Table<Leader> leaders;
    Table<Army> armies;
    Table<Entry> ledger;
    Table<Strength> strengths;

    const Status& status() const { return statuses[{1}]; }
    Status& status() { return statuses[{1}]; }
    const Term& now() const { return *seasons.begin(); }

    bool operator==(const Campaign&) const = default;
};
BOOST_DESCRIBE_STRUCT(Campaign, (),
                      (statuses, seasons, kingdoms, relations, holdings, fleets, ships, leaders,
                       armies, ledger, strengths))

/// The table that holds one kind of row.
template <class Row>
const Table<Row>& tableOf(const Campaign& campaign) {
    const Table<Row>* found = nullptr;
    forEachField<Campaign>([&](const auto&, auto table) {
        if constexpr (std::same_as<decltype(table), Table<Row> Campaign::*>)
            found = &(campaign.*table);
    });
    return *found;
}

} // namespace periplus
