#include "core/chronicle/diary.h"

#include "core/base/algorithm.h"
#include "core/chronicle/roll_table.h"
#include "core/chronicle/tales.h"
#include "core/chronicle/words.h"

namespace periplus {
namespace {

using Block = Diary::Block;

constexpr std::string_view eventTable = "event";

/// The part of a list, in order of season, that falls in a span.
template <class Record>
std::span<const Record> during(const std::vector<Record>& records, Span seasons) {
    const auto season = [](const Record& record) { return record.term.id.value; };
    return {std::ranges::lower_bound(records, seasons.first, {}, season),
            std::ranges::upper_bound(records, seasons.last, {}, season)};
}

/// "Rome 27 and Carthage 18", the most first.
template <class Count>
std::string league(const Campaign& present, std::vector<LedgerRow> totals, Count count) {
    constexpr int most = 8;
    std::erase_if(totals, [&](const LedgerRow& row) { return count(row) == 0; });
    std::ranges::stable_sort(totals, std::greater(), count);
    std::vector<std::string> items;
    for (const LedgerRow& row : std::span(totals).first(std::min(most, countOf(totals))))
        items.push_back(fmt::format("{} {}", present.kingdoms[row.kingdom].name, count(row)));
    return listed(items);
}

class Composer {
public:
    Composer(const DiarySources& sources, const DiaryOptions& options)
        : sources_(sources), phrases_(sources.phrases), options_(options) {
        // A note written in a season that has been undone may still be about a fleet in play.
        for (const Note& note : sources.notes)
            if (!note.adrift && !note.removed)
                notes_[std::min(note.term.id, sources.present.now().id)].push_back(&note);
    }

    Diary compose() && {
        const std::vector<Term>& terms = sources_.terms;
        diary_.title = sources_.present.status().title;
        if (terms.empty()) return diary_;
        diary_.subtitle = yearsText(terms.front().year, terms.back().year);
        for (auto first = terms.begin(); first != terms.end();) {
            const auto next =
                std::ranges::upper_bound(first, terms.end(), first->year, {}, &Term::year);
            addYear({first, next});
            first = next;
        }
        if (terms.back().id != sources_.present.now().id) return diary_;
        addStrays("Notes from paths not taken",
                  [](const Note& note) { return note.adrift && !note.removed; });
        if (options_.forEditing)
            addStrays("Notes that you removed", [](const Note& note) { return note.removed; });
        return diary_;
    }

private:
    void addYear(std::span<const Term> terms) {
        const Span year{terms.front().id.value, terms.back().id.value};
        const std::span events = during(sources_.events, year);
        const auto greatest = std::ranges::max_element(events, {}, [this](const LogEntry& entry) {
            return entry.headline.empty() ? -1 : importanceOf(phrases_, entry);
        });
        const bool named = greatest != events.end() && !greatest->headline.empty();
        const bool over = terms.back().id != sources_.present.now().id;
        const int onPaper = sources_.present.status().pastSeasons;
        std::string headline = over && year.first > onPaper
                                   ? phrases_.say(Saying::QuietYear, {}, terms.front().year)
                                   : "";
        diary_.blocks.push_back(
            {Block::Chapter, yearText(terms.front().year), named ? greatest->headline : headline});
        const bool isFirst =
            year.contains({std::max(sources_.terms.front().id.value, onPaper + 1)});
        if (year.last > onPaper)
            diary_.blocks.push_back({Block::Figure,
                                     "",
                                     isFirst ? phrases_.say(Saying::MapKey) : "",
                                     {Plate::Map, year}});
        for (const Term& term : terms) addSeason(term);
        if (!over || terms.back().season != Season::Autumn) return;

        const std::vector<LedgerRow> totals = totalsOf(during(sources_.ledger, year));
        const std::string lost = league(sources_.present, totals,
                                        [](const LedgerRow& row) { return totalOf(row.lost); });
        if (lost.empty() && year.last <= onPaper) return; // the notebook may only be silent
        const std::string afloat =
            league(sources_.present, totals, [](const LedgerRow& row) { return row.end; });
        std::string text =
            phrases_.say(lost.empty() ? Saying::YearUnharmed : Saying::YearLost, {{"list", lost}});
        if (!afloat.empty()) text += ' ' + phrases_.say(Saying::YearAfloat, {{"list", afloat}});
        diary_.blocks.push_back({Block::Aside, "", text});
    }

