// The symmetric solutions of the empty board under the rules `touch`, which are far too many to search for.
#pragma once

#include "search/counting/symmetry.hpp"

namespace nq {

/// Takes microseconds.
SymmetricCounts symmetric_under_touch(uint32_t n);

}  // namespace nq
