#pragma once

// Runs the rules on a copy of the state. Nothing here is stored.

#include "core/campaign/turn.h"
#include "core/campaign/world.h"
#include "core/chronicle/ledger.h"
#include "core/chronicle/rulebook.h"
#include "core/formats/action_text.h"
#include "core/game/store.h"

namespace periplus {

/// A die that the player must throw before play can go on.
struct DieRequest {
    Die die;
    int place = 0;
    FleetId subject;
    std::string subjectName;  ///< of that fleet or of a unit on the hexes, if the die is for either
    std::vector<Roll> thrown; ///< already, in the same procedure
};

/// All that a run starts from.
struct Stage {
    const World& world;
    const Rulebook& rules;
    const Phrases& phrases;
    const GameState& state;
    const battle::Fight* fight = nullptr; ///< the state's battle, restored
};

struct Played {
    GameState state;
    std::shared_ptr<const battle::Fight> fight;
    std::vector<Step> steps;
    Books books; ///< what those steps add to the ledger
    /// If there is one, the rest only shows how far play has got.
    std::optional<DieRequest> request;

    std::vector<LogEntry> events() const;
};

/// Plays a legal action and all that follows, up to the player's next decision. If he commands no
/// kingdom, that is the end of the season.
Played playAction(const Stage& stage, const AnyAction& action, const OwnDice& own);

BOOST_DEFINE_ENUM_CLASS(Until, Battle, SeaBattle, LandBattle, SeasonsEnd)

/// Whether a battle of that kind is waiting.
bool hasReached(Until until, const Rules& rules, const Campaign& state);

/// A change that the player makes as umpire, outside the rules.
struct Amendment {
    std::string label;
    std::function<void(const Turn&)> work;
    std::optional<Map> map; ///< with the same Tribans
    std::optional<Rulebook> rules;
    std::optional<Date> date; ///< to turn the calendar on to
};

Played playAmendment(const Stage& stage, const Amendment& amendment);

/// The computer decides for everyone, and first finishes any battle that is on the hexes.
Played playSeason(const Stage& stage, Until until = Until::SeasonsEnd);

} // namespace periplus
