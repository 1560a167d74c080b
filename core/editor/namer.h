#pragma once

#include "core/dice/stream.h"

#include <set>
#include <string>

namespace periplus {

/// Makes up names that can be said aloud, and gives none twice.
class Namer {
public:
    explicit Namer(std::int64_t seed) : lots_(seed, Purpose::Wording) {}

    std::string place();
    std::string river();
    std::string realm();
    std::string sea();
    std::string person();

    /// Someone else's name, with a number if it has been given. One that will not do is made up.
    std::string keep(const std::string& name);

private:
    std::string coin(std::initializer_list<std::string_view> endings, std::string_view after = {});
    bool take(std::string name);

    Stream lots_;
    std::set<std::string> given_;
};

} // namespace periplus
