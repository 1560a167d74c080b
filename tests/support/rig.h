#pragma once

#include "core/campaign/action.h"
#include "core/campaign/objection.h"
#include "core/campaign/turn.h"

#include <functional>

namespace periplus::test {

/// A small world in which to run one rule at a time. North is up.
///
///                Behind    River
///                  |         |
///      Home ------ + --- Estuary      Sands Dunes         Ally    Foe        land
///      coast(0) coast(1)   ...     coast(5) coast(6) ... coast(9) coast(14)  coastal sea
///      open(0)  open(1)    ...                                    open(14)   open sea
///
/// Home, Ally and Foe are ports, of Red, Green and Blue. Home also adjoins Behind, a sea that no
/// water joins to the rest. Red and Green are allies, at war with Blue. Red is the player's.
struct Rig {
    static constexpr int length = 15;
    static constexpr KingdomId red{1}, blue{2}, green{3};
    static constexpr TribanId home{31}, sands{32}, dunes{33}, ally{34}, foe{35}, waste{36},
        estuary{37}, river{38}, behind{39};

    static TribanId coast(int column) { return {1 + column}; }
    static TribanId open(int column) { return {1 + length + column}; }

    /// Orders are being given, in a north wind.
    explicit Rig(Season season = Season::Summer, int seed = 1);

    FleetId fleet(KingdomId kingdom, TribanId at, int ships,
                  ShipClass shipClass = ShipClass::Trireme);
    LeaderId leader(FleetId of, int score);
    ArmyId army(KingdomId kingdom, TribanId at, int units);
    ArmyId armyAboard(FleetId carrier, int units);

    /// Runs a rule on exactly these faces, and verifies the state that it leaves.
    void run(const std::vector<int>& faces, const std::function<void(const Turn&)>& rule);
    /// Refuses an action to which there is an objection.
    void act(const Action& action, const std::vector<int>& faces = {});
    /// Runs the next procedure of a phase.
    void play(Phase phase, const std::vector<int>& faces = {});

    std::string objection(const Action& action) const;
    const Fleet& operator[](FleetId id) const { return state.fleets[id]; }
    int shipsOf(KingdomId kingdom) const;
    int told(EventKind kind) const;

    World world;
    Campaign state;
    Stream lots;
    Journal journal;
};

/// The rig with a road of five inland Tribans from Home to Foe. The first two are Red's, the third
/// is a forest with no owner, and the last two are Blue's.
struct Marchland : Rig {
    static TribanId road(int step) { return {behind.value + 1 + step}; }
    /// The face of a card, from "QS".
    static int card(std::string_view name);

    explicit Marchland(Season season = Season::Summer);

    Holding& holding(TribanId land) { return state.holdings[{land.value}]; }
    LeaderId officer(KingdomId kingdom, Office office, int score);
    int unitsOf(KingdomId kingdom) const;
};

} // namespace periplus::test
