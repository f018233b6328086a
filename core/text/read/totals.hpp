// Bare numbers above or below the boards: the size, or how many boards or queens there are.
#pragma once

#include "text/read/attempt.hpp"

namespace nq {

/// The rows without such numbers at either end.
Rows without_totals(Rows rows);

/// Takes the rows around `inner`, if each tells the truth about the boards.
void take_totals(Rows rows, Rows inner, Attempt& attempt);

}  // namespace nq
