#pragma once

// What the computer's admirals, generals and statesmen share. Worths are in ships.

#include "core/campaign/action.h"
#include "core/campaign/event.h"
#include "core/campaign/view.h"
#include "core/dice/stream.h"

#include <functional>

namespace periplus {

/// What an army unit is worth to the computer.
constexpr double unitWorth = 0.7;

/// An order, and what it is expected to gain.
struct Mission {
    Action order;
    double worth = 0;
    Motive motive = Motive::Wait;
    TribanId place;
};

/// Carries out an action at once, so that the view shows its effect.
using Act = std::function<void(const Action&)>;
/// Puts what was weighed on record.
using Tell = std::function<void(const Event&)>;

/// All that one kingdom's orders are given with.
struct Council {
    const View& view;
    Stream& choices;
    const Act& act;
    const Tell& tell;

    bool allows(const Action& action) const;
    /// Draws among the missions that are nearly the best, in proportion to how near they are, and
    /// carries that one out. `about` names the force or the kingdom, for the record.
    Motive choose(std::vector<Mission> missions, Event about) const;
};

/// How a force's leader, or else its ruler, prices things.
struct Outlook {
    double glory = 5; ///< of a victory
    double shame = 3; ///< of a defeat
    double greed = 1; ///< by which land is multiplied
};
Outlook outlookOf(const View& view, LeaderId leader);

/// Of taking a Triban: by its value, the kingdom's kind, its aim and what would win it the game.
double prizeOf(const View& view, TribanId land);
/// Whether the kingdom would lay siege to it: an enemy's, or a free one that it aims at.
bool covets(const View& view, TribanId land);

} // namespace periplus
