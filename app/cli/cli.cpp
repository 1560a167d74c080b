#include "app/cli/cli.h"

#include "app/cli/command.h"
#include "app/common/environment.h"

#include <CLI/CLI.hpp>
#include <spdlog/spdlog.h>

#include <iomanip>
#include <sstream>

namespace periplus::cli {
namespace {

enum Exit { Done, Refused, BadUsage, Fault };

std::vector<Command> allCommands() {
    return {scenariosCommand(), newCommand(),    advanceCommand(), stateCommand(),
            actionsCommand(),   actCommand(),    undoCommand(),    redoCommand(),
            noteCommand(),      diaryCommand(),  searchCommand(),  chartCommand(),
            branchCommand(),    logCommand(),    lossesCommand(),  checkCommand(),
            rollCommand(),      oddsCommand(),   mapCommand(),     encounterCommand(),
            battleCommand(),    importCommand(), rulesCommand()};
}

/// The shell has taken the quotes from a word such as name="Classis Romana", so they are put back.
std::string joined(const std::vector<std::string>& words) {
    std::ostringstream line;
    for (const std::string& word : words) {
        const std::size_t value = word.find('=') + 1;
        if (value > 0 && word.find(' ') != std::string::npos && word.compare(value, 1, "\"") != 0)
            line << word.substr(0, value) << std::quoted(word.substr(value)) << ' ';
        else
            line << word << ' ';
    }
    return line.str();
}

void declare(CLI::App& parser, const Option& option, Call& call) {
    std::string key = option.name.substr(0, option.name.find(','));
    if (option.value.empty()) {
        parser.add_flag_callback(
            option.name, [&call, key] { call.given[key]; }, option.help);
        return;
    }
    const auto keep = [&call, key](const CLI::results_t& words) {
        call.given[key] = words.size() == 1 ? words.front() : joined(words);
        return true;
    };
    CLI::Option* declared = parser.add_option(option.name, keep, option.help);
    declared->type_name(option.value)->required(option.need != Option::Optional);
    if (option.need == Option::Words) declared->expected(1, -1)->allow_extra_args();
}

void declare(CLI::App& parent, const Command& command, Call& call, const Command*& chosen) {
    CLI::App& parser = *parent.add_subcommand(command.name, command.help);
    parser.footer(command.footer);
    for (const Option& option : command.options) declare(parser, option, call);
    declare(parser, {"--json", "", "Print one JSON object"}, call);
    for (const Command& subcommand : command.subcommands) declare(parser, subcommand, call, chosen);
    if (command.run)
        parser.callback([&] { chosen = &command; });
    else
        parser.require_subcommand(1);
}

} // namespace

int run(const Library& library, const std::vector<std::string>& arguments, std::ostream& out,
        std::ostream& err) {
    const std::vector<Command> commands = allCommands();
    Call call{library};
    const Command* chosen = nullptr;
    CLI::App parser("Periplus, a campaign manager for solo ancient wargamers.", "periplus-cli");
    parser.set_version_flag("--version", std::string(version()));
    parser.require_subcommand(1);
    declare(parser, {"--json", "", "Print one JSON object"}, call);
    for (const Command& command : commands) declare(parser, command, call, chosen);
    try {
        parser.parse(std::vector(arguments.rbegin(), arguments.rend()));
        spdlog::info("Command: {}", chosen->name);
        const Report report = chosen->run(call);
        if (call.wantsJson())
            out << report.json.dump(2, ' ', false, Json::error_handler_t::replace) << '\n';
        else
            out << report.text;
        if (!out.flush()) refuse("Cannot write the output.");
        return Done;
    } catch (const CLI::ParseError& error) {
        const std::vector<std::string> unknown = parser.remaining(true);
        // A mistyped word is the likelier cause of whatever else is missing.
        const bool mistyped = error.get_exit_code() != 0 && !unknown.empty();
        const int code = mistyped ? parser.exit(CLI::ExtrasError(unknown), out, err)
                                  : parser.exit(error, out, err);
        return code == 0 ? Done : BadUsage;
    } catch (const Refusal& refusal) {
        spdlog::warn("Refused: {}", refusal.what());
        err << refusal.what() << '\n';
        return Refused;
    } catch (const std::exception& fault) {
        spdlog::critical("Fault: {}", fault.what());
        err << "Periplus failed, and changed nothing: " << fault.what() << '\n';
        return Fault;
    }
}

} // namespace periplus::cli
