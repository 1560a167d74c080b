#include "app/cli/command.h"
#include "core/formats/ledger_csv.h"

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
                        {"start", row.start},
                        {"gained", byCause(row.gained)},
                        {"lost", byCause(row.lost)},
                        {"end", row.end}});
    return {{"rows", std::move(list)}};
}

std::string textOf(const std::vector<LedgerRow>& rows, const Campaign& state) {
    constexpr std::string_view line = "{:<18} {:<14} {:>5}  {:<20} {:<28} {:>5}\n";
    std::string text = fmt::format(line, "Season", "Kingdom", "Start", "Gained", "Lost", "End");
    for (const LedgerRow& row : rows)
        text += fmt::format(line, dateText(row.term.date()), state.kingdoms[row.kingdom].name,
                            row.start, causesText(row.gained), causesText(row.lost), row.end);
    return text;
}

Report print(const Call& call) {
    if (call.has("--csv") && call.wantsJson()) refuse("Give --csv or --json, not both.");
    const Game game = call.openGame();
    const std::vector<LedgerRow> rows = game.ledger(call.has("--armies") ? Arm::Units : Arm::Ships);
    if (call.wantsJson()) return {"", jsonOf(rows, game.state())};
    return {call.has("--csv") ? ledgerCsv(rows, game.state()) : textOf(rows, game.state())};
}

} // namespace

Command lossesCommand() {
    return {"losses",
            "Print the ledger of ships",
            {fileOption(),
             {"--csv", "", "For a spreadsheet"},
             {"--armies", "", "The ledger of army units instead"}},
            print};
}

} // namespace periplus::cli
