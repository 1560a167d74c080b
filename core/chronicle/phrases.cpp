#include "core/chronicle/phrases.h"

#include "core/base/algorithm.h"
#include "core/campaign/event.h"
#include "core/campaign/objection.h"

namespace periplus {
namespace {

template <class Words, class Kind>
void expectAll(std::string_view table, const std::map<std::string, Words>& words,
               const std::vector<Kind>& kinds) {
    for (const Kind kind : kinds)
        if (!words.contains(nameOf(kind))) refuse("{}.{} is missing", table, nameOf(kind));
}

} // namespace

std::string fillGaps(std::string_view wording,
                     const std::function<std::string(const std::string& gap)>& fill) {
    std::string sentence;
    for (std::size_t open = 0; (open = wording.find('{')) != std::string_view::npos;) {
        const std::size_t close = std::min(wording.find('}', open), wording.size() - 1);
        const std::string_view gap = wording.substr(open + 1, close - open - 1);
        const bool capital = !gap.empty() && gap[0] >= 'A' && gap[0] <= 'Z';
        sentence += wording.substr(0, open);
        sentence += capital ? capitalised(fill(separateWords(gap, '_'))) : fill(std::string(gap));
        wording.remove_prefix(close + 1);
    }
    sentence += wording;
    sentence.erase(sentence.find_last_not_of(' ') + 1);
    return sentence;
}

std::string Phrases::say(Saying line, const std::map<std::string, std::string>& gaps,
                         int turn) const {
    const std::vector<std::string>& words = lines.at(nameOf(line));
    return fillGaps(words[std::abs(turn) % countOf(words)], [&](const std::string& gap) {
        if (!gaps.contains(gap))
            refuse("The words for {} have an unknown gap, {{{}}}.", nameOf(line), gap);
        return gaps.at(gap);
    });
}

void validate(const Phrases& phrases) {
    expectAll("events", phrases.events, allEventKinds());
    expectAll("objections", phrases.objections, valuesOf<Objection>());
    expectAll("rolls", phrases.rolls, valuesOf<RollKind>());
    expectAll("shores", phrases.shores, valuesOf<Shore>());
    expectAll("factors", phrases.factors, valuesOf<FactorKind>());
    expectAll("causes", phrases.causes, valuesOf<Cause>());
    expectAll("fates", phrases.fates, valuesOf<Cause>());
    expectAll("fates", phrases.fates, valuesOf<LeaderFate>());
    expectAll("motives", phrases.motives, valuesOf<Motive>());
    expectAll("lines", phrases.lines, valuesOf<Saying>());
    for (const auto& [line, words] : phrases.lines)
        if (words.empty()) refuse("lines.{} has no words", line);
    for (const auto& [kind, wordings] : phrases.events)
        if (wordings.words.empty()) refuse("events.{} has no words", kind);
}

} // namespace periplus
