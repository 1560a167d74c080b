#include "core/chronicle/narrator.h"

#include "core/base/algorithm.h"
#include "core/chronicle/words.h"
#include "core/dice/stream.h"

namespace periplus {
namespace {

/// Fills the gaps in a wording from one event.
struct Teller {
    const Phrases& phrases;
    const Map& map;
    const Campaign& state;
    const Event& event;

    std::string leader() const { return state.leaders.recall(event.leader).name; }
    std::string ship() const { return the(state.ships.recall(event.ship).name); }

    std::string who(std::string_view gap) const {
        if (gap == "kingdom") return state.kingdoms[event.kingdom].name;
        if (gap == "rival") return state.kingdoms[event.rival].name;
        if (gap == "fleet") return the(state.fleets.recall(event.fleet).name);
        if (gap == "other") return the(state.fleets.recall(event.otherFleet).name);
        if (gap == "army") return the(state.armies.recall(event.army).name);
        if (gap == "leader") return leader();
        if (gap == "under") return event.leader ? " under " + leader() : "";
        if (gap == "ship") return ship();
        if (gap == "among") return (event.ships > 1 ? ", among them " : ", ") + ship();
        refuse("The words for {} have an unknown gap, {{{}}}.", nameOf(event.kind), gap);
    }

    std::string fill(std::string_view gap) const {
        if (gap == "place") return map[event.place].name;
        if (gap == "where") return map[event.place].where;
        if (gap == "ships") return shipsText(event.ships);
        if (gap == "rival_ships") return shipsText(event.rivalShips);
        if (gap == "units") return unitsText(event.units);
        if (gap == "wind") return nameOf(event.wind.value_or(Compass::North));
        if (gap == "cause") return phrases.causes.at(nameOf(event.cause.value_or(Cause::Other)));
        if (gap == "text") return event.text;
        return who(gap);
    }
};

/// The same from one event of a battle on hexes.
struct CombatTeller {
    const battle::Setting& setting;
    const battle::Combat& event;

    std::string fill(std::string_view gap) const {

        if (gap == "side") return setting.encounter.sides.at(event.side).name;
        if (gap == "enemy") return setting.encounter.sides.at(1 - event.side).name;
        if (gap == "number") return std::to_string(event.number);
        const int unit = gap == "unit" ? event.unit : event.target;
        if ((gap != "unit" && gap != "target") || unit < 0)
            refuse("The words for {} have an unknown gap, {{{}}}.", nameOf(event.kind), gap);
        return the(setting.entrants.at(unit).unit.name);
    }
};

/// A gap that starts with a capital letter gives words that do.
template <class Filler>
std::string tell(std::string_view wording, const Filler& teller) {
    std::string sentence;
    for (std::size_t open = 0; (open = wording.find('{')) != std::string_view::npos;) {
        const std::size_t close = std::min(wording.find('}', open), wording.size() - 1);
        const std::string_view gap = wording.substr(open + 1, close - open - 1);
        const bool capital = !gap.empty() && gap[0] >= 'A' && gap[0] <= 'Z';
        sentence += wording.substr(0, open);
        sentence += capital ? capitalised(teller.fill(separateWords(gap, '_'))) : teller.fill(gap);
        wording.remove_prefix(close + 1);
    }
    sentence += wording;
    sentence.erase(sentence.find_last_not_of(' ') + 1);
    return sentence;
}

} // namespace

std::vector<LogEntry> narrate(const Phrases& phrases, const Map& map, const Campaign& state,
                              const Term& term, std::vector<Event> events) {
    const Status& status = state.status();
    Stream wording(status.seed, Purpose::Wording,
                   (std::int64_t{term.id.value} << 16U) + status.lotsDrawn);
    std::vector<LogEntry> entries;
    entries.reserve(events.size());
    for (Event& event : events) {
        const auto& [weight, words] = phrases.events.at(nameOf(event.kind));
        std::string sentence =
            tell(words[wording.below(countOf(words))], Teller{phrases, map, state, event});
        entries.push_back({0, term, weight, std::move(sentence), std::move(event)});
    }
    return entries;
}

std::vector<LogEntry> narrate(const Phrases& phrases, const battle::Setting& setting,
                              const Term& term, std::vector<battle::Combat> events) {
    std::vector<LogEntry> entries;
    for (battle::Combat& combat : events) {
        const auto& [weight, words] = phrases.events.at(nameOf(combat.kind));
        const int wording = std::abs(combat.unit + combat.target) % countOf(words);
        std::string sentence = tell(words[wording], CombatTeller{setting, combat});
        entries.push_back({0,
                           term,
                           weight,
                           std::move(sentence),
                           {.kind = combat.kind,
                            .actor = combat.unit,
                            .target = combat.target,
                            .rolls = std::move(combat.rolls)}});
    }
    return entries;
}

} // namespace periplus
