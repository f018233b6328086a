// One reader for each form that a board may take. Each settles the size in `reading`.
#pragma once

#include <span>

#include "text/read/rows.hpp"

namespace nq {

constexpr uint32_t kLargestGrid = 4096;

Drawings read_grids(std::span<const Row> rows, Reading& reading);
Drawings read_column_lists(std::span<const Row> rows, Reading& reading);
Drawings read_pairs(std::span<const Row> rows, Reading& reading);
Drawings read_chess_squares(std::span<const Row> rows, Reading& reading);
Drawings read_fen(std::span<const Row> rows, Reading& reading);

/// ASP facts and Essence parameters, which are statements and not rows.
bool has_statements(std::string_view text);
Drawings read_statements(std::string_view text, Reading& reading);

}  // namespace nq
