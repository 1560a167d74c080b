#pragma once

#include "core/campaign/event.h"
#include "core/campaign/world.h"

namespace periplus::test {

/// The computer plays some seasons, with no store. Any illegal action of its own is a refusal.
std::vector<Event> playOut(const World& world, Campaign& state, int seasons);

int countIn(const std::vector<Event>& events, std::initializer_list<EventKind> kinds);

} // namespace periplus::test
