#pragma once

#include "core/chronicle/diary.h"

namespace periplus {

/// What a life is written from. `events` are those that name its subject, oldest first.
struct LifeSources {
    const Rules& rules;
    const Phrases& phrases;
    const Campaign& present;
    std::vector<LogEntry> events;
    std::vector<Note> notes;
};

/// The first block of each sums the life up.
Diary biographyOf(const Ship& ship, const LifeSources& sources);
Diary biographyOf(const Leader& leader, const LifeSources& sources);

} // namespace periplus
