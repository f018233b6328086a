#include "grade/judging.hpp"

#include "search/checking/checking.hpp"

namespace nq::grade {
namespace {

constexpr const char* kNoAnswerKey = R"(the record has no "response" or "solution")";

void keep_first_fault(void* user, const nq_fault* fault) {
  Judgement& judgement = *static_cast<Judgement*>(user);
  if (judgement.verdict == NQ_GRADE_RIGHT) judgement = {NQ_GRADE_WRONG, fault->kind, fault->message};
}

}  // namespace

Solution columns_of(const Squares& queens, uint32_t n) {
  Solution columns;
  for (const Square queen : queens) {
    if (queen.row != columns.size()) return {};
    columns.push_back(queen.column);
  }
  return columns.size() == n ? columns : Solution();
}

std::string error_of(const PuzzleRecord& record) {
  return record.error.empty() && record.puzzle.n == 0 ? R"(the record has no "n")" : record.error;
}

Judgement judge(const PuzzleRecord& record, uint32_t base, const Poll& poll) {
  if (std::string error = error_of(record); !error.empty()) return {NQ_GRADE_ERROR, 0, std::move(error)};
  if (!record.has_answer) return {NQ_GRADE_NO_ANSWER, NQ_FAULT_NO_BOARD, kNoAnswerKey};
  if (!record.answer) {
    const uint32_t verdict = record.fault == NQ_FAULT_NO_BOARD ? NQ_GRADE_NO_ANSWER : NQ_GRADE_WRONG;
    return {verdict, record.fault, record.reason};
  }

  Judgement judgement;
  nq_verdict verdict{};
  verdict.base = base;
  verdict.report = keep_first_fault;
  verdict.user = &judgement;
  Checker(record.puzzle, verdict, poll).check_board(*record.answer, {}, record.line);
  judgement.attacks = verdict.attacking_pairs;
  return judgement;
}

const char* kind_of_reason(const PuzzleRecord& record, const Judgement& judgement) {
  switch (judgement.fault) {
    case NQ_FAULT_ROW:
    case NQ_FAULT_EXTRA_QUEEN: return "two queens share a row";
    case NQ_FAULT_COLUMN: return "two queens share a column";
    case NQ_FAULT_RISING:
    case NQ_FAULT_FALLING: return "two queens share a diagonal";
    case NQ_FAULT_KNIGHT: return "two queens are a knight's move apart";
    case NQ_FAULT_TOUCH: return "two queens touch";
    case NQ_FAULT_REGION: return "two queens share a region";
    case NQ_FAULT_BLOCKED: return "a queen is on a blocked square";
    case NQ_FAULT_GIVEN: return "a given queen is missing";
    case NQ_FAULT_MISSING_QUEEN: return "a row has no queen";
    case NQ_FAULT_WRONG_SIZE: return "the board has the wrong size";
    case NQ_FAULT_OFF_BOARD: return "a queen is off the board";
    case NQ_FAULT_NO_BOARD: return record.has_answer ? "the answer holds no board" : kNoAnswerKey;
    default: return "the record is broken, or states no puzzle";
  }
}

}  // namespace nq::grade
