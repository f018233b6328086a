// Pairs whose text tells which number is the row:
//
//   1: 3      row_1 = 3      q[1] = 3      Row 1: 3      row 1, column 3      {"col": 3, "row": 1}
#pragma once

#include <optional>

#include "read/token.hpp"

namespace nq::read {

struct NamedPair {
  Token row, column;
  size_t length;  // in tokens
};

/// The pair that starts at token `at` of a line.
std::optional<NamedPair> named_pair_at(Tokens line, size_t at, const Reading& reading);

}  // namespace nq::read
