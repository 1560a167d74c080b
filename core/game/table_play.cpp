#include "core/game/table_play.h"

#include "core/base/algorithm.h"
#include "core/campaign/forces.h"
#include "core/campaign/handoff.h"
#include "core/campaign/year.h"
#include "core/chronicle/words.h"
#include "core/dice/every_outcome.h"

namespace periplus {
namespace {

Encounter waitingIn(const Game& game) {
    if (game.dieRequest()) refuse("A die is waiting to be thrown. Throw it, or undo.");
    if (game.hasCampaign())
        if (std::optional<Encounter> encounter = waitingEncounter(game.world(), game.state()))
            return std::move(*encounter);
    refuse("No battle is waiting.");
}

void addTotals(const Encounter::Side& side, const TableSide& totals, Stream& lots,
               BattleResult& result) {
    // One lot for each model at sea, and for each figure on land.
    std::vector<int> ids;
    for (const Encounter::Unit& model : side.units) {
        ids.insert(ids.end(), model.figures.value_or(1), model.id);
        if (model.figures) result.figuresLost[model.id] = 0;
    }
    const bool onLand = side.units[0].figures.has_value();
    const int lost = totals.lost + (onLand ? 0 : totals.captured);
    if (totals.lost < 0 || totals.captured < 0 || lost > countOf(ids))
        refuse("{} has {} on the table, and cannot lose {}.", side.name,
               onLand ? counted(countOf(ids), "figure", "figures") : shipsText(countOf(ids)), lost);
    lots.shuffle(ids);
    for (int i = 0; i < lost; ++i) {
        if (onLand)
            ++result.figuresLost[ids[i]];
        else
            result.units[ids[i]] = i < totals.lost ? UnitFate::Sunk : UnitFate::Captured;
    }
}

void addEach(const Encounter::Side& side, const TableGame& table, BattleResult& result) {
    for (const Encounter::Unit& model : side.units) {
        if (!model.figures) {
            if (model.id <= countOf(table.fates))
                result.units[model.id] = table.fates[model.id - 1];
            continue;
        }
        const int dead = result.figuresLost[model.id] =
            model.id <= countOf(table.dead) ? table.dead[model.id - 1] : 0;
        if (dead < 0 || dead > *model.figures)
            refuse("{} has {} figures, and cannot lose {}.", capitalised(the(model.name)),
                   *model.figures, dead);
    }
}

bool hasAnythingLeft(const Encounter::Side& side, const BattleResult& result) {
    return std::ranges::any_of(side.units, [&](const Encounter::Unit& model) {
        return model.figures ? result.figuresLost.at(model.id) < *model.figures
                             : result.fateOf(model.id) == UnitFate::Survived;
    });
}

void addStrengths(const Campaign& before, const Campaign& after, std::vector<std::string>& lines) {
    for (const Kingdom& kingdom : before.kingdoms) {
        const auto was = strengthOf(before, kingdom.id);
        const auto is = strengthOf(after, kingdom.id);
        for (const auto& [change, element] :
             {std::pair(is.ships - was.ships, Element::Sea), {is.units - was.units, Element::Land}})
            if (change != 0)
                lines.push_back(fmt::format("{} ends {} {}", kingdom.name,
                                            forcesText(element, std::abs(change)),
                                            change > 0 ? "stronger" : "weaker"));
    }
}

void addLeaders(const Campaign& before, const Campaign& after, std::vector<std::string>& lines) {
    for (const Leader& was : before.leaders) {
        const Leader* is = after.leaders.find(was.id);
        if (!is)
            lines.push_back(was.name + " dies");
        else if (is->captor != was.captor)
            lines.push_back(was.name + " is a prisoner");
        else if (const int points = is->score + is->landScore - was.score - was.landScore;
                 points != 0)
            lines.push_back(fmt::format("{} {} {}", was.name, points > 0 ? "gains" : "loses",
                                        counted(std::abs(points), "point", "points")));
    }
}

void addForces(const Map& map, const Campaign& before, const Campaign& after,
               std::vector<std::string>& lines) {
    const auto compare = [&](const auto& then, const auto& now, auto placeOf) {
        for (const auto& was : then) {
            const auto* is = now.find(was.id);
            if (!is)
                lines.push_back(capitalised(the(was.name)) + " is no more");
            else if (placeOf(after, *is) != placeOf(before, was))
                lines.push_back(fmt::format("{} falls back, and is {}", capitalised(the(was.name)),
                                            placeOf(after, *is)));
        }
    };
    compare(before.fleets, after.fleets,
            [&](const Campaign&, const Fleet& fleet) { return whereabouts(map, fleet); });
    compare(before.armies, after.armies, [&](const Campaign&, const Army& army) {
        return army.place ? map[army.place].where : "";
    });
}

/// The last great events that touched either side.
std::vector<std::string> storyOf(const Game& game, const Meeting& meeting) {
    constexpr int seasonsBack = 12;
    constexpr std::size_t most = 5;
    std::vector<std::string> story;
    SeasonId dated;
    std::vector<LogEntry> entries =
        game.log({game.state().now().id.value - seasonsBack}, Weight::Great);
    std::erase_if(entries, [&](const LogEntry& entry) {
        return entry.event.kind != EventKind(CommandEvent::Opened) &&
               !contains(meeting.kingdoms, entry.event.kingdom) &&
               !contains(meeting.kingdoms, entry.event.rival);
    });
    for (const LogEntry& entry : std::span(entries).last(std::min(most, entries.size()))) {
        if (std::exchange(dated, entry.term.id) != entry.term.id)
            story.push_back(dateText(entry.term.date()) + '.');
        story.back() += ' ' + entry.sentence;
    }
    story.push_back(dateText(game.state().now().date()) + ". " +
                    promptFor(game.world(), game.state()));
    return story;
}

} // namespace

TableGame tableGameOf(const Game& game) {
    const Encounter encounter = waitingIn(game);
    const TableGame* kept = game.tableGame();
    return kept ? *kept
                : TableGame{encounter.id, std::string(battle::rulesetFor(encounter, {}).name)};
}

Scale scaleOf(const Game& game, const TableGame& table) {
    Encounter encounter = waitingIn(game);
    if (encounter.id != table.encounter)
        refuse("That battle is no longer the one that is waiting.");
    encounter.rules = battle::rulesetFor(encounter, table.rules).name;
    // A file or a form may hold any number of ships, but a board cannot.
    return {std::move(encounter), table.models,
            table.models == 0 ? limits::ships : battle::mostUnits};
}

BattleResult resultOf(const Scale& scale, const TableGame& table) {
    const Encounter& encounter = scale.encounter();
    BattleResult result{.verdict = table.verdict.value_or(Verdict::Draw),
                        .leaders = {table.first.leader, table.second.leader}};
    Stream lots(static_cast<std::int64_t>(hashOf(encounter.id)), Purpose::Lots);
    for (const int number : {0, 1}) {
        const Encounter::Side& side = encounter.sides[number];
        if (table.inTotals)
            addTotals(side, table.side(number), lots, result);
        else
            addEach(side, table, result);
        if (winnerOf(result.verdict) == number && !hasAnythingLeft(side, result))
            refuse("{} has nothing left, so it cannot be the winner.", side.name);
    }
    if (!table.verdict) refuse("Say who won.");
    return scale.enlarge(result);
}

std::vector<std::string> effectsOf(const Game& game, const action::Resolve& result) {
    const Campaign& before = game.state();
    std::vector<std::pair<std::string, double>> effects;
    forEachOutcome(
        [&](Dice& dice) {
            Campaign after = before;
            Stream lots(before.status().seed, Purpose::Lots, before.status().lotsDrawn);
            carryOut({game.world(), after, dice, lots}, result);
            std::vector<std::string> lines;
            addStrengths(before, after, lines);
            addLeaders(before, after, lines);
            addForces(game.world().map, before, after, lines);
            return lines;
        },
        [&](const std::vector<std::string>& lines, double chance) {
            for (const std::string& line : lines) {
                const auto known =
                    std::ranges::find(effects, line, &std::pair<std::string, double>::first);
                (known == effects.end() ? effects.emplace_back(line, 0) : *known).second += chance;
            }
        });
    std::vector<std::string> lines;
    for (const auto& [line, chance] : effects)
        lines.push_back(line + (chance < 1 - 1e-9 ? fmt::format(" ({}).", percent(chance)) : "."));
    return lines;
}

Layout layOut(const Game& game, const TableGame& table) {
    Scale scale = scaleOf(game, table);
    const Meeting meeting = waitingMeeting(game.rules(), game.state()).value_or(Meeting{});
    const battle::Ruleset& ruleset = battle::rulesetNamed(scale.encounter().rules);
    const int enemy = meeting.players[1] && !meeting.players[0] ? 0 : 1;
    for (const Encounter::Side& side : scale.encounter().sides)
        if (countOf(side.units) > battle::mostUnits)
            refuse("A table takes at most {} models a side, but {} has {}. Say how many models you "
                   "own.",
                   battle::mostUnits, side.name, side.units.size());
    auto fight = drawnUp(*beginFight(game.rules(), scale.encounter()), enemy);
    return {std::move(scale),      ruleset, ruleset.tabletop(game.rules()), enemy, std::move(fight),
            storyOf(game, meeting)};
}

} // namespace periplus
