// What was passed over must not be a board, or a part of one.
#pragma once

#include "read/rows.hpp"

namespace nq::read {

/// With n = 0, any number could be on the board. `form` is that of the boards that were read.
void require_harmless(Rows rows, uint32_t n, std::string_view form, Workspace& work);

}  // namespace nq::read
