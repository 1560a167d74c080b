#include "core/chronicle/narrator.h"

#include "core/base/algorithm.h"
#include "core/chronicle/court_tables.h"
#include "core/chronicle/words.h"
#include "core/dice/stream.h"

namespace periplus {
namespace {

std::string spelt(const std::string& amount) {
    return amount.starts_with("1 ") ? countText(1) + amount.substr(1) : amount;
}

/// Fills the gaps in a wording from one event.
struct Teller {
    const Phrases& phrases;
    const Map& map;
    const Campaign& state;
    const Event& event;

    bool isSequel = false; ///< to a sentence that has named the fleet

    std::string leader() const { return state.leaders.recall(event.leader).name; }
    std::string ship(ShipId id) const { return the(state.ships.recall(id).name); }
    std::string under(LeaderId id) const {
        return id ? " under " + state.leaders.recall(id).name : "";
    }

    std::string fleet() const {
        const std::string& name = state.fleets.recall(event.fleet).name;
        if (!isSequel) return the(name);
        return name.find("squadron") != std::string::npos ? "the squadron" : "the fleet";
    }

    std::string who(std::string_view gap) const {
        if (gap == "kingdom") return state.kingdoms[event.kingdom].name;
        if (gap == "rival") return state.kingdoms[event.rival].name;
        if (gap == "fleet") return fleet();
        if (gap == "other") return the(state.fleets.recall(event.otherFleet).name);
        if (gap == "army") return the(state.armies.recall(event.army).name);
        if (gap == "other_army") return the(state.armies.recall(event.otherArmy).name);
        if (gap == "force")
            return event.fleet || event.army ? who(event.fleet ? "fleet" : "army") : who("kingdom");
        if (gap == "office") return nameOf(state.leaders.recall(event.leader).office);
        if (gap == "leader") return leader();
        if (gap == "under") return isSequel ? "" : under(event.leader);
        if (gap == "rival_under") return under(event.otherLeader);
        if (gap == "ship") return ship(event.ship);
        if (gap == "other_ship") return ship(event.otherShip);
        if (gap == "among") return (event.ships > 1 ? ", among them " : ", ") + ship(event.ship);
        refuse("The words for {} have an unknown gap, {{{}}}.", nameOf(event.kind), gap);
    }

    std::string options() const {
        std::vector<std::string> all;
        for (const auto& [motive, place, worth] : event.options) {
            const std::string words = fillGaps(
                phrases.motives.at(nameOf(motive)), [&, at = place](const std::string& gap) {
                    return gap == "where" ? map[at].where : map[at].name;
                });
            all.push_back(fmt::format("{} (worth {:.1f})", words, worth / 10.0));
        }
        return all.size() < 2
                   ? listed(all)
                   : all.front() + ", rather than " + listed(std::span(all).subspan(1), "or");
    }

    std::optional<std::string> ofRealms(std::string_view gap) const {
        if (gap == "rival_units") return spelt(unitsText(event.rivalUnits));
        if (gap == "unit_count") return countText(event.units);
        if (gap == "number") return std::to_string(event.number);
        if (gap == "back") return countText(event.strength);
        if (gap == "troops") return the(event.text);
        if (gap == "cards")
            return event.number == 0 ? "no trade cards"
                                     : spelt(counted(event.number, "trade card", "trade cards"));
        if (gap == "tribans") return spelt(counted(event.number, "Triban", "Tribans"));
        if (gap == "relation") return std::string(relationText(event.number));
        return gap == "options" ? std::optional(options()) : std::nullopt;
    }

