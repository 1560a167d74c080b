#pragma once

// A player's Markdown in each format. HTML in it stays text, and nothing in it loads a picture or
// runs a script. `lead` is plain text, and goes first in bold.

#include <string>

namespace periplus {

std::string noteAsHtml(const std::string& lead, const std::string& markdown);
std::string noteAsMarkdown(const std::string& lead, const std::string& markdown);
std::string noteAsBbcode(const std::string& lead, const std::string& markdown);

// Plain text that each format shows exactly as it is.
std::string htmlText(std::string_view text);
std::string markdownText(std::string_view text);
std::string bbcodeText(std::string_view text);

} // namespace periplus
