#pragma once

#include "core/formats/files.h"

#include <span>

namespace periplus {

/// The bytes of a ZIP file that holds the documents under their names.
std::string zipOf(std::span<const Document> files);

inline bool isZip(std::string_view bytes) {
    return bytes.starts_with("PK\x03\x04");
}

/// One file out of a ZIP file. Refuses one that is missing, damaged or past the limit for files.
Document unzip(const Document& archive, const std::string& name);

} // namespace periplus
