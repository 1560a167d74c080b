#include "app/cli/command.h"
#include "core/formats/ledger_csv.h"
#include "core/formats/lookup.h"

namespace periplus::cli {
namespace {

Json byCause(const std::map<Cause, int>& counts) {
    Json json = Json::object();
    for (const auto& [cause, count] : counts) json[nameOf(cause)] = count;
    return json;
}

Json jsonOf(const std::vector<LedgerRow>& rows, const Campaign& state) {
    Json list = Json::array();
    for (const LedgerRow& row : rows)
        list.push_back({{"kingdom", state.kingdoms[row.kingdom].name},
                        {"year", row.term.year},
                        {"season", nameOf(row.term.season)},
                        {"start", row.counted ? Json(row.start) : Json()},
                        {"gained", byCause(row.gained)},
                        {"lost", byCause(row.lost)},
                        {"end", row.counted ? Json(row.end) : Json()}});
    return {{"rows", std::move(list)}};
}

std::string textOf(const std::vector<LedgerRow>& rows, const Campaign& state) {
    constexpr std::string_view line = "{:<18} {:<14} {:>5}  {:<20} {:<28} {:>5}\n";
    std::string text = fmt::format(line, "Season", "Kingdom", "Start", "Gained", "Lost", "End");
    for (const LedgerRow& row : rows)
        text += fmt::format(line, dateText(row.term.date()), state.kingdoms[row.kingdom].name,
                            row.counted ? std::to_string(row.start) : "", causesText(row.gained),
                            causesText(row.lost), row.counted ? std::to_string(row.end) : "");
    return text;
}

/// The name as the campaign has it, among the dead too.
std::string nameIn(const Call& call, const Game& game, std::string_view table) {
    const std::string option = fmt::format("--{}", table);
    if (!call.has(option)) return "";
    const std::vector<std::string> names = game.ask(&Annals::names, table, KingdomId{});
    for (const std::string& name : names)
        if (sameWords(name, call.text(option))) return name;
    refuse(R"(There has been no {} called "{}".)", table, call.text(option));
}

LedgerFilter filterOf(const Call& call, const Game& game) {
    if (call.has("--armies") && call.has("--class")) refuse("Army units have no --class.");
    LedgerFilter filter{.arm = call.has("--armies") ? Arm::Units : Arm::Ships,
                        .seasons = call.seasonsOf(game),
                        .fleet = nameIn(call, game, Fleet::table),
                        .leader = nameIn(call, game, Leader::table)};
    if (call.has("--kingdom"))
        filter.kingdom = lookUp(game.state().kingdoms, call.text("--kingdom"));
    if (call.has("--class")) filter.shipClass = call.choice<ShipClass>("--class");
    return filter;
}

Report print(const Call& call) {
    if (call.has("--csv") && call.wantsJson()) refuse("Give --csv or --json, not both.");
    const Game game = call.openGame();
    const std::vector<LedgerRow> rows = game.ledger(filterOf(call, game));
    if (call.has("-o")) {
        writeFile(pathFrom(call.text("-o")), ledgerFile(rows, game.state()));
        return {fmt::format("Wrote {}.\n", call.text("-o")), Json::object()};
    }
    if (call.wantsJson()) return {"", jsonOf(rows, game.state())};
    return {call.has("--csv") ? ledgerCsv(rows, game.state()) : textOf(rows, game.state())};
}

} // namespace

Command lossesCommand() {
    return {"losses",
            "Print the ledger of ships",
            {fileOption(),
             asOption(),
             {"--csv", "", "For a spreadsheet"},
             {"-o,--output", "PATH", "Write CSV to a file"},
             {"--armies", "", "The ledger of army units instead"},
             {"--kingdom", "KINGDOM", "Only this one"},
             {"--fleet", "NAME", "Only its gains and losses"},
             {"--leader", "NAME", "Only the gains and losses under him"},
             {"--class", "CLASS", "Only these ships"},
             fromOption(),
             toOption()},
            print};
}

} // namespace periplus::cli
