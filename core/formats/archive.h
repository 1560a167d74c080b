#pragma once

#include "core/formats/files.h"

#include <span>

namespace periplus {

/// The bytes of a ZIP file that holds the documents under their names.
std::string zipOf(std::span<const Document> files);

} // namespace periplus
