#pragma once

// One season's events, as paragraphs.

#include "core/chronicle/records.h"

namespace periplus {

struct Tale {
    std::string text;
    std::vector<const LogEntry*> events; ///< that it stands for, told or not
    std::vector<Roll> rolls;             ///< of those that it tells
    const Note* rewording = nullptr;
};

/// How much an event deserves to be told first. Only great ones have any claim.
int importanceOf(const Phrases& phrases, const LogEntry& entry);

/// The greatest story first, each in the order that it happened, and then the rest in brief. A
/// season with no great event has one tale.
std::vector<Tale> talesOf(const Phrases& phrases, const Campaign& present, const Term& term,
                          std::span<const LogEntry> events, std::span<const Note* const> notes);

} // namespace periplus
