#pragma once

// The autumn choice between a beach and the run for a haven.

#include "core/campaign/objection.h"
#include "core/campaign/turn.h"

namespace periplus {

/// The first fleet that is still at sea, or null.
const Fleet* nextToQuarter(const Campaign& state);

/// The coasts beside a fleet that have room, the best first: with its own army, then the roomiest.
std::vector<TribanId> beachesFor(const World& world, const Campaign& state, const Fleet& fleet);

struct Allotment {
    TribanId beach;
    int ships = 0;
};

/// Where its ships would lie: on the chosen beach, and then on the others beside it. Some may be
/// left.
std::vector<Allotment> allotBeaches(const World& world, const Campaign& state, const Fleet& fleet,
                                    TribanId chosen);

/// A fleet beside a haven puts in, and one with no beach must run.
bool hasChoiceOfQuarters(const World& world, const Campaign& state, const Fleet& fleet);

/// What is added to the die, term by term.
std::vector<Factor> quartersFactors(const World& world, const Campaign& state, const Fleet& fleet);

bool rollToStay(const QuartersRules& rules, int modifier, Dice& dice);

MaybeObjection examine(const World& world, const Campaign& state, const action::Stay& stay);
MaybeObjection examine(const World& world, const Campaign& state, const action::Run& run);
MaybeObjection examine(const World& world, const Campaign& state, const action::LetDieChoose& let);
void perform(const Turn& turn, const action::Stay& stay);
void perform(const Turn& turn, const action::Run& run);
void perform(const Turn& turn, const action::LetDieChoose& let);

} // namespace periplus
