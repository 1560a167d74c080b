#include "db/annals.h"

#include "core/base/algorithm.h"
#include "db/books.h"
#include "db/notes.h"
#include "db/playback.h"
#include "db/schema.h"

#include <sstream>

namespace periplus::db {
namespace {

/// Each of the player's words as a string, so that none is taken for FTS5's syntax. A word finds
/// its other forms, and the words that begin with it.
std::string queryFor(const std::string& words) {
    std::string query;
    std::istringstream all(words);
    for (std::string word; all >> word;) {
        std::ranges::replace(word, '"', ' ');
        query += fmt::format(R"({}"{}"*)", query.empty() ? "" : " ", word);
    }
    return query;
}

constexpr std::string_view momentColumns =
    "step.id, season_id, year, step.season, label, battle, step.turn";

Moment momentAt(Row row) {
    return {numberAt(row, 0), termAt(row, 1), textAt(row, 4), numberAt(row, 5), numberAt(row, 6)};
}

class SqliteAnnals final : public Annals {
public:
    SqliteAnnals(Connection& connection, EventLog& events)
        : connection_(connection), events_(events) {}

    std::vector<Term> terms(Span seasons) override { return readTerms(connection_, seasons); }
    std::vector<LogEntry> log(Span seasons, Weight least) override {
        return events_.during(seasons, least);
    }
    std::vector<LogEntry> mentions(const Subject& subject) override {
        return events_.naming(subject);
    }

    std::vector<Hit> search(const std::string& words, int most) override {
        const std::string query = queryFor(words);
        if (query.empty()) return {};
        std::vector<Hit> hits = searchNotes(connection_, query, most);
        std::ranges::move(events_.search(query, most - countOf(hits)), std::back_inserter(hits));
        return hits;
    }

    Books books(const LedgerFilter& filter) override { return readBooks(connection_, filter); }
    std::vector<LedgerLine> lines(const LedgerFilter& filter, int most) override {
        return readLines(connection_, filter, most);
    }
    std::map<TribanId, int> wrecks(KingdomId kingdom) override {
        return readWrecks(connection_, kingdom);
    }

    std::vector<Values> rows(std::string_view table, const RowQuery& query) override {
        const std::string select =
            fmt::format("SELECT {} FROM {} WHERE ", columnList(schemaOf(table)), table);
        const auto read = [](Row row) { return valuesOf(row); };
        if (query.id != 0) return collect(connection_, select + "id = ?", {query.id}, read);
        return collect(connection_,
                       select + "instr(lower(name), lower(?)) ORDER BY id DESC LIMIT ?",
                       {query.namePart, query.most}, read);
    }

    std::vector<std::string> names(std::string_view table, KingdomId kingdom) override {
        return collect(connection_,
                       "SELECT DISTINCT name FROM " + schemaOf(table).name +
                           " WHERE ?1 IN (0, kingdom) ORDER BY 1",
                       {kingdom.value}, [](Row row) { return textAt(row, 0); });
    }

    std::vector<Note> notes() override { return readNotes(connection_); }
    Photograph photograph(int id) override {
        return {connection_.text("SELECT bytes FROM photograph WHERE id = ?", {id})};
    }

    std::vector<Moment> moments(SeasonId season) override {
        return collect(
            connection_,
            fmt::format("SELECT {} FROM step WHERE season_id = ? AND on_path ORDER BY id",
                        momentColumns),
            {season.value}, momentAt);
    }

    std::vector<HexBattle> hexBattles() override {
        return collect(connection_,
                       "SELECT battle.id, season_id, year, season, json_extract(encounter, "
                       "'$.name') FROM battle JOIN step ON step.id = battle.step ORDER BY 1",
                       {}, [](Row row) {
                           return HexBattle{numberAt(row, 0), termAt(row, 1), textAt(row, 4)};
                       });
    }

    GameState stateAfter(int step) override { return playback_.stateAfter(step); }

    std::vector<Branch> branches() override {
        return collect(
            connection_,
            fmt::format(
                "SELECT {0}, branch.id, name, branch.id = (SELECT branch FROM file), 0, branch.id "
                "FROM branch JOIN step ON step.id = tip UNION ALL SELECT {0}, 0, '', 0, 1, -id "
                "FROM step WHERE id NOT IN (SELECT tip FROM branch) AND NOT EXISTS (SELECT 1 FROM "
                "step AS child WHERE child.parent = step.id) ORDER BY 11, 12",
                momentColumns),
            {}, [](Row row) {
                return Branch{numberAt(row, 7), textAt(row, 8), momentAt(row),
                              numberAt(row, 9) != 0};
            });
    }

private:
    Connection& connection_;
    EventLog& events_;
    Playback playback_{connection_};
};

} // namespace

std::unique_ptr<Annals> makeAnnals(Connection& connection, EventLog& events) {
    return std::make_unique<SqliteAnnals>(connection, events);
}

} // namespace periplus::db
