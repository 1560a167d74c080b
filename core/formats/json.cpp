#include "core/formats/json.h"

#include "core/base/limits.h"

namespace periplus {
namespace {

/// Counted before parsing, so that a file of nothing but brackets is refused at once.
bool isNestedTooDeep(std::string_view text) {
    int depth = 0;
    bool quoted = false;
    for (std::size_t i = 0; i < text.size() && depth <= limits::nesting; ++i) {
        const char c = text[i];
        if (c == '\\') ++i;
        if (c == '"') quoted = !quoted;
        if (!quoted && (c == '[' || c == '{')) ++depth;
        if (!quoted && (c == ']' || c == '}')) --depth;
    }
    return depth > limits::nesting;
}

} // namespace

Json parseJson(const Document& document) {
    if (isNestedTooDeep(document.text))
        refuse("{} is nested past the limit of {} levels.", document.name, limits::nesting);
    try {
        return Json::parse(document.text);
    } catch (const Json::exception& error) {
        refuse("{} is not JSON in UTF-8: {}", document.name, causeOf(error));
    }
}

std::string causeOf(const Json::exception& error) {
    const std::string message = error.what();
    return message.substr(message.find("] ") + 2);
}

} // namespace periplus
