#pragma once

// How each kingdom's dice have fallen, beside what was to be expected.

#include "core/chronicle/records.h"
#include "core/chronicle/rulebook.h"

namespace periplus {

/// One kingdom's throws of one kind. They are counted as they fall, under the rules of that day.
struct Luck {
    static constexpr std::string_view table = "luck";
    static constexpr int parts = 1000; ///< to one, in `expected` and `variance`

    Id<Luck> id;
    KingdomId kingdom;
    RollKind kind = RollKind::Free;
    int face = 0; ///< if not 0, the row only counts that face of every D6
    int throws = 0;
    std::int64_t got = 0;
    std::int64_t expected = 0;
    std::int64_t variance = 0;

    double mean() const { return static_cast<double>(expected) / parts; }
    /// In standard deviations above what was expected.
    double surprise() const;
    bool operator==(const Luck&) const = default;
};
BOOST_DESCRIBE_STRUCT(Luck, (), (id, kingdom, kind, face, throws, got, expected, variance))

/// What `got` counts for a kind of roll: "a storm strikes", "victories", "pips".
std::string measureOf(const Rules& rules, const Phrases& phrases, RollKind kind);

void countLuck(const Rulebook& rules, KingdomId kingdom, const Roll& roll, Table<Luck>& luck);
/// The die of a battle on the table counts for both sides.
void countLuck(const Rulebook& rules, const Event& event, Table<Luck>& luck);

} // namespace periplus
