#pragma once

// The editor's tables. Every cell is text as a player would write it, so one view shows them all.

#include "core/editor/world_draft.h"

namespace periplus {

struct SheetColumn {
    std::string title;
    std::function<std::string(const WorldDraft&, int row)> read;
    /// Refuses what does not suit. It is empty in a column that cannot be changed.
    std::function<void(WorldDraft&, int row, const std::string&)> write;
    std::function<std::vector<std::string>(const WorldDraft&)> choices;
};

struct Sheet {
    std::string title;
    std::string hint;
    std::function<std::vector<int>(const WorldDraft&)> rows;
    std::vector<SheetColumn> columns;
    /// `at` is the Triban that is picked on the map, or none.
    std::function<void(WorldDraft&, TribanId at)> add;
    std::function<void(WorldDraft&, int row)> remove;
    bool isOfTribans = false; ///< so that its rows can be picked on the map
    bool isRare = false;      ///< so that the guided steps pass it by
};

/// In the order in which a campaign is moved in from paper.
std::vector<Sheet> sheetsFor(const WorldDraft& draft);

Sheet campaignSheet(bool inPlay);
Sheet landSheet();
Sheet waterSheet();
Sheet kingdomSheet();
Sheet relationSheet();
Sheet leaderSheet();
Sheet fleetSheet();
Sheet shipSheet();
Sheet armySheet();
Sheet pastSheet();
/// Ships one by one, trade routes, tributes, loans, border wars, omens and victory.
std::vector<Sheet> rareSheets();

} // namespace periplus
