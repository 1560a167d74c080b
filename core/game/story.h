#pragma once

// What is written and shown of a campaign's past.

#include "core/game/game.h"

namespace periplus {

/// The chronicle, with the reckoning and the chief leaders after it, for publishing.
Diary bookOf(const Game& game, const DiaryOptions& options = {});

/// Of a ship or a leader, living or dead.
Diary biographyOf(const Game& game, const Subject& subject);

/// The seasons of some years. Refuses years of which the campaign has none.
Span seasonsOfYears(const Game& game, std::optional<int> from, std::optional<int> to);

/// The end of a season or, in the present one, now.
Moment endOf(const Game& game, SeasonId season);

/// Those of its season.
std::vector<LogEntry> eventsUpTo(const Game& game, const Moment& moment);

/// Ships or leaders, whether or not they are still in play.
template <class Row>
std::vector<Row> everIn(const Game& game, const RowQuery& query) {
    std::vector<Row> rows;
    for (const std::vector<Value>& values : game.ask(&Annals::rows, Row::table, query))
        rows.push_back(rowFrom<Row>(values));
    return rows;
}

} // namespace periplus
