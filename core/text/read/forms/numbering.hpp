// What the forms with numbers share: reading them, and whether they count from 0 or from 1.
#pragma once

#include <functional>

#include "text/read/attempt.hpp"

namespace nq {

/// A number that is too large for any board is kept as kHuge.
using Numbers = std::vector<int32_t>;
constexpr int32_t kHuge = INT32_MAX;

/// Appends the numbers of a row, and throws at a cell that holds something else.
void append_numbers(const Row& row, const Reading& reading, Numbers& numbers);

/// Of the first tokens of a row, how many there are, and how many are numbers.
struct FirstTokens {
  FirstTokens(const Row& row, const Reading& reading);
  bool mostly_numbers() const { return numbers > 0 && 2 * numbers >= all; }

  size_t all = 0, numbers = 0;
};

class BaseFinder {
 public:
  explicit BaseFinder(const Reading& reading) : reading_(reading), base_(reading.base) {}

  /// Throws if the number, in this cell of its line, is off the board.
  void see(int64_t value, uint32_t line, size_t cell);

  bool is_settled() const { return base_ != NQ_BASE_INFER; }

  /// NQ_BASE_ZERO or NQ_BASE_ONE. If `either_will_do`, no verdict depends on the choice.
  uint32_t settle(uint32_t line, bool either_will_do);

 private:
  const Reading& reading_;
  uint32_t base_;
};

/// Hands each list of n columns, with its first line, to the visitor, until that returns false.
using ListVisitor = std::function<bool(std::span<const int32_t> list, uint32_t line)>;
using EachList = std::function<void(const ListVisitor&)>;

/// Makes a board of each list. It goes through them more than once.
void add_lists(const EachList& each_list, Attempt& attempt);

}  // namespace nq
