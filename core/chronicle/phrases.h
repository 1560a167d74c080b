#pragma once

#include "core/base/bounded.h"
#include "core/base/reflect.h"
#include "core/campaign/rule_terms.h"

#include <functional>
#include <map>

namespace periplus {

/// How much an event matters. The log shows all. The diary tells a minor one where it has room.
BOOST_DEFINE_ENUM_CLASS(Weight, Routine, Minor, Notable, Great)

struct Wordings {
    Weight weight = Weight::Routine;
    std::vector<std::string> words;
    std::optional<std::string> headline;
    Count stir;           ///< what it counts for beside a toll of ships, in being told first
    bool follows = false; ///< it comes of the event before it
};
BOOST_DESCRIBE_STRUCT(Wordings, (), (weight, words, headline, stir, follows))

/// The sentences of the diary that belong to no one event.
BOOST_DEFINE_ENUM_CLASS(Saying, QuietSeason, QuietYear, MapKey, Launched, Elsewhere, YearLost,
                        YearUnharmed, YearAfloat, SpanLost, SpanUnharmed, ShipAfloat, ShipGone,
                        ShipRecord, ShipLostThere, ShipTaken, LeaderLiving, LeaderGone,
                        LeaderRecord, LeaderUntried)

/// A roll's title, and what it means when it comes up and when it does not.
struct RollWords {
    std::string title;
    std::optional<std::string> hit;
    std::optional<std::string> miss;
};
BOOST_DESCRIBE_STRUCT(RollWords, (), (title, hit, miss))

/// data/phrases.toml. Each table is keyed by the names of an enumeration.
struct Phrases {
    std::map<std::string, Wordings> events;
    std::map<std::string, std::string> objections;
    std::map<std::string, RollWords> rolls;
    std::map<std::string, std::string> shores;
    std::map<std::string, std::string> factors;
    std::map<std::string, std::string> causes;
    std::map<std::string, std::string> motives;
    std::map<std::string, std::string> fates; ///< of ships by cause, and of leaders
    std::map<std::string, std::vector<std::string>> lines;

    /// One of the line's wordings, chosen by `turn`, with its gaps filled.
    std::string say(Saying line, const std::map<std::string, std::string>& gaps = {},
                    int turn = 0) const;
};
BOOST_DESCRIBE_STRUCT(Phrases, (),
                      (events, objections, rolls, shores, factors, causes, motives, fates, lines))

/// A gap that starts with a capital letter gives words that do.
std::string fillGaps(std::string_view wording,
                     const std::function<std::string(const std::string& gap)>& fill);

/// Refuses phrases that leave out something that play can need.
void validate(const Phrases& phrases);

} // namespace periplus
