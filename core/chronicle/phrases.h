#pragma once

#include "core/base/bounded.h"
#include "core/base/reflect.h"

#include <map>

namespace periplus {

/// How much an event matters. The log shows all, and the diary those above `Routine`.
BOOST_DEFINE_ENUM_CLASS(Weight, Routine, Notable, Great)

struct Wordings {
    Weight weight = Weight::Routine;
    std::vector<std::string> words;
};
BOOST_DESCRIBE_STRUCT(Wordings, (), (weight, words))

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
};
BOOST_DESCRIBE_STRUCT(Phrases, (), (events, objections, rolls, shores, factors, causes))

/// Refuses phrases that leave out something that play can need.
void validate(const Phrases& phrases);

} // namespace periplus