    std::string fill(std::string_view gap) const {
        if (const std::optional<std::string> words = ofRealms(gap)) return *words;
        if (gap == "place") return map[event.place].name;
        if (gap == "where") return map[event.place].where;
        if (gap == "ships") return spelt(shipsText(event.ships));
        if (gap == "rival_ships") return spelt(shipsText(event.rivalShips));
        if (gap == "count") return countText(event.ships);
        if (gap == "rival_count") return countText(event.rivalShips);
        if (gap == "strength") return spelt(shipsText(event.strength));
        if (gap == "rival_strength") return countText(event.rivalStrength);
        if (gap == "turn") return ordinalText(event.turn);
        if (gap == "units") return spelt(unitsText(event.units));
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
        if (gap == "field") return setting.element == Element::Sea ? "sea" : "field";
        if (gap == "rounds") return spelt(counted(event.number, "round", "rounds"));
        if (gap == "shots") return spelt(counted(event.number, "shot", "shots"));
        if (gap == "dice") return spelt(counted(event.number, "die", "dice"));
        if (gap == "hits")
            return event.harm.hits == 0 ? "no hits"
                                        : spelt(counted(event.harm.hits, "hit", "hits"));
        if (gap == "dead") return countText(event.harm.dead);
        if (gap == "damage") return std::to_string(event.harm.damage);
        const int unit = gap == "unit" ? event.unit : event.target;
        if ((gap != "unit" && gap != "target") || unit < 0)
            refuse("The words for {} have an unknown gap, {{{}}}.", nameOf(event.kind), gap);
        return the(setting.entrants.at(unit).unit.name);
    }
};

template <class Filler>
std::string tell(std::string_view wording, const Filler& teller) {
    return fillGaps(wording, [&](const std::string& gap) { return teller.fill(gap); });
}

} // namespace

std::vector<LogEntry> narrate(const Phrases& phrases, const Map& map, const Campaign& state,
                              const Term& term, std::vector<Event> events) {
    const Status& status = state.status();
    Stream wording(status.seed, Purpose::Wording,
                   (std::int64_t{term.id.value} << 16U) + status.lotsDrawn);
    std::vector<LogEntry> entries;
    entries.reserve(events.size());
    // Events of one kind take its wordings in rotation, so that none is heard twice running.
    std::map<EventKind, int> turns;
    for (Event& event : events) {
        const Wordings& wordings = phrases.events.at(nameOf(event.kind));
        const int choices = countOf(wordings.words);
        const int turn = turns.try_emplace(event.kind, wording.below(choices)).first->second++;
        const std::string& words = wordings.words[turn % choices];
        const Teller teller{phrases, map, state, event};
        LogEntry entry{.term = term, .weight = wordings.weight, .sentence = tell(words, teller)};
        if (wordings.headline) entry.headline = tell(*wordings.headline, teller);
        if (wordings.weight > Weight::Routine && event.fleet && !event.otherFleet)
            entry.sequel = tell(words, Teller{phrases, map, state, event, true});
        if (entry.sequel == entry.sentence) entry.sequel.clear();
        entry.event = std::move(event);
        entries.push_back(std::move(entry));
    }
    return entries;
}

std::vector<LogEntry> narrate(const Phrases& phrases, const battle::Setting& setting,
                              const Term& term, std::vector<battle::Combat> events,
                              std::array<KingdomId, 2> kingdoms) {
    const auto shipOf = [&](int unit) {
        return ShipId{unit >= 0 && kingdoms[0] && setting.element == Element::Sea
                          ? setting.entrants.at(unit).unit.id
                          : 0};
    };
    std::vector<LogEntry> entries;
    for (battle::Combat& combat : events) {
        const Wordings& wordings = phrases.events.at(nameOf(combat.kind));
        const int wording = std::abs(combat.unit + combat.target) % countOf(wordings.words);
        std::string sentence = tell(wordings.words[wording], CombatTeller{setting, combat});
        entries.push_back({0,
                           term,
                           wordings.weight,
                           std::move(sentence),
                           {.kind = combat.kind,
                            .kingdom = kingdoms.at(combat.side),
                            .ship = shipOf(combat.unit),
                            .otherShip = shipOf(combat.target),
                            .actor = combat.unit,
                            .target = combat.target,
                            .rolls = std::move(combat.rolls)}});
    }
    return entries;
}

} // namespace periplus
