#pragma once

#include "core/formats/files.h"

namespace periplus::ui {

/// The file as UTF-8. With no encoding named, it must be UTF-8, or UTF-16 with its byte order mark.
Document decoded(const Document& file, const std::string& encoding = {});

} // namespace periplus::ui
