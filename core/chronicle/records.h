#pragma once

// What the campaign's file remembers, beside its state.

#include "core/campaign/event.h"
#include "core/chronicle/phrases.h"

#include <limits>
#include <vector>

namespace periplus {

/// An event, with its sentence as first written.
struct LogEntry {
    int id = 0; ///< none until it is stored
    Term term;
    Weight weight = Weight::Routine;
    std::string sentence;
    Event event;
    std::string
        sequel; ///< the sentence as it reads after another on the same fleet, if that differs
    std::string headline; ///< of an event that a year could be named for
    int step = 0;

    bool operator==(const LogEntry&) const = default;
};

/// Some of the seasons, by id.
struct Span {
    int first = 1;
    int last = std::numeric_limits<int>::max();

    bool contains(SeasonId season) const { return season.value >= first && season.value <= last; }
    auto operator<=>(const Span&) const = default;
};

/// A row that a note is about.
struct Subject {
    std::string table;
    int id = 0;

    template <class Row>
    static Subject of(Id<Row> row) {
        return {std::string(Row::table), row.value};
    }
    bool operator==(const Subject&) const = default;
};

/// A picture as it is stored: a JPEG or a PNG of a size fit for a page.
struct Photograph {
    std::string bytes;
};

/// The player's own words and pictures. Undo never touches them.
struct Note {
    int id = 0;
    Subject subject;
    std::string subjectName; ///< when the note was written; empty for a season or an event
    Term term;
    std::string text; ///< Markdown, unless it rewords
    std::vector<int> photographs;
    bool rewords = false;    ///< it stands in place of what was written about `covers`
    std::vector<int> covers; ///< events
    bool hidden = false;     ///< the reworded entry is left out of the diary
    bool removed = false;
    bool adrift = false; ///< its subject is on a path that was undone
};

/// A sentence or a note that a search has found.
struct Hit {
    Term term;
    std::string text;
    int event = 0;
    int note = 0;
};

/// The end of a step of history.
struct Moment {
    int step = 0;
    Term term;
    std::string label; ///< empty if the step only follows from the one before
    int battle = 0;    ///< that is on the hexes then
    int turn = 0;      ///< of that battle, in which the step fell
};

struct HexBattle {
    int id = 0;
    Term term;
    std::string name;
};

/// One way that the campaign has gone.
struct Branch {
    int id = 0; ///< none for a path that was undone, and has no name
    std::string name;
    Moment tip;
    bool current = false;
};

} // namespace periplus
