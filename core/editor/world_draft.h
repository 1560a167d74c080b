#pragma once

#include "core/campaign/turn.h"
#include "core/formats/library.h"

#include <functional>

namespace periplus {

/// A world in the editor. It is a value, so undo keeps copies.
struct WorldDraft {
    std::shared_ptr<const World> world;
    Campaign state;
    Scenario about;      ///< only for its words, its date and its past
    bool inPlay = false; ///< it is a campaign's present, and not a scenario

    const Map& map() const { return world->map; }

    /// Lends the state to the rules' own procedures.
    void play(const std::function<void(const Turn&)>& work);
    /// Changes the Tribans, by id from 1, and finds a harbour for each coast that needs one.
    void remap(const std::function<void(std::vector<Triban>&)>& work);
    void toggleLink(TribanId a, TribanId b);
};

WorldDraft draftOf(const Setup& setup);

/// Refuses an edit that would leave the state in pieces.
WorldDraft edited(const WorldDraft& draft, const std::function<void(WorldDraft&)>& work);

/// What the player may have overlooked.
std::vector<std::string> problemsOf(const WorldDraft& draft);

/// Refuses a draft that cannot be played.
Setup setupOf(const Library& library, const WorldDraft& draft, const Document& rules);

} // namespace periplus
