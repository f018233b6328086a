// One reader for each form that a board may take. Each settles the size in `reading`.
#pragma once

#include <span>

#include "text/read/rows.hpp"

namespace nq {

BoardList read_grids(std::span<const Row> rows, Reading& reading);
BoardList read_column_lists(std::span<const Row> rows, Reading& reading);
BoardList read_pairs(std::span<const Row> rows, Reading& reading);
BoardList read_chess_squares(std::span<const Row> rows, Reading& reading);
BoardList read_fen(std::span<const Row> rows, Reading& reading);

/// ASP facts and Essence parameters, which are statements and not rows.
bool has_statements(std::string_view text);
BoardList read_statements(std::string_view text, Reading& reading);

}  // namespace nq
