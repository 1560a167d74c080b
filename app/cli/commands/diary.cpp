#include "app/cli/command.h"

namespace periplus::cli {
namespace {

Report print(const Call& call) {
    if (call.has("--format") && !sameWords(call.text("--format"), "md"))
        refuse(R"(--format must be md, not "{}".)", call.text("--format"));
    const std::string page = toMarkdown(call.openGame().diary());
    if (!call.has("-o")) return {page, {{"format", "md"}, {"text", page}}};
    writeFile(pathFrom(call.text("-o")), page);
    return {fmt::format("Wrote {}.\n", call.text("-o")),
            {{"format", "md"}, {"bytes", page.size()}}};
}

} // namespace

Command diaryCommand() {
    return {"diary",
            "Print the chronicle",
            {fileOption(),
             {"--format", "FORMAT", "md, for Markdown"},
             {"-o,--output", "PATH", "Write to a file"}},
            print};
}

} // namespace periplus::cli
