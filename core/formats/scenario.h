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
    };

    struct Warrior {
        std::string name;
        Count score;
        Count land;
        Office office = Office::Warrior;
        Bounded<10, 100> age{Leader::usualAge};
        Temper temper = Temper::Steady;
        Bent bent = Bent::Plain;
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
        Count cards;
        std::optional<Realm> rank;
        std::vector<std::vector<std::string>> victory; ///< each way to win: the Tribans to hold
    };

    struct Standing {
        std::string kingdom;
        std::string other;
        Bounded<0, Relation::war> score;
    };

    std::string title;
    std::string summary; ///< for choosing it
    std::string opening; ///< the diary's first words
    std::string map;
    Bounded<-100'000, 100'000> year;
    Season season = Season::Spring;
    WindAxis windAxis = WindAxis::NorthSouth;
    std::vector<std::vector<std::string>> wars;
    std::vector<std::vector<std::string>> alliances;
    std::vector<Power> kingdoms;
    std::vector<Standing> relations;
    std::vector<std::vector<std::string>> routes;
};
BOOST_DESCRIBE_STRUCT(Scenario::Land, (), (place, ships, army, centre))
BOOST_DESCRIBE_STRUCT(Scenario::Warrior, (), (name, score, land, office, age, temper, bent))
BOOST_DESCRIBE_STRUCT(Scenario::Ships, (), (count, name, class_, crew, hull))
BOOST_DESCRIBE_STRUCT(Scenario::Squadron, (), (name, at, leader, ships))
BOOST_DESCRIBE_STRUCT(Scenario::Troops, (), (name, at, units, leader))
BOOST_DESCRIBE_STRUCT(Scenario::Power, (),
                      (name, colour, capital, people, troops, builds, crew, holdings, leaders,
                       fleets, armies, cards, rank, victory))
BOOST_DESCRIBE_STRUCT(Scenario::Standing, (), (kingdom, other, score))
BOOST_DESCRIBE_STRUCT(Scenario, (),
                      (title, summary, opening, map, year, season, windAxis, wars, alliances,
                       kingdoms, relations, routes))

/// The campaign before its first die. Refuses a scenario that does not hold together.
Campaign deploy(const Scenario& scenario, const World& world);

} // namespace periplus
