#include "core/chronicle/phrases.h"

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

void validate(const Phrases& phrases) {
    expectAll("events", phrases.events, allEventKinds());
    expectAll("objections", phrases.objections, valuesOf<Objection>());
    expectAll("rolls", phrases.rolls, valuesOf<RollKind>());
    expectAll("shores", phrases.shores, valuesOf<Shore>());
    expectAll("factors", phrases.factors, valuesOf<FactorKind>());
    expectAll("causes", phrases.causes, valuesOf<Cause>());
    for (const auto& [kind, wordings] : phrases.events)
        if (wordings.words.empty()) refuse("events.{} has no words", kind);
}

} // namespace periplus
