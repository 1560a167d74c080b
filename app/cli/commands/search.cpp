#include "app/cli/command.h"

namespace periplus::cli {
namespace {

Report search(const Call& call) {
    Report report{"", {{"found", Json::array()}}};
    for (const Hit& hit : call.openGame().ask(&Annals::search, call.text("words"),
                                              call.number("--most", 1, 1'000'000, 50))) {
        report.text += fmt::format("{}{}: {}\n", dateText(hit.term.date()),
                                   hit.note != 0 ? ", your note" : "", hit.text);
        report.json["found"].push_back({{"year", hit.term.year},
                                        {"season", nameOf(hit.term.season)},
                                        {"text", hit.text},
                                        {"note", hit.note != 0}});
    }
    if (report.text.empty()) report.text = "Nothing has all those words.\n";
    return report;
}

} // namespace

Command searchCommand() {
    return {"search",
            "Find words in the diary, the latest first",
            {fileOption(),
             asOption(),
             {"words", "WORDS", "Each must be there", Option::Words},
             {"--most", "N", "50 by default, up to 1000000"}},
            search};
}

} // namespace periplus::cli
