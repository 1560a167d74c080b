#pragma once

// Encounters and results as JSON. Each reader names the file, the place and the cause of a refusal.

#include "core/encounter/battle_result.h"
#include "core/encounter/encounter.h"
#include "core/formats/files.h"

namespace periplus {

Encounter readEncounter(const Document& file);
std::string writeEncounter(const Encounter& encounter);

BattleResult readResult(const Document& file);
std::string writeResult(const BattleResult& result);

} // namespace periplus
