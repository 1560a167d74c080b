#include "core/chronicle/tales.h"

#include "core/base/algorithm.h"
#include "core/chronicle/words.h"

#include <boost/pending/disjoint_sets.hpp>

#include <set>

namespace periplus {
namespace {

constexpr int mostAsides = 2; ///< minor events, in a season that has no story

/// An event, and the story that it is part of.
struct Item {
    const LogEntry* entry = nullptr;
    int story = 0;
    int importance = 0; ///< of that story
};

/// Events are one story if they share a fleet or an army, or one comes of the other.
std::vector<Item> inOrderOfTelling(const Phrases& phrases, std::span<const LogEntry> events) {
    boost::disjoint_sets_with_storage<> stories(events.size());
    std::map<int, std::size_t> lastOf; // by a fleet's id, or an army's negated
    for (std::size_t i = 0; i < events.size(); ++i) {
        const Event& event = events[i].event;
        if (i > 0 && phrases.events.at(nameOf(event.kind)).follows) stories.union_set(i - 1, i);
        for (const int force :
             {event.fleet.value, event.otherFleet.value, -event.army.value, -event.otherArmy.value})
            if (force != 0) stories.union_set(lastOf.try_emplace(force, i).first->second, i);
    }
    std::map<std::size_t, Item> found;
    for (std::size_t i = 0; i < events.size(); ++i) {
        Item& story = found.try_emplace(stories.find_set(i), Item{nullptr, static_cast<int>(i)})
                          .first->second;
        story.importance = std::max(story.importance, importanceOf(phrases, events[i]));
    }
    std::vector<Item> items;
    for (std::size_t i = 0; i < events.size(); ++i) {
        items.push_back(found.at(stories.find_set(i)));
        items.back().entry = &events[i];
    }
    std::ranges::stable_sort(
        items, {}, [](const Item& item) { return std::pair(-item.importance, item.story); });
    return items;
}

bool isLaunch(const LogEntry& entry) {
    return entry.event.kind == EventKind(WinterEvent::Built);
}

/// The minor events of the largest forces.
std::set<const LogEntry*> asidesOf(const std::vector<Item>& items) {
    if (!items.empty() && items.front().importance > 0) return {};
    std::vector<const LogEntry*> minor;
    for (const Item& item : items)
        if (item.entry->weight == Weight::Minor) minor.push_back(item.entry);
    std::ranges::stable_sort(minor, std::greater(), [](const LogEntry* entry) {
        return entry->event.ships + entry->event.units;
    });
    return {minor.begin(), minor.begin() + std::min(countOf(minor), mostAsides)};
}

class Writer {
public:
    Writer(const Phrases& phrases, const Campaign& present, const Term& term)
        : phrases_(phrases), present_(present), turn_(term.year + term.id.value) {}

    std::vector<Tale> write(const std::vector<Item>& items, std::span<const Note* const> notes) && {
        const std::set<const LogEntry*> asides = asidesOf(items);
        for (const Item& item : items) {
            const LogEntry& entry = *item.entry;
            const auto note = std::ranges::find_if(
                notes, [&](const Note* each) { return contains(each->covers, entry.id); });
            if (note != notes.end()) {
                reworded(**note).events.push_back(&entry);
                continue;
            }
            const int story = item.importance > 0 ? item.story : rest;
            const bool secondBattle = isBattle(entry.event.kind) && hasBattle_;
            if (std::exchange(story_, story) != story || secondBattle) open();
            tales_[open_].events.push_back(&entry);
            // In a story, where a fleet sailed and who led it are plain from what befell it.
            const bool inStory = story != rest && entry.event.path.size() < 2 &&
                                 entry.event.kind != EventKind(CommandEvent::Appointed) &&
                                 entry.event.kind != EventKind(LandEvent::TookTheField);
            if (isLaunch(entry))
                launched_[entry.event.kingdom] += entry.event.ships;
            else if (entry.weight > Weight::Minor || inStory || asides.contains(&entry))
                tell(entry);
        }
        close(notes);
        return std::move(tales_);
    }

private:
    static constexpr int rest = -1; ///< the story of events that are in none

