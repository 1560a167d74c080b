#pragma once

// The state of a campaign: plain rows in tables. Storage, undo and the JSON state all follow from
// the descriptions here, so a new field or table needs no other code.

#include "core/base/table.h"
#include "core/campaign/rules.h"
#include "core/dice/cards.h"
#include "core/encounter/ship_type.h"
#include "core/world/map.h"

namespace periplus {

using KingdomId = Id<struct Kingdom>;
using FleetId = Id<struct Fleet>;
using ShipId = Id<struct Ship>;
using LeaderId = Id<struct Leader>;
using ArmyId = Id<struct Army>;
using SeasonId = Id<struct Term>;

BOOST_DEFINE_ENUM_CLASS(Phase, Wind, Orders, Moves, Battles, Landings, Marches, Fields, Sieges,
                        Quarters, Homecoming, Accounts, Diplomacy, Omens, Councils, Beaches,
                        Building, Checks)
BOOST_DEFINE_ENUM_CLASS(Stance, Neutral, Allied, War)
BOOST_DEFINE_ENUM_CLASS(LeaderFate, Alive, Drowned, Killed, Died, Retired)

/// Why ships or army units came or went.
BOOST_DEFINE_ENUM_CLASS(Cause, Built, Leader, Raised, Storm, Battle, Capture, Winter, Other, Supply,
                        Siege, Raid, Disaster, Hired, Lent, Secession, Disbanded)

/// The author's ranks of state.
BOOST_DEFINE_ENUM_CLASS(Realm, Triban, Kingdom, Empire)
BOOST_DEFINE_ENUM_CLASS(Origin, Settled, Invaders, Nomads)
BOOST_DEFINE_ENUM_CLASS(Office, Warrior, Administrator, Politician)
// A leader's traits, which colour the computer's orders.
BOOST_DEFINE_ENUM_CLASS(Temper, Steady, Bold, Cautious)
BOOST_DEFINE_ENUM_CLASS(Bent, Plain, Grasping, Peaceable)
/// Which way a politician is to work on a relation.
BOOST_DEFINE_ENUM_CLASS(Wish, None, Peace, War)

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

    int years = 1;       ///< of the campaign, counting this one
    int pastSeasons = 0; ///< that were played on paper, before the file was begun
    bool fog = false;
    KingdomId winner;

    bool operator==(const Status&) const = default;
};
BOOST_DESCRIBE_STRUCT(Status, (),
                      (id, title, phase, move, windAxis, wind, seed, diceDrawn, lotsDrawn,
                       mapRevision, rulesRevision, namesRevision, years, pastSeasons, fog, winner))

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
    std::string troops;  ///< its army list
    int shipsNamed = 0;
    ShipClass builds = ShipClass::Trireme;
    Crew crew = Crew::Ordinary;

    Realm realm = Realm::Triban;
    Origin origin = Origin::Settled;
    TribanId seat; ///< its first capital
    SeasonId ended;
    LeaderId ruler;
    LeaderId heir;
    int warriors = 1; ///< that it keeps
    int leadersNamed = 0;
    int bank = 0; ///< of trade cards
    TribanId bankAt;
    int hiredShips = 0; ///< in this year
    int hiredUnits = 0;
    bool paysNomads = true;
    bool movesCentres = true;
    TribanId aim; ///< that the computer means to take
    int aimSince = 0;
    int heading = 0; ///< of nomads, in degrees

    bool operator==(const Kingdom&) const = default;
};
BOOST_DESCRIBE_STRUCT(Kingdom, (),
                      (id, name, colour, capital, player, sealed, people, troops, shipsNamed,
                       builds, crew, realm, origin, seat, ended, ruler, heir, warriors,
                       leadersNamed, bank, bankAt, hiredShips, hiredUnits, paysNomads, movesCentres,
                       aim, aimSince, heading))

/// How two kingdoms stand. A pair with no row is neutral.
struct Relation {
    static constexpr std::string_view table = "relation";

