#pragma once

#include "core/chronicle/ledger.h"
#include "core/game/rows.h"

namespace periplus {

/// Which rows of a table to read, whether or not they are still in play. The newest come first.
struct RowQuery {
    int id = 0;
    std::string namePart;
    int most = 1;
};

/// All that can be asked of a campaign's past. But for notes and branches, each answer comes from
/// the path to the present, oldest first. No rule is run.
class Annals {
public:
    Annals() = default;
    Annals(const Annals&) = delete;
    Annals& operator=(const Annals&) = delete;
    virtual ~Annals() = default;

    virtual std::vector<Term> terms(Span seasons) = 0;
    virtual std::vector<LogEntry> log(Span seasons, Weight least) = 0;
    /// The events that name a ship or a leader.
    virtual std::vector<LogEntry> mentions(const Subject& subject) = 0;
    /// The notes, and then the diary's sentences, that have all the words. The newest come first.
    virtual std::vector<Hit> search(const std::string& words, int most) = 0;

    virtual Books books(const LedgerFilter& filter) = 0;
    /// The newest, if there are too many.
    virtual std::vector<LedgerLine> lines(const LedgerFilter& filter, int most) = 0;
    /// How many ships lie in each Triban: one kingdom's or, with none named, all.
    virtual std::map<TribanId, int> wrecks(KingdomId kingdom) = 0;

    virtual std::vector<std::vector<Value>> rows(std::string_view table, const RowQuery& query) = 0;
    /// Every name that a table has held, in order.
    virtual std::vector<std::string> names(std::string_view table, KingdomId kingdom) = 0;

    virtual std::vector<Note> notes() = 0;
    virtual Photograph photograph(int id) = 0;

    virtual std::vector<Moment> moments(SeasonId season) = 0;
    virtual std::vector<HexBattle> hexBattles() = 0;
    virtual GameState stateAfter(int step) = 0;
    /// The named ones, and then the rest, the newest first.
    virtual std::vector<Branch> branches() = 0;
};

} // namespace periplus
