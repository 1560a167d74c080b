#pragma once

#include "tests/support/sandbox.h"

namespace periplus::test {

/// Eight kingdoms, each at war with its neighbours, on a Mediterranean of at least this many
/// Tribans.
const Setup& mediterranean(int tribans);

/// A campaign on that world that the computer has played, waiting for the first kingdom's orders.
/// Its file is made once, and the benchmarks leave it as they found it.
const Sandbox& playedFor(int seasons, int tribans = 300);

} // namespace periplus::test
