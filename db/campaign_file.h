#pragma once

#include "core/formats/files.h"
#include "core/game/store.h"

#include <chrono>
#include <memory>

namespace periplus::db {

/// Refuses a file that is no campaign, or comes from a newer version. `patience` is how long each
/// call waits for another program to let go.
std::unique_ptr<Store> openStore(const Path& path,
                                 std::chrono::milliseconds patience = std::chrono::seconds(10));

/// `fill` is one of the `Game::begin` functions. This refuses to replace a file, and leaves none
/// behind if it fails.
void createStore(const Path& path, const std::function<void(Store&)>& fill);

} // namespace periplus::db