    // The author's scale.
    static constexpr int allies = 2;
    static constexpr int neutral = 3;
    static constexpr int peaceful = 4;
    static constexpr int war = 7;

    Id<Relation> id;
    KingdomId kingdom;
    KingdomId other;
    int score = neutral;
    bool met = false; ///< its score has been diced or given
    Wish wish = Wish::None;
    Wish otherWish = Wish::None;

    // Of a war. `kingdom` is ahead by what is counted.
    bool held = false; ///< open, whatever the cards
    bool civil = false;
    KingdomId attacker;
    int campaigns = 0;
    int tribansAhead = 0;
    int battlesAhead = 0;

    Wish wishOf(KingdomId one) const { return one == kingdom ? wish : otherWish; }

    bool operator==(const Relation&) const = default;
};
BOOST_DESCRIBE_STRUCT(Relation, (),
                      (id, kingdom, other, score, met, wish, otherWish, held, civil, attacker,
                       campaigns, tribansAhead, battlesAhead))

/// A land Triban that someone owns, or once did. It has the Triban's id.
struct Holding {
    static constexpr std::string_view table = "holding";

    Id<Holding> id;
    KingdomId kingdom;
    int shipValue = 0;
    int armyValue = 0;
    KingdomId native; ///< to any other owner it yields less
    int blight = 0;
    bool centre = false; ///< of trade
    bool onRoute = false;

    int worth() const { return shipValue + armyValue; }
    TribanId triban() const { return {id.value}; }
    bool operator==(const Holding&) const = default;
};
BOOST_DESCRIBE_STRUCT(Holding, (),
                      (id, kingdom, shipValue, armyValue, native, blight, centre, onRoute))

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
    bool diced = false; ///< for its starting place

    /// An index of the ships table, in order of id. Not stored.
    std::vector<ShipId> ships;
    /// In a view through the fog, the seasons since it was last seen here. Not stored.
    std::optional<int> seenAgo;

    int size() const { return static_cast<int>(ships.size()); }
    bool atSea() const { return !berth; }
    bool inPort() const { return berth && !beached; }
    bool operator==(const Fleet&) const = default;
};
BOOST_DESCRIBE_STRUCT(Fleet, (),
                      (id, name, kingdom, water, berth, beached, leader, flagship, army, goal,
                       landing, cameFrom, arrival, fought, diced))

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

struct Leader {
    static constexpr std::string_view table = "leader";
    static constexpr int usualAge = 30;

    LeaderId id;
    std::string name;
    KingdomId kingdom;
    int score = 0; ///< a warrior's at sea
    int shipsBrought = 0;
    FleetId fleet; ///< that he sails with; none at home
    KingdomId captor;
    LeaderFate fate = LeaderFate::Alive;
    Office office = Office::Warrior;
    int landScore = 0;
    Rank renown = Rank::None; ///< the highest that he has had
    int born = 1 - usualAge;  ///< in the campaign's count of years
    Temper temper = Temper::Steady;
    Bent bent = Bent::Plain;
    bool conquered = false; ///< he serves in no office, but may succeed

    int best() const { return std::max(score, landScore); }

    bool operator==(const Leader&) const = default;
};
BOOST_DESCRIBE_STRUCT(Leader, (),
                      (id, name, kingdom, score, shipsBrought, fleet, captor, fate, office,
                       landScore, renown, born, temper, bent, conquered))

struct Army {
    static constexpr std::string_view table = "army";
    static constexpr int justLanded = 100'000; ///< as an arrival

    ArmyId id;
    std::string name;
    KingdomId kingdom;
    int units = 0;
    TribanId place; ///< none while it is aboard
    LeaderId leader;
    TribanId goal;
    int siege = 0;         ///< seasons that it has lain before this Triban
    bool overseas = false; ///< so it has no militia

    // What it has done in this season.
    TribanId cameFrom;
    int arrival = 0;
    bool fought = false;
    bool diced = false;

