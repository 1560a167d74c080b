#include "app/cli/command.h"
#include "app/common/graphics.h"
#include "core/game/story.h"
#include "ui/press/publish.h"

namespace periplus::cli {
namespace {

using ui::DiaryFormat;

Report print(const Call& call) {
    const DiaryFormat format = call.format(DiaryFormat::Md);
    if (format == DiaryFormat::Pdf && !call.has("-o")) refuse("A PDF needs a file: give -o PATH.");
    const Game game = call.openGame();
    const ui::Edition edition{format, {call.seasonsOf(game), call.has("--dice")}};
    std::optional<Graphics> graphics;
    if (call.has("-o") || format == DiaryFormat::Html) graphics.emplace();
    if (!call.has("-o")) {
        const std::string page = ui::render(game, edition);
        return {page, {{"format", nameOf(format)}, {"text", page}}};
    }
    ui::publish(game, edition, pathFrom(call.text("-o")));
    return {fmt::format("Wrote {}.\n", call.text("-o")), {{"format", nameOf(format)}}};
}

Report chart(const Call& call) {
    const Game game = call.openGame();
    const int last = std::min(call.seasonsOf(game).last, game.state().now().id.value);
    const Graphics graphics;
    ui::saveMap(game, endOf(game, {last}), pathFrom(call.text("-o")), call.has("--wrecks"));
    return {fmt::format("Wrote {}.\n", call.text("-o")), Json::object()};
}

} // namespace

Command diaryCommand() {
    return {"diary",
            "Print or publish the chronicle",
            {fileOption(),
             asOption(),
             {"--format", "FORMAT",
              "md, html, pdf or bbcode. By default, as the output's name ends, or md"},
             fromOption(),
             toOption(),
             {"--dice", "", "With the dice behind each paragraph"},
             {"-o,--output", "PATH",
              "Write to a file. Markdown and BBCode get their pictures beside it"}},
            print};
}

Command chartCommand() {
    return {"chart",
            "Save the map as a picture",
            {fileOption(),
             asOption(),
             {"-o,--output", "PATH", "Its name ends in .png or .svg", Option::Required},
             {"--to", "YEAR", "As it stood at the end of this year. Years BC are negative"},
             {"--wrecks", "", "With every wreck of the campaign"}},
            chart};
}

} // namespace periplus::cli
