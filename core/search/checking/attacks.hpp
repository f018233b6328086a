// Which queens attack each other.
#pragma once

#include <functional>
#include <span>

#include "base/problem.hpp"

namespace nq {

using AttackVisitor = std::function<void(uint32_t kind, Square first, Square second)>;

/// Calls `visit` for each queen that an earlier one attacks: once for each line, with the nearest such
/// queen, and once for each leap. Returns the number of all pairs that attack each other. The queens are
/// in row order, with no square twice.
uint64_t find_attacks(const Rules& rules, std::span<const Square> queens, const AttackVisitor& visit,
                      const Poll& poll = {});

}  // namespace nq
