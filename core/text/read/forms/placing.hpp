// What the forms that name squares one by one share: the size, and where one board ends and the next begins.
#pragma once

#include "text/read/attempt.hpp"

namespace nq {

/// A square as it was written, before the size and the base are known.
struct Listed {
  int64_t row, column;
  uint32_t line, group;
  bool new_board;
  bool has_remark;
};

/// Throws if the words above a row leave open what its squares are.
void require_clear_role(const Row& row, const Reading& reading);

/// Without N, k queens that fit a k by k board mean n = k.
void settle_size_by_count(std::span<const Listed> squares, int64_t least_size, Attempt& attempt);

/// Makes boards of squares that count from 0: one a line, one a group, one a heading, or one of all.
void add_listed(std::span<const Listed> squares, Attempt& attempt);

}  // namespace nq
