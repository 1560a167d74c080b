#include "core/formats/past.h"

#include "core/base/algorithm.h"
#include "core/campaign/forces.h"
#include "core/campaign/year.h"
#include "core/chronicle/words.h"
#include "core/formats/files.h"
#include "core/formats/lookup.h"

namespace periplus {
namespace {

using Memory = Scenario::Memory;

/// From the first, up to the scenario's own.
std::vector<Term> termsOf(const Scenario& scenario) {
    constexpr int mostYears = 1000;
    Date first = scenario.date();
    if (scenario.began && *scenario.began == 0) refuse("There is no year 0.");
    if (scenario.began && *scenario.began > scenario.year)
        refuse("The campaign cannot begin after the present.");
    if (scenario.began) first = std::min(first, {*scenario.began, Season::Spring});
    for (const Memory& memory : scenario.past) {
        const Date date{memory.year, memory.season};
        if (date.year == 0) refuse("Each line of the past needs a year. There is no year 0.");
        if (date >= scenario.date())
            refuse("{} is not before the present, so it is not in the past.", dateText(date));
        first = std::min(first, date);
    }
    if (scenario.year - first.year > mostYears)
        refuse("The past may go back {} years at most.", mostYears);
    std::vector<Term> terms;
    for (Date date = first; date <= scenario.date(); date = date.next())
        terms.push_back({{countOf(terms) + 1}, date.year, date.season});
    return terms;
}

const Term& termOf(const std::vector<Term>& terms, const Memory& memory) {
    return *std::ranges::lower_bound(terms, Date{memory.year, memory.season}, {}, &Term::date);
}

bool hasFigures(const Memory& memory) {
    return memory.shipsLost + memory.shipsGained + memory.unitsLost > 0;
}

/// The notebook names none of these ships and armies, so each is a row that was never in play.
void enter(Campaign& state, const Memory& memory, SeasonId season, Strength& before) {
    const Kingdom& kingdom = state.kingdoms[before.kingdom];
    const auto enterShip = [&](int change, Cause cause) {
        if (countOf(state.ships.ended()) >= limits::ships)
            refuse("The past may hold at most {} ships.", limits::ships);
        state.ships.archive({.name = "Unnamed",
                             .kingdom = kingdom.id,
                             .class_ = kingdom.builds,
                             .launched = memory.year,
                             .fate = change < 0 ? cause : Cause::Other});
        state.ledger.archive({{},
                              season,
                              kingdom.id,
                              cause,
                              change,
                              state.ships.ended().back().id,
                              {},
                              {},
                              {},
                              kingdom.capital});
        before.ships -= change;
    };
    for (int ship = 0; ship < memory.shipsLost; ++ship) enterShip(-1, memory.cause);
    for (int ship = 0; ship < memory.shipsGained; ++ship) enterShip(+1, Cause::Built);
    if (memory.unitsLost == 0) return;
    state.armies.archive({.name = "Army of " + kingdom.name, .kingdom = kingdom.id});
    state.ledger.archive({{},
                          season,
                          kingdom.id,
                          memory.cause,
                          -memory.unitsLost,
                          {},
                          state.armies.ended().back().id,
                          {},
                          {},
                          kingdom.capital});
    before.units += memory.unitsLost;
}

} // namespace

void openPresent(Campaign& state, const Scenario& scenario) {
    const std::vector<Term> terms = termsOf(scenario);
    for (const Term& term : std::span(terms).first(terms.size() - 1)) state.seasons.archive(term);
    openSeason(state, scenario.date());
    state.status().pastSeasons = countOf(terms) - 1;
    state.status().years += static_cast<int>(
        std::ranges::count(std::span(terms).subspan(1), Season::Winter, &Term::season));
}

void enterPast(Campaign& state, const Scenario& scenario) {
    const std::vector<Term> terms = termsOf(scenario);
    std::multimap<SeasonId, const Memory*> memories;
    for (const Memory& memory : scenario.past) {
        if (hasFigures(memory) && memory.kingdom.empty())
            refuse("The losses of {} need a kingdom.", dateText({memory.year, memory.season}));
        if (hasFigures(memory)) memories.emplace(termOf(terms, memory).id, &memory);
    }
    std::vector<Strength> strengths;
    for (const Kingdom& kingdom : state.kingdoms)
        strengths.push_back(strengthOf(state, kingdom.id));
    for (SeasonId season{state.status().pastSeasons}; season; --season.value) {
        for (auto [each, last] = memories.equal_range(season); each != last; ++each)
            enter(state, *each->second, season,
                  strengths[lookUp(state.kingdoms, each->second->kingdom).value - 1]);
        for (Strength& strength : strengths) {
            if (strength.ships < 0)
                refuse("From {} on, {} gains more ships than it has lost or has now.",
                       dateText(terms[season.value - 1].date()),
                       state.kingdoms[strength.kingdom].name);
            strength.season = season;
            state.strengths.archive(strength);
        }
    }
}

std::vector<Note> notesOfPast(const Phrases& phrases, const Scenario& scenario) {
    const std::vector<Term> terms = termsOf(scenario);
    std::vector<Note> notes;
    for (const Memory& memory : scenario.past) {
        std::vector<std::string> lost;
        if (memory.shipsLost > 0) lost.push_back(shipsText(memory.shipsLost));
        if (memory.unitsLost > 0) lost.push_back(unitsText(memory.unitsLost));
        const std::string text =
            memory.text.empty() && !lost.empty()
                ? fmt::format("{} lost {} to {}.", memory.kingdom, listed(lost),
                              phrases.causes.at(nameOf(memory.cause)))
                : memory.text;
        const Term& term = termOf(terms, memory);
        if (!text.empty())
            notes.push_back({.subject = Subject::of(term.id), .term = term, .text = text});
    }
    return notes;
}

} // namespace periplus
