#include "core/game/lens.h"

#include "core/base/algorithm.h"
#include "core/campaign/politics.h"

#include <set>

namespace periplus {
namespace {

class FoggedAnnals final : public Annals {
public:
    FoggedAnnals(Annals& all, const Lens& lens) : all_(all), lens_(lens) {}

    std::vector<LogEntry> log(Span seasons, Weight least) override {
        return lens_.filter(all_.log(seasons, least));
    }
    std::vector<LogEntry> mentions(const Subject& subject) override {
        return lens_.filter(all_.mentions(subject));
    }

    std::vector<Hit> search(const std::string& words, int most) override {
        std::vector<Hit> hits = all_.search(words, most);
        std::erase_if(hits, [&](const Hit& hit) {
            if (hit.event == 0 || !lens_.isFogged()) return false;
            const std::vector<LogEntry> known =
                log({hit.term.id.value, hit.term.id.value}, Weight::Minor);
            return std::ranges::find(known, hit.event, &LogEntry::id) == known.end();
        });
        return hits;
    }

    Books books(const LedgerFilter& filter) override { return lens_.filter(all_.books(filter)); }

    std::vector<LedgerLine> lines(const LedgerFilter& filter, int most) override {
        std::vector<LedgerLine> known = all_.lines(filter, most);
        std::erase_if(known,
                      [&](const LedgerLine& line) { return !lens_.knows(line.entry.kingdom); });
        return known;
    }

    std::map<TribanId, int> wrecks(KingdomId kingdom) override {
        if (!lens_.isFogged()) return all_.wrecks(kingdom);
        std::map<TribanId, int> known;
        for (const KingdomId viewer : lens_.viewers())
            for (const auto& [place, ships] : all_.wrecks(viewer)) known[place] += ships;
        return known;
    }

    // Everyone knows who a kingdom's leaders are.
    std::vector<std::vector<Value>> rows(std::string_view table, const RowQuery& query) override {
        std::vector<std::vector<Value>> known = all_.rows(table, query);
        if (table == Ship::table && query.id == 0)
            std::erase_if(known, [&](const std::vector<Value>& values) {
                return !lens_.knows(rowFrom<Ship>(values).kingdom);
            });
        return known;
    }

    std::vector<std::string> names(std::string_view table, KingdomId kingdom) override {
        if (!lens_.isFogged()) return all_.names(table, kingdom);
        std::set<std::string> known;
        for (const KingdomId viewer : lens_.viewers())
            std::ranges::move(all_.names(table, viewer), std::inserter(known, known.end()));
        return {known.begin(), known.end()};
    }

    std::vector<Term> terms(Span seasons) override { return all_.terms(seasons); }
    std::vector<Note> notes() override { return all_.notes(); }
    Photograph photograph(int id) override { return all_.photograph(id); }
    std::vector<Moment> moments(SeasonId season) override { return all_.moments(season); }
    std::vector<HexBattle> hexBattles() override { return all_.hexBattles(); }
    GameState stateAfter(int step) override { return all_.stateAfter(step); }
    std::vector<Branch> branches() override { return all_.branches(); }

private:
    Annals& all_;
    const Lens& lens_;
};

} // namespace

Lens::Lens(const Campaign& present, std::vector<KingdomId> viewers)
    : viewers_(std::move(viewers)), fog_(present.status().fog && !viewers_.empty()) {
    known_ = present.kingdoms.select([&](const Kingdom& kingdom) {
        return std::ranges::any_of(
            viewers_, [&](KingdomId viewer) { return allied(present, viewer, kingdom.id); });
    });
    if (!viewers_.empty() && present.status().phase == Phase::Orders)
        sealed_ = {present.now().id, present.status().move};
}

bool Lens::knows(KingdomId kingdom) const {
    return !fog_ || contains(known_, kingdom);
}

bool Lens::shows(const LogEntry& entry) const {
    const Event& event = entry.event;
    if (event.kind == EventKind(CourtEvent::Weighed) &&
        std::pair(entry.term.id, event.number) == sealed_)
        return false;
    return !fog_ || event.audience.empty() ||
           std::ranges::find_first_of(event.audience, viewers_) != event.audience.end();
}

std::vector<LogEntry> Lens::filter(std::vector<LogEntry> entries) const {
    std::erase_if(entries, [&](const LogEntry& entry) { return !shows(entry); });
    return entries;
}

Books Lens::filter(Books books) const {
    std::erase_if(books.strengths,
                  [&](const Strength& strength) { return !knows(strength.kingdom); });
    std::erase_if(books.movements,
                  [&](const Movement& movement) { return !knows(movement.kingdom); });
    return books;
}

std::unique_ptr<Annals> Lens::over(Annals& annals) const {
    return std::make_unique<FoggedAnnals>(annals, *this);
}

} // namespace periplus
