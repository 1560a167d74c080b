#pragma once

// What the campaign's file remembers, beside its state.

#include "core/campaign/event.h"
#include "core/chronicle/phrases.h"

#include <limits>

namespace periplus {

/// An event, with its sentence as first written.
struct LogEntry {
    int id = 0; ///< none until it is stored
    Term term;
    Weight weight = Weight::Routine;
    std::string sentence;
    Event event;

    bool operator==(const LogEntry&) const = default;
};

/// Some of the seasons, by id.
struct Span {
    int first = 1;
    int last = std::numeric_limits<int>::max();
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

/// The player's own words. Undo never touches them.
struct Note {
    int id = 0;
    Subject subject;
    std::string subjectName; ///< when the note was written; empty for a season
    Term term;
    std::string text;
    bool adrift = false; ///< its subject is on a path that was undone
};

/// The sum of a season's ledger entries of one kind.
struct Movement {
    SeasonId season;
    KingdomId kingdom;
    Cause cause = Cause::Other;
    bool ofShips = true;
    int change = 0;
};

/// What the ledger is drawn up from, each part in order of season.
struct Books {
    std::vector<Term> terms;
    std::vector<Strength> strengths;
    std::vector<Movement> movements;
};

} // namespace periplus
