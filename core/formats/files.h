#pragma once

#include "core/base/refusal.h"

#include <filesystem>
#include <string>

namespace periplus {

using Path = std::filesystem::path;

/// Paths are UTF-8 wherever they are text.
Path pathFrom(std::string_view utf8);
std::string textOf(const Path& path);

/// A file's text, with the name that messages give it.
struct Document {
    std::string name;
    std::string text;
};

Document readFile(const Path& path);

/// Writes the whole file or leaves what was there. It never replaces a campaign.
void writeFile(const Path& path, std::string_view text);

/// Runs `work`, and puts `place` before the message of any refusal.
template <class Work>
auto within(std::string_view place, Work work) {
    try {
        return work();
    } catch (const Refusal& refusal) {
        if (place.empty()) throw;
        refuse("{}: {}", place, refusal.what());
    }
}

} // namespace periplus
