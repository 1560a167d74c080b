#include "core/dice/notation.h"

#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/dice/roll.h"

#include <cctype>

namespace periplus {
namespace {

constexpr int mostDice = 100;
constexpr int mostSides = 1000;
constexpr int mostPlus = 1000;

/// Reads dice notation from left to right, whatever its spacing and letter case.
class Scanner {
public:
    explicit Scanner(std::string_view text) {
        for (const unsigned char c : text)
            if (c != ' ') rest_ += static_cast<char>(std::tolower(c));
    }

    bool skip(std::string_view word) {
        if (!rest_.starts_with(word)) return false;
        rest_.erase(0, word.size());
        return true;
    }

    /// The next digits: `absent` if there are none, and -1 if they are too many.
    int number(int absent = -1) {
        const std::string digits = rest_.substr(0, rest_.find_first_not_of("0123456789"));
        rest_.erase(0, digits.size());
        return digits.empty() ? absent : wholeNumber(digits).value_or(-1);
    }

    bool done() const { return rest_.empty(); }

private:
    std::string rest_;
};

} // namespace

Chance Chance::parse(std::string_view text) {
    Scanner in(text);
    Chance chance;
    chance.first = in.number();
    chance.last = in.skip("-") ? in.number() : chance.first;
    chance.sides = in.skip("ofd") ? in.number() : -1;
    if (!in.done() || chance.first < 1 || chance.last < chance.first ||
        chance.sides < chance.last || chance.sides > Die::mostAlikeFaces)
        refuse(R"("{}" is not a chance such as "1-2 of D6", on a die of up to {} sides)", text,
               Die::mostAlikeFaces);
    return chance;
}

Amount Amount::parse(std::string_view text) {
    Scanner in(text);
    Amount amount;
    const bool empty = in.done();
    int size = in.number(1);
    bool minus = false;
    if (in.skip("d")) {
        amount.dice = size;
        amount.sides = in.number();
        minus = in.skip("-");
        size = minus || in.skip("+") ? in.number() : 0;
    }
    if (empty || !in.done() || amount.dice < 0 || amount.dice > mostDice || amount.sides < 2 ||
        amount.sides > mostSides || size < 0 || size > mostPlus)
        refuse(R"("{}" is not dice such as "D6" or "2D6+1", with up to {} dice of 2 to {} sides)",
               text, mostDice, mostSides);
    amount.plus = minus ? -size : size;
    return amount;
}

std::string Chance::text() const {
    return first == last ? fmt::format("{} of D{}", first, sides)
                         : fmt::format("{}-{} of D{}", first, last, sides);
}

std::string Amount::text() const {
    if (dice == 0) return std::to_string(plus);
    return fmt::format("{}D{}{}", dice > 1 ? std::to_string(dice) : "", sides,
                       plus != 0 ? fmt::format("{:+}", plus) : "");
}

} // namespace periplus
