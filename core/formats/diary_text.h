#pragma once

// The diary in the formats that are text.

#include "core/chronicle/diary.h"

namespace periplus {

/// Where each picture is to be found. A figure that has no address is left out.
using Addresses = std::map<Plate, std::string>;

std::string toMarkdown(const Diary& diary, const Addresses& pictures = {});
std::string toBbcode(const Diary& diary, const Addresses& pictures = {});
/// One page, with its contents and its style.
std::string toHtml(const Diary& diary, const Addresses& pictures = {});

/// What a picture shows, for a reader who cannot see it.
std::string descriptionOf(const Diary::Block& figure);

} // namespace periplus