    std::optional<int> seenAgo; ///< as for a fleet

    bool operator==(const Army&) const = default;
};
BOOST_DESCRIBE_STRUCT(Army, (),
                      (id, name, kingdom, units, place, leader, goal, siege, overseas, cameFrom,
                       arrival, fought, diced))

/// A trade route, between two land Tribans.
struct Route {
    static constexpr std::string_view table = "route";

    Id<Route> id;
    TribanId from;
    TribanId to;

    bool operator==(const Route&) const = default;
};
BOOST_DESCRIBE_STRUCT(Route, (), (id, from, to))

/// Trade cards that are due to a kingdom each winter.
struct Tribute {
    static constexpr std::string_view table = "tribute";

    Id<Tribute> id;
    KingdomId kingdom;
    KingdomId payer; ///< none for a Triban with no characters
    int cards = 0;
    int years = 0;

    bool operator==(const Tribute&) const = default;
};
BOOST_DESCRIBE_STRUCT(Tribute, (), (id, kingdom, payer, cards, years))

/// An ally's units that serve with a kingdom for the year.
struct Loan {
    static constexpr std::string_view table = "loan";

    Id<Loan> id;
    KingdomId kingdom;
    KingdomId lender;
    int units = 0;

    bool operator==(const Loan&) const = default;
};
BOOST_DESCRIBE_STRUCT(Loan, (), (id, kingdom, lender, units))

/// A border war with a Triban that has no characters.
struct Feud {
    static constexpr std::string_view table = "feud";

    Id<Feud> id;
    KingdomId kingdom;
    TribanId place;
    int years = 0;

    bool operator==(const Feud&) const = default;
};
BOOST_DESCRIBE_STRUCT(Feud, (), (id, kingdom, place, years))

/// A chance event that is to strike a kingdom, or an attack that is to come from a place.
struct Omen {
    static constexpr std::string_view table = "omen";

    Id<Omen> id;
    KingdomId target;
    TribanId place;
    int year = 0;
    std::optional<Happening> happening;
    std::optional<Suit> suit;

    bool operator==(const Omen&) const = default;
};
BOOST_DESCRIBE_STRUCT(Omen, (), (id, target, place, year, happening, suit))

/// Where a kingdom last saw a foreign fleet or army, which may since have ended.
struct Sighting {
    static constexpr std::string_view table = "sighting";

    Id<Sighting> id;
    KingdomId kingdom;
    KingdomId owner;
    int fleet = 0;
    int army = 0;
    std::string name;
    TribanId place;
    TribanId berth;
    int strength = 0;
    int season = 0;

    bool operator==(const Sighting&) const = default;
};
BOOST_DESCRIBE_STRUCT(Sighting, (),
                      (id, kingdom, owner, fleet, army, name, place, berth, strength, season))

/// A Triban that a kingdom or its allies must hold, for one of its ways to win.
struct Prize {
    static constexpr std::string_view table = "prize";

    Id<Prize> id;
    KingdomId kingdom;
    int way = 0;
    TribanId place;

    bool operator==(const Prize&) const = default;
};
BOOST_DESCRIBE_STRUCT(Prize, (), (id, kingdom, way, place))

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
    Table<Route> routes;
    Table<Tribute> tributes;
    Table<Loan> loans;
    Table<Feud> feuds;
    Table<Omen> omens;
    Table<Sighting> sightings;
    Table<Prize> prizes;
    Table<Entry> ledger;
    Table<Strength> strengths;

    const Status& status() const { return statuses[{1}]; }
    Status& status() { return statuses[{1}]; }
    const Term& now() const { return *seasons.begin(); }

    bool operator==(const Campaign&) const = default;
};
BOOST_DESCRIBE_STRUCT(Campaign, (),
                      (statuses, seasons, kingdoms, relations, holdings, fleets, ships, leaders,
                       armies, routes, tributes, loans, feuds, omens, sightings, prizes, ledger,
                       strengths))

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