    Tale& reworded(const Note& note) {
        const auto known = std::ranges::find(tales_, &note, &Tale::rewording);
        if (known != tales_.end()) return *known;
        return tales_.emplace_back(Tale{.text = note.text, .rewording = &note});
    }

    void open() {
        open_ = tales_.size();
        tales_.emplace_back();
        last_ = nullptr;
        hasBattle_ = false;
    }

    void add(const std::string& sentence) {
        std::string& text = tales_[open_].text;
        text += text.empty() ? sentence : ' ' + sentence;
    }

    void tell(const LogEntry& entry) {
        const Event& event = entry.event;
        std::ranges::copy(event.rolls, std::back_inserter(tales_[open_].rolls));
        const LogEntry* last = std::exchange(last_, &entry);
        hasBattle_ = hasBattle_ || isBattle(event.kind);
        const bool sameFleet =
            last && event.fleet && last->event.fleet == event.fleet && !last->event.otherFleet;
        if (sameFleet && last->event.kind == event.kind && entry.weight < Weight::Great &&
            event.text.empty())
            return;
        if (sameFleet && !entry.sequel.empty() && !hasBattle_) return add(entry.sequel);
        if (last || story_ != rest || open_ == 0 || !entry.sentence.starts_with("The "))
            return add(entry.sentence);
        add(phrases_.say(Saying::Elsewhere, {{"sentence", 't' + entry.sentence.substr(1)}}, turn_));
    }

    /// One sentence serves for all the yards, and one for a season in which nothing happened.
    void close(std::span<const Note* const> notes) {
        std::vector<std::string> counts;
        for (const auto& [kingdom, ships] : launched_)
            counts.push_back(fmt::format("{} for {}",
                                         counts.empty() ? shipsText(ships) : countText(ships),
                                         present_.kingdoms[kingdom].name));
        if (!counts.empty()) add(phrases_.say(Saying::Launched, {{"list", listed(counts)}}, turn_));
        for (const Note* note : notes)
            if (note->rewords && note->covers.empty()) reworded(*note);
        std::erase_if(tales_,
                      [](const Tale& tale) { return tale.text.empty() && !tale.rewording; });
        if (tales_.empty()) tales_.push_back({phrases_.say(Saying::QuietSeason, {}, turn_)});
    }

    const Phrases& phrases_;
    const Campaign& present_;
    int turn_;
    std::vector<Tale> tales_;
    std::size_t open_ = 0;
    std::optional<int> story_;
    const LogEntry* last_ = nullptr;
    bool hasBattle_ = false;
    std::map<KingdomId, int> launched_;
};

} // namespace

int importanceOf(const Phrases& phrases, const LogEntry& entry) {
    const Event& event = entry.event;
    if (entry.weight != Weight::Great) return 0;
    if (event.kind == EventKind(CommandEvent::Opened)) return std::numeric_limits<int>::max();
    // Only in a storm or a battle are an event's ships and units a toll.
    const bool isToll = !std::holds_alternative<LandEvent>(event.kind) || isBattle(event.kind);
    const int toll = event.kind == EventKind(VoyageEvent::Invaded) || !isToll
                         ? event.units / 4
                         : event.ships + event.rivalShips + event.units + event.rivalUnits;
    return 1 + toll + phrases.events.at(nameOf(event.kind)).stir + (isBattle(event.kind) ? 3 : 0);
}

std::vector<Tale> talesOf(const Phrases& phrases, const Campaign& present, const Term& term,
                          std::span<const LogEntry> events, std::span<const Note* const> notes) {
    return Writer(phrases, present, term).write(inOrderOfTelling(phrases, events), notes);
}

} // namespace periplus
