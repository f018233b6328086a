// What count and merge print.
#pragma once

#include "support/session.hpp"

namespace cli {

/// The number alone on a line, after n in a range of sizes; or the counts by square, or with --format json an object
/// that has all. `with` says which of the tally's answers were asked for.
void print_tally(const Session& session, const nqueens::Tally& tally, uint32_t with);

/// The same, or with --format svg the problem's heat map.
void print_count(const Session& session, const Problem& problem, const nqueens::Tally& tally, uint32_t with);

}  // namespace cli
