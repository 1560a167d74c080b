#include "core/chronicle/diary.h"

#include "core/chronicle/words.h"

namespace periplus {
namespace {

/// Text that Markdown shows exactly as it is. Each new line starts with `margin`.
std::string literal(std::string_view text, std::string_view margin = "") {
    constexpr std::string_view anywhere = "\\`*_[]<>~|";
    constexpr std::string_view atStart = "#+-=";
    std::string out;
    std::string line;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (c == '\r' || (line.empty() && (c == ' ' || c == '\t'))) continue;
        if (c == '\n') {
            out += fmt::format("{}\n{}", line.empty() ? "" : "  ", margin);
            line.clear();
            continue;
        }
        const bool numbersList = (c == '.' || c == ')') && !line.empty() &&
                                 line.find_first_not_of("0123456789") == std::string::npos;
        const bool opensEntity = c == '&' && i + 1 < text.size() && text[i + 1] != ' ';
        if (anywhere.find(c) != std::string_view::npos || numbersList || opensEntity ||
            (line.empty() && atStart.find(c) != std::string_view::npos))
            out += '\\';
        out += c;
        line += c;
    }
    return out;
}

enum class Topic { Opening, Voyages, Battle, Ashore };

bool opensBattle(EventKind kind) {
    const auto* battle = std::get_if<BattleEvent>(&kind);
    return battle && *battle <= BattleEvent::ConvoyCaught;
}

/// What a paragraph is about. Most events only carry on the one before.
Topic topicOf(EventKind kind, Topic before) {
    if (kind == EventKind(CommandEvent::Opened)) return Topic::Opening;
    if (opensBattle(kind)) return Topic::Battle;
    if (kind == EventKind(VoyageEvent::Invaded) || std::holds_alternative<WinterEvent>(kind))
        return Topic::Ashore;
    return before == Topic::Opening ? Topic::Voyages : before;
}

std::string quoted(const Note& note, const std::string& heading) {
    return fmt::format("> {}{}\n\n", heading.empty() ? "" : "**" + literal(heading) + ":** ",
                       literal(note.text, "> "));
}

} // namespace

Diary composeDiary(std::string title, const std::vector<LogEntry>& events,
                   std::vector<Note> notes) {
    Diary diary{std::move(title)};
    std::map<Date, Diary::Entry> seasons;
    const auto entryFor = [&](const Term& term) -> Diary::Entry& {
        return seasons.try_emplace(term.date(), Diary::Entry{term}).first->second;
    };
    Topic topic = Topic::Voyages;
    for (const LogEntry& entry : events) {
        std::vector<std::string>& paragraphs = entryFor(entry.term).paragraphs;
        const Topic next = topicOf(entry.event.kind, paragraphs.empty() ? Topic::Voyages : topic);
        if (std::exchange(topic, next) != next || paragraphs.empty() ||
            opensBattle(entry.event.kind))
            paragraphs.push_back(entry.sentence);
        else
            paragraphs.back() += ' ' + entry.sentence;
    }
    for (Note& note : notes)
        (note.adrift ? diary.adrift : entryFor(note.term).notes).push_back(std::move(note));
    for (auto& [date, entry] : seasons) diary.seasons.push_back(std::move(entry));
    return diary;
}

std::string noteHeading(const Note& note) {
    if (note.subjectName.empty()) return note.adrift ? dateText(note.term.date()) : "";
    const bool person = note.subject.table == Leader::table || note.subject.table == Kingdom::table;
    const std::string subject = person ? note.subjectName : the(note.subjectName);
    return note.adrift ? fmt::format("{}, on {}", dateText(note.term.date()), subject)
                       : "On " + subject;
}

std::string toMarkdown(const Diary& diary) {
    std::string page = fmt::format("# {}\n\n", literal(diary.title));
    int year = 0;
    for (const auto& [term, paragraphs, notes] : diary.seasons) {
        if (std::exchange(year, term.year) != term.year)
            page += fmt::format("## {}\n\n", yearText(year));
        page += fmt::format("### {}\n\n", capitalised(nameOf(term.season)));
        for (const std::string& paragraph : paragraphs) page += literal(paragraph) + "\n\n";
        for (const Note& note : notes) page += quoted(note, noteHeading(note));
    }
    if (!diary.adrift.empty()) page += "## Notes from paths not taken\n\n";
    for (const Note& note : diary.adrift) page += quoted(note, noteHeading(note));
    page.pop_back();
    return page;
}

} // namespace periplus
