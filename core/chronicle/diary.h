#pragma once

#include "core/chronicle/records.h"

namespace periplus {

/// The story, laid out for any format to print.
struct Diary {
    struct Entry {
        Term term;
        std::vector<std::string> paragraphs;
        std::vector<Note> notes;
    };

    std::string title;
    std::vector<Entry> seasons; ///< only those with something to tell
    std::vector<Note> adrift;
};

/// Both lists are oldest first.
Diary composeDiary(std::string title, const std::vector<LogEntry>& events, std::vector<Note> notes);

/// "On the Consular fleet", or nothing for a note on its season.
std::string noteHeading(const Note& note);

std::string toMarkdown(const Diary& diary);

} // namespace periplus
