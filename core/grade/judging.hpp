// The verdict on one record.
#pragma once

#include <nqueens/grade.h>

#include "grade/records.hpp"

namespace nq::grade {

/// By NQ_GRADE_*.
constexpr const char* kVerdictNames[] = {"right", "wrong", "no-answer", "error"};

struct Judgement {
  uint32_t verdict = NQ_GRADE_RIGHT;
  uint32_t fault = 0;  // NQ_FAULT_*
  std::string reason = {};
  uint64_t attacks = 0;
};

/// Empty unless there is one queen in each row. The queens are in row order.
Solution columns_of(const Squares& queens, uint32_t n);

/// Why the record states no puzzle; empty if it does.
std::string error_of(const PuzzleRecord& record);

/// `base` is the number of the first row and column in the reason.
Judgement judge(const PuzzleRecord& record, uint32_t base, const Poll& poll);

/// The reason without its squares, so that like reasons can be counted. For any verdict but "right". Static.
const char* kind_of_reason(const PuzzleRecord& record, const Judgement& judgement);

}  // namespace nq::grade
