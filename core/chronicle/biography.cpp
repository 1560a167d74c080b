#include "core/chronicle/biography.h"

#include "core/base/algorithm.h"
#include "core/campaign/forces.h"
#include "core/chronicle/words.h"

namespace periplus {
namespace {

using Block = Diary::Block;

/// A paragraph to a season, of the sentences that `tell` gives, and then the player's notes.
template <class Tell>
void addLife(Diary& life, const LifeSources& sources, const Subject& subject, Tell tell) {
    SeasonId season;
    for (const LogEntry& entry : sources.events) {
        const std::string sentence = tell(entry);
        if (sentence.empty()) continue;
        if (std::exchange(season, entry.term.id) != entry.term.id)
            life.blocks.push_back({Block::Paragraph, dateText(entry.term.date()), sentence});
        else
            life.blocks.back().text += ' ' + sentence;
    }
    for (const Note& note : sources.notes)
        if (note.subject == subject && !note.adrift && !note.removed)
            addRemark(life, note, dateText(note.term.date()));
}

bool isDecisive(EventKind kind) {
    const auto* blow = std::get_if<CombatEvent>(&kind);
    return blow && (endsTarget(*blow) || endsUnit(*blow));
}

std::string lastYearOf(const LifeSources& sources) {
    return yearText(sources.events.empty() ? sources.present.now().year
                                           : sources.events.back().term.year);
}

} // namespace

Diary biographyOf(const Ship& ship, const LifeSources& sources) {
    const Phrases& phrases = sources.phrases;
    const Fleet* fleet = sources.present.fleets.find(ship.fleet);
    const std::map<std::string, std::string> gaps{
        {"ship", the(ship.name)},
        {"launched", yearText(ship.launched)},
        {"fleet", fleet ? the(fleet->name) : ""},
        {"fate", phrases.fates.at(nameOf(ship.fate.value_or(Cause::Other)))},
        {"year", lastYearOf(sources)},
        {"battles", ship.battles == 0 ? "no battles" : counted(ship.battles, "battle", "battles")},
        {"storms", ship.storms == 0 ? "no storms" : counted(ship.storms, "storm", "storms")}};
    Diary life{ship.name, fmt::format("{} of {}", capitalised(wordFor(ship.class_)),
                                      sources.present.kingdoms[ship.kingdom].name)};
    life.blocks.push_back({Block::Paragraph, "",
                           phrases.say(ship.fate ? Saying::ShipGone : Saying::ShipAfloat, gaps) +
                               ' ' + phrases.say(Saying::ShipRecord, gaps)});
    addLife(life, sources, Subject::of(ship.id), [&](const LogEntry& entry) -> std::string {
        const Event& event = entry.event;
        if (entry.weight == Weight::Routine) return isDecisive(event.kind) ? entry.sentence : "";
        if (std::holds_alternative<AccountEvent>(event.kind) &&
            event.kind != EventKind(AccountEvent::Champion))
            return "";
        if (event.ship == ship.id) return entry.sentence;
        if (contains(event.lost, ship.id))
            return entry.sentence + ' ' + phrases.say(Saying::ShipLostThere, gaps);
        const bool taken = event.kind == EventKind(BattleEvent::Prizes);
        return taken ? entry.sentence + ' ' + phrases.say(Saying::ShipTaken, gaps) : entry.sentence;
    });
    return life;
}

Diary biographyOf(const Leader& leader, const LifeSources& sources) {
    const Phrases& phrases = sources.phrases;
    int battles = 0;
    int won = 0;
    for (const LogEntry& entry : sources.events) {
        if (!isBattle(entry.event.kind)) continue;
        ++battles;
        won += int{entry.event.leader == leader.id &&
                   entry.event.kind != EventKind(BattleEvent::Draw) &&
                   entry.event.kind != EventKind(LandEvent::FieldDrawn)};
    }
    const bool warrior = leader.office == Office::Warrior;
    const Rank rank = warrior ? rankOf(sources.rules.leaders, leader.best()) : Rank::None;
    const std::string& kingdom = sources.present.kingdoms[leader.kingdom].name;
    const std::string office =
        rank == Rank::None ? nameOf(leader.office) : nameOf(rank) + " warrior";
    const std::map<std::string, std::string> gaps{
        {"leader", leader.name},
        {"kingdom", kingdom},
        {"office", (leader.office == Office::Administrator ? "an " : "a ") + office},
        {"points", counted(leader.best(), "point", "points")},
        {"fate", phrases.fates.at(nameOf(leader.fate))},
        {"year", lastYearOf(sources)},
        {"battles", counted(battles, "battle", "battles")},
        {"won", countText(won)}};
    Diary life{leader.name, fmt::format("{} of {}", capitalised(office), kingdom)};
    life.blocks.push_back(
        {Block::Paragraph, "",
         phrases.say(leader.fate == LeaderFate::Alive ? Saying::LeaderLiving : Saying::LeaderGone,
                     gaps)});
    if (warrior)
        life.blocks.back().text +=
            ' ' + phrases.say(battles > 0 ? Saying::LeaderRecord : Saying::LeaderUntried, gaps);
    addLife(life, sources, Subject::of(leader.id), [](const LogEntry& entry) {
        const bool told =
            entry.weight > Weight::Minor ||
            contains(std::array<EventKind, 3>{CommandEvent::Appointed, CourtEvent::NewLeader,
                                              CourtEvent::LeaderDied},
                     entry.event.kind);
        return told ? entry.sentence : "";
    });
    return life;
}

} // namespace periplus
