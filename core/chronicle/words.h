#pragma once

// Short phrases that the log, the window and the command line share.

#include "core/battle/fight.h"
#include "core/campaign/action.h"
#include "core/campaign/decision.h"
#include "core/campaign/objection.h"
#include "core/chronicle/phrases.h"

namespace periplus {

/// "no ships", "1 ship", "2 ships".
std::string shipsText(int ships);
std::string unitsText(int units);
std::string forcesText(Element element, int count);
/// "river craft", "heavy spearmen".
std::string classText(const battle::Setting::Entrant& entrant);

/// "none", "one", "2".
std::string countText(int count);
/// "+2", "−1", "0".
std::string signedText(int number);

/// A Triban's name as it reads after "to": "Neapolis", "the waters off Olbia".
std::string destination(const Triban& triban);

/// "in port at Roma", "beached near Clupea", "off Mylae".
std::string whereabouts(const Map& map, const Fleet& fleet);
std::string whereabouts(const Map& map, const Campaign& state, const Army& army);
std::string whereabouts(const Campaign& state, const Leader& leader);

/// "bound for Neapolis", or nothing for a fleet that holds.
std::string ordersText(const Map& map, const Fleet& fleet);
std::string ordersText(const Map& map, const Army& army);
/// "famous at sea, 27 points; 12 on land", "reliable, 16 points".
std::string standingOf(const Rules& rules, const Leader& leader);
/// "bold and grasping", or "steady".
std::string traitsOf(const Leader& leader);

/// A legal action as a command: "Sail the Consular fleet to Neapolis".
std::string describe(const World& world, const Campaign& state, const Action& action);

/// "Sinks it 66.7%, captures it 19.4%, is captured 13.9%".
std::string prospectText(const battle::Prospect& odds);

/// "8 afloat and 3 sunk", "90 figures dead, of whom 30 recover".
std::string lossesText(const Rules& rules, const battle::Fight& fight, int side);

/// The pending decision, as a question to the player.
std::string promptFor(const World& world, const Campaign& state);
/// Whose move it is on the hexes, or how the battle ended.
std::string promptFor(const battle::Fight& fight);

inline const std::string& explain(const Phrases& phrases, Objection objection) {
    return phrases.objections.at(nameOf(objection));
}

} // namespace periplus