    void addSeason(const Term& term) {
        const std::span events = during(sources_.events, {term.id.value, term.id.value});
        std::vector<const Note*> notes = notes_[term.id];
        std::string lead = capitalised(nameOf(term.season));
        // Nothing can be said yet of a season that has only begun.
        const bool begun =
            !events.empty() || (term.id != sources_.present.now().id &&
                                term.id.value > sources_.present.status().pastSeasons);
        const std::vector<Tale> tales =
            begun ? talesOf(phrases_, sources_.present, term, events, notes) : std::vector<Tale>();
        std::erase_if(notes, [](const Note* note) { return note->rewords; });
        for (const Tale& tale : tales) {
            const Note rewording = tale.rewording ? *tale.rewording : blankRewording(tale, term);
            if (!rewording.hidden || options_.forEditing)
                addTale(tale, std::exchange(lead, ""), rewording);
            std::erase_if(notes, [&](const Note* note) {
                const bool isOnIt = note->subject.table == eventTable &&
                                    contains(rewording.covers, note->subject.id) && lead.empty();
                if (isOnIt) addRemark(diary_, *note, "");
                return isOnIt;
            });
        }
        if (!notes.empty() && !lead.empty()) diary_.blocks.push_back({Block::Paragraph, lead});
        for (const Note* note : notes) addRemark(diary_, *note, noteHeading(*note));
    }

    /// It hangs on the last of its events, so that it goes adrift if any is undone.
    static Note blankRewording(const Tale& tale, const Term& term) {
        Note note{
            .subject = Subject::of(term.id), .term = term, .text = tale.text, .rewords = true};
        for (const LogEntry* entry : tale.events) note.covers.push_back(entry->id);
        if (!note.covers.empty())
            note.subject = {std::string(eventTable), std::ranges::max(note.covers)};
        return note;
    }

    void addTale(const Tale& tale, const std::string& lead, const Note& rewording) {
        diary_.blocks.push_back({Block::Paragraph, lead, tale.text, {}, rewording});
        if (rewording.hidden) return;
        std::string dice;
        for (const Roll& roll : tale.rolls)
            if (options_.dice)
                dice += fmt::format("{}{}.", dice.empty() ? "" : " ",
                                    rollText(sources_.rules, phrases_, roll));
        if (!dice.empty()) diary_.blocks.push_back({Block::Aside, "The dice", dice});
        for (const LogEntry* entry : tale.events) {
            const int season = entry->term.id.value;
            if (entry->event.kind == EventKind(AccountEvent::TurningPoint) ||
                entry->event.kind == EventKind(AccountEvent::Crisis))
                diary_.blocks.push_back(
                    {Block::Figure,
                     "",
                     entry->headline,
                     {Plate::Battle, {season, season}, entry->event.battle, entry->event.turn}});
        }
    }

    template <class Test>
    void addStrays(const std::string& heading, Test passes) {
        bool first = true;
        for (const Note& note : sources_.notes) {
            if (!passes(note) || (note.hidden && !options_.forEditing)) continue;
            if (std::exchange(first, false)) diary_.blocks.push_back({Block::Chapter, heading});
            std::string subject = noteHeading(note);
            if (!subject.empty()) subject.replace(0, 1, ", o");
            addRemark(diary_, note, dateText(note.term.date()) + subject);
        }
    }

    const DiarySources& sources_;
    const Phrases& phrases_;
    const DiaryOptions& options_;
    std::map<SeasonId, std::vector<const Note*>> notes_;
    Diary diary_;
};

} // namespace

Diary composeDiary(const DiarySources& sources, const DiaryOptions& options) {
    return Composer(sources, options).compose();
}

void addRemark(Diary& diary, const Note& note, const std::string& heading) {
    diary.blocks.push_back({Block::Remark, heading, note.text, {}, note});
    for (const int photograph : note.photographs)
        diary.blocks.push_back(
            {.kind = Block::Figure, .plate = {.kind = Plate::Photograph, .id = photograph}});
}

std::string noteHeading(const Note& note) {
    if (note.subjectName.empty()) return "";
    const bool person = note.subject.table == Leader::table || note.subject.table == Kingdom::table;
    return "On " + (person ? note.subjectName : the(note.subjectName));
}

void addReckoning(Diary& diary, const DiarySources& sources) {
    if (sources.ledger.empty()) return;
    const Span all{sources.terms.front().id.value, sources.terms.back().id.value};
    diary.blocks.push_back({Block::Chapter, "The reckoning"});
    diary.blocks.push_back(
        {Block::Figure, "", "Ships afloat, season by season", {Plate::Strength, all}});
    diary.blocks.push_back({Block::Figure, "", "Ships lost, by cause", {Plate::Losses, all}});
    for (const LedgerRow& total : totalsOf(sources.ledger)) {
        if (total.start == 0 && total.gained.empty()) continue;
        std::vector<std::string> causes;
        for (const auto& [cause, count] : total.lost)
            causes.push_back(fmt::format("{} {}", count, sources.phrases.fates.at(nameOf(cause))));
        diary.blocks.push_back(
            {Block::Paragraph, sources.present.kingdoms[total.kingdom].name,
             sources.phrases.say(causes.empty() ? Saying::SpanUnharmed : Saying::SpanLost,
                                 {{"start", shipsText(total.start)},
                                  {"gained", countText(totalOf(total.gained))},
                                  {"lost", countText(totalOf(total.lost))},
                                  {"list", listed(causes)},
                                  {"end", countText(total.end)}})});
    }
}

} // namespace periplus
