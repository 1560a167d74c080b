#pragma once

#include "core/chronicle/ledger.h"
#include "core/chronicle/rulebook.h"

namespace periplus {

/// A picture that goes with the story. Whoever prints the diary draws it.
struct Plate {
    enum Kind { Map, Battle, Photograph, Strength, Losses };

    Kind kind = Map;
    Span seasons;
    int id = 0;   ///< of the battle or the photograph
    int turn = 0; ///< of the battle

    auto operator<=>(const Plate&) const = default;
};

/// The story, laid out for any format to print. All text is plain but a remark's.
struct Diary {
    struct Block {
        enum Kind { Chapter, Paragraph, Aside, Remark, Figure };

        Kind kind = Paragraph;
        std::string lead; ///< a year, a season or a note's subject, which goes before the text
        std::string text;
        Plate plate;
        /// Of a remark, the note itself. Of a paragraph, the one that rewords it, or else a blank
        /// one that would.
        std::optional<Note> note;
    };

    static constexpr std::string_view colophon =
        "Played with John Barnard's Decimo, from Lone Warrior, and kept in Periplus.";

    std::string title;
    std::string subtitle;
    std::vector<Block> blocks;
};

struct DiaryOptions {
    Span seasons;
    bool dice = false;
    bool forEditing = false; ///< with what the player has hidden or removed
};

/// All that a diary is written from. Each list is oldest first.
struct DiarySources {
    const Rulebook& rules;
    const Phrases& phrases;
    const Campaign& present;
    std::vector<Term> terms;
    std::vector<LogEntry> events;
    std::vector<Note> notes;
    std::vector<LedgerRow> ledger;
};

Diary composeDiary(const DiarySources& sources, const DiaryOptions& options);

/// Adds a note with its photographs.
void addRemark(Diary& diary, const Note& note, const std::string& heading);
/// "On the Consular fleet", or nothing for a note on its season.
std::string noteHeading(const Note& note);

/// Adds a chapter with the charts, and each kingdom's account.
void addReckoning(Diary& diary, const DiarySources& sources);

} // namespace periplus
