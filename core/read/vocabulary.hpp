// All the English that the reader knows: the words of labels, and those that stand for a value.
#pragma once

#include <cstdint>
#include <string_view>

namespace nq::read {

enum class Term : uint8_t {
  kUnknown,
  kQueens,
  kBlocked,
  kCrosses,
  kRegions,
  kBoard,  // names a board, as in "Solution 3 of 92"
  kAnswer,
  kRow,
  kColumn,
  kFiller,  // may stand in any label
  kSize,
  kRules,
  kBase,
  kStars,
  kRuleName,
  kNote,  // a key that says nothing about the puzzle
  kTrue,
  kFalse,
  kMissing,  // stands where a number should
};

/// In any letter case.
Term term_of(std::string_view word);

/// The key that this one differs from by one slip of the pen; empty if there is none.
std::string_view key_meant_by(std::string_view key);

}  // namespace nq::read
