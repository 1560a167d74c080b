#pragma once

// A scenario as its file gives it, with everything named and nothing numbered.

#include "core/base/limits.h"
#include "core/campaign/state.h"
#include "core/campaign/world.h"

namespace periplus {

struct Scenario {
    struct Land {
        std::string place;
        Count ships;
        Count army;
        bool centre = false;
        Count blight;
        std::optional<std::string> native; ///< by default, its owner
    };

    struct Warrior {
        std::string name;
        Bounded<0, limits::leaderScore> score;
        Bounded<0, limits::leaderScore> land;
        Office office = Office::Warrior;
        Bounded<0, 1000> age{Leader::usualAge};
        Temper temper = Temper::Steady;
        Bent bent = Bent::Plain;
        bool rules = false;
        bool conquered = false;
        std::optional<std::string> captor;
    };

    struct Ships {
        Bounded<1, limits::ships> count;
        std::optional<std::string> name;
        std::optional<ShipClass> class_;
        std::optional<Crew> crew;
        Hull hull = Hull::Standard;
    };

    struct Squadron {
        std::string name;
        std::string at;
        std::optional<std::string> leader;
        std::vector<Ships> ships;
    };

    struct Troops {
        std::string name;
        std::string at;
        Bounded<1, limits::armyUnits> units;
        std::optional<std::string> leader;
        std::optional<std::string> aboard; ///< a fleet, in place of `at`
        Count siege;
        bool overseas = false;
    };

    struct Power {
        std::string name;
        std::string colour;
        std::string capital;
        std::string people;
        std::optional<std::string> troops; ///< by default, the list of its people
        ShipClass builds = ShipClass::Trireme;
        Crew crew = Crew::Ordinary;
        std::vector<Land> holdings;
        std::vector<Warrior> leaders;
        std::vector<Squadron> fleets;
        std::vector<Troops> armies;
        Bounded<0, 1'000'000> cards;
        std::optional<std::string> bank; ///< by default, the capital
        /// How far down its people's lists of names it has got.
        Bounded<0, 1'000'000> shipsNamed;
        Bounded<0, 1'000'000> leadersNamed;
        std::optional<Realm> rank;
        std::vector<std::vector<std::string>> victory; ///< each way to win: the Tribans to hold
    };

    struct Standing {
        std::string kingdom;
        std::string other;
        Bounded<0, Relation::war> score;
    };

    /// What one kingdom owes another: trade cards each year, or units that it was lent.
    struct Debt {
        std::string kingdom;
        std::optional<std::string> to;
        Count amount;
        Count years;
    };

    /// A border war, or a chance event that is to come.
    struct Trouble {
        std::string kingdom;
        std::optional<std::string> place;
        std::optional<Happening> event;
        Count years;
    };

    using Year = Bounded<-100'000, 100'000>;

    /// A line from the player's notebook, of a season before the scenario's own.
    struct Memory {
        Year year;
        Season season = Season::Spring;
        std::string text;
        std::string kingdom;
        Count shipsLost;
        Count shipsGained;
        Count unitsLost;
        Cause cause = Cause::Battle;
    };

    std::string title;
    std::string summary; ///< for choosing it
    std::string opening; ///< the diary's first words
    std::string map;
    std::optional<std::string> rules; ///< a file of house rules
    std::optional<Year> began;        ///< the first year of a campaign that was played on paper
    Year year;
    Season season = Season::Spring;
    WindAxis windAxis = WindAxis::NorthSouth;
    std::vector<std::vector<std::string>> wars;
    std::vector<std::vector<std::string>> alliances;
    std::vector<Power> kingdoms;
    std::vector<Standing> relations;
    std::vector<std::vector<std::string>> routes;
    std::vector<Land> wilds; ///< that have no owner, but are not blank
    std::vector<Debt> tributes;
    std::vector<Debt> loans;
    std::vector<Trouble> troubles;
    std::vector<Memory> past;

    Date date() const { return {year, season}; }
};
BOOST_DESCRIBE_STRUCT(Scenario::Land, (), (place, ships, army, centre, blight, native))
BOOST_DESCRIBE_STRUCT(Scenario::Warrior, (),
                      (name, score, land, office, age, temper, bent, rules, conquered, captor))
BOOST_DESCRIBE_STRUCT(Scenario::Ships, (), (count, name, class_, crew, hull))
BOOST_DESCRIBE_STRUCT(Scenario::Squadron, (), (name, at, leader, ships))
BOOST_DESCRIBE_STRUCT(Scenario::Troops, (), (name, at, units, leader, aboard, siege, overseas))
BOOST_DESCRIBE_STRUCT(Scenario::Power, (),
                      (name, colour, capital, people, troops, builds, crew, holdings, leaders,
                       fleets, armies, cards, bank, shipsNamed, leadersNamed, rank, victory))
BOOST_DESCRIBE_STRUCT(Scenario::Standing, (), (kingdom, other, score))
BOOST_DESCRIBE_STRUCT(Scenario::Debt, (), (kingdom, to, amount, years))
BOOST_DESCRIBE_STRUCT(Scenario::Trouble, (), (kingdom, place, event, years))
BOOST_DESCRIBE_STRUCT(Scenario::Memory, (),
                      (year, season, text, kingdom, shipsLost, shipsGained, unitsLost, cause))
BOOST_DESCRIBE_STRUCT(Scenario, (),
                      (title, summary, opening, map, rules, began, year, season, windAxis, wars,
                       alliances, kingdoms, relations, routes, wilds, tributes, loans, troubles,
                       past))

/// The campaign before its first die. Refuses a scenario that does not hold together.
Campaign deploy(const Scenario& scenario, const World& world);

/// Refuses a Triban that is unknown, or is water.
TribanId landNamed(const Map& map, const std::string& name);
/// Refuses one that the rules lack.
std::string armyListNamed(const TroopRules& rules, std::string_view name);

} // namespace periplus
