#include "app/cli/command.h"

#include "core/dice/stream.h"
#include "core/formats/lookup.h"
#include "core/game/story.h"
#include "db/campaign_file.h"

#include <charconv>
#include <sstream>

namespace periplus::cli {

std::vector<std::string> Call::list(const std::string& option) const {
    std::vector<std::string> items;
    std::istringstream all(has(option) ? text(option) : "");
    for (std::string item; std::getline(all >> std::ws, item, ',');)
        items.push_back(item.erase(item.find_last_not_of(' ') + 1));
    return items;
}

std::vector<int> Call::numbers(const std::string& option, int least, int most) const {
    std::vector<int> values;
    for (const std::string& item : list(option)) {
        const std::optional<int> value = wholeNumber(item);
        if (!value || *value < least || *value > most)
            refuse(R"({} takes whole numbers from {} to {}, not "{}".)", option, least, most, item);
        values.push_back(*value);
    }
    return values;
}

int Call::number(const std::string& option, int least, int most, int otherwise) const {
    if (!has(option)) return otherwise;
    const std::vector<int> values = numbers(option, least, most);
    if (values.size() != 1) refuse("{} takes one number.", option);
    return values.front();
}

std::vector<int> Call::faces() const {
    Call typed{library};
    std::string& faces = typed.given["--dice"];
    for (const std::string& item : list("--dice")) {
        const std::optional<PlayingCard> card = PlayingCard::parse(item);
        faces += (card ? std::to_string(card->face) : item) + ',';
    }
    return typed.numbers("--dice", 1, 1000);
}

std::int64_t Call::seed() const {
    if (!has("--seed")) return freshSeed();
    const std::string& digits = text("--seed");
    const char* end = digits.data() + digits.size();
    std::int64_t seed = -1;
    if (std::from_chars(digits.data(), end, seed).ptr != end || seed < 0)
        refuse(R"(--seed takes a whole number from 0 to {}, not "{}".)",
               std::numeric_limits<std::int64_t>::max(), digits);
    return seed;
}

Span Call::seasonsOf(const Game& game) const {
    const auto year = [this](const std::string& option) {
        constexpr int most = 1'000'000;
        return has(option) ? std::optional(number(option, -most, most)) : std::nullopt;
    };
    return seasonsOfYears(game, year("--from"), year("--to"));
}

Game Call::openGame() const {
    Game game(db::openStore(pathFrom(text("file"))), library.phrases());
    if (has("--as")) game.lookAs(lookUp(game.state().kingdoms, text("--as")));
    return game;
}

} // namespace periplus::cli
