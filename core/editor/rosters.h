#pragma once

// Forces that the player writes in, from a roster or in the editor.

#include "core/campaign/turn.h"
#include "core/formats/roster_csv.h"

namespace periplus {

std::string pluralOf(ShipClass shipClass);
/// In the singular or the plural.
ShipClass shipClassNamed(const std::string& word);

/// With no place, it starts at its kingdom's chief port. It must be given ships at once.
FleetId newFleet(const Turn& turn, KingdomId kingdom, const std::string& name, TribanId at);
/// Refuses ships that are past the limit, or cannot lie where the fleet does.
std::vector<ShipId> addShips(const Turn& turn, FleetId fleet, int count, ShipClass shipClass);
/// With no place, it starts at the capital.
ArmyId newArmy(const Turn& turn, KingdomId kingdom, const std::string& name, TribanId at,
               int units);
/// Takes a warrior from any command that he holds. Refuses one who cannot serve the kingdom.
LeaderId freedToServe(Campaign& state, LeaderId leader, KingdomId kingdom);

/// Returns how many ships, leaders or armies were added. A refusal names the line, and leaves the
/// state half changed.
int enrol(const Turn& turn, const Roster& roster);

/// "23 ships".
std::string enrolledText(RosterKind kind, int count);

} // namespace periplus
