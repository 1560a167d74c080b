#pragma once

#include "core/game/game.h"

#include <chrono>

namespace periplus::db {

/// Refuses a file that is no campaign, or comes from a newer version. `patience` is how long each
/// call waits for another program to let go.
std::unique_ptr<Store> openStore(const Path& path,
                                 std::chrono::milliseconds patience = std::chrono::seconds(10));

/// Refuses to replace a file, and leaves none behind if it fails.
void createCampaign(const Path& path, const Phrases& phrases, const Setup& setup);

} // namespace periplus::db
