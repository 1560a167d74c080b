#pragma once

#include "core/formats/library.h"

#include <iosfwd>

namespace periplus::cli {

/// The whole command line. Returns 0, or 1 for a refusal, 2 for bad usage and 3 for a fault of
/// ours.
int run(const Library& library, const std::vector<std::string>& arguments, std::ostream& out,
        std::ostream& err);

} // namespace periplus::cli
