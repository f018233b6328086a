// A whole listing: each board, the repeats, and the solutions that are missing.
#include <algorithm>
#include <optional>

#include "search/checking/checking.hpp"
#include "search/checking/quick_check.hpp"
#include "search/counting/counting.hpp"
#include "search/listing/listing.hpp"

namespace nq {
namespace {

constexpr unsigned kMissingNamed = 100;

}  // namespace

std::vector<uint32_t> Checker::valid_boards(const BoardList& boards) {
  std::optional<QuickCheck> quick;
  if (problem_.n <= QuickCheck::kLargestN) quick.emplace(problem_);
  std::vector<uint32_t> valid;
  valid.reserve(boards.size());
  for (uint32_t i = 0; i < boards.size(); ++i) {
    poller_.step();
    if (!quick || !boards.is_plain(i) || !quick->passes(boards.narrow_columns(i))) {
      if (poll_) poll_();
      if (!check_board(boards.queens(i), boards.blocked(i), boards.line(i), boards.puzzle(i))) continue;
    }
    valid.push_back(i);
  }
  return valid;
}

// Leaves them sorted. One answer to two puzzles is no repeat.
void Checker::drop_repeats(const BoardList& boards, std::vector<uint32_t>& valid) {
  const auto is_less = [&](uint32_t a, uint32_t b) {
    poller_.step();
    return boards.compare(a, b) < 0;
  };
  if (std::ranges::adjacent_find(valid, std::not_fn(is_less)) == valid.end()) return;
  std::ranges::stable_sort(valid, is_less);
  size_t kept = 0;
  for (const uint32_t i : valid) {
    const uint32_t last = valid[kept > 0 ? kept - 1 : 0];
    if (kept == 0 || is_less(last, i) || !same_puzzle(boards.puzzle(last), boards.puzzle(i))) {
      valid[kept++] = i;
      continue;
    }
    ++verdict_.repeats;
    line_ = boards.line(i);
    fault(NQ_FAULT_REPEAT, {}, {},
          formatted("board {} repeats board {} of line {}", i + 1, last + 1, boards.line(last)));
  }
  valid.resize(kept);
}

bool Checker::check_all(Call& call, const BoardList& boards, bool complete) {
  call.poll();
  const Problem* const puzzle = boards.size() > 0 ? boards.puzzle(0) : nullptr;
  for (size_t i = 1; complete && i < boards.size(); ++i) {
    if (same_puzzle(puzzle, boards.puzzle(i))) continue;
    throw Failure(NQ_ERROR_ARGUMENT, "these boards answer different puzzles, so they are no complete listing");
  }
  std::vector<uint32_t> distinct = valid_boards(boards);
  drop_repeats(boards, distinct);
  if (complete) report_missing(call, boards, distinct);
  return distinct.size() == boards.size() && from_c(verdict_.missing_solutions) == 0;
}

// Walks the true listing beside the sorted boards.
void Checker::report_missing(Call& call, const BoardList& boards, const std::vector<uint32_t>& distinct) {
  const Problem problem = with_puzzle(problem_, boards.size() > 0 ? boards.puzzle(0) : nullptr);
  const Count missing = count(call, call.board_of(problem)) - distinct.size();
  verdict_.missing_solutions = to_c(missing);
  Count unnamed = std::min<Count>(missing, kMissingNamed);
  if (unnamed == 0) return;
  line_ = 0;
  const uint32_t n = problem.n;
  auto next = distinct.begin();
  Listing(call, problem).each(call, [&](Columns batch) {
    for (size_t at = 0; at < batch.size() && unnamed > 0; at += n) {
      const Columns solution = batch.subspan(at, n);
      if (next != distinct.end() && std::ranges::equal(boards.queens(*next), solution, {}, &Square::column)) {
        ++next;
        continue;
      }
      std::string message = "missing solution:";
      for (const uint32_t column : solution) message += formatted(" {}", column + verdict_.base);
      fault(NQ_FAULT_MISSING_SOLUTION, {}, {}, message);
      --unnamed;
    }
    return unnamed > 0;
  });
}

}  // namespace nq
