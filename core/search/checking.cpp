#include "search/checking.hpp"

#include <algorithm>
#include <array>

#include "search/counting.hpp"
#include "search/listing.hpp"

namespace nq {
namespace {

constexpr unsigned kFaultsOfAKind = 5;
constexpr unsigned kMissingNamed = 100;
constexpr uint32_t kRowsBetweenAttends = 1 << 16;

size_t line_of(uint32_t kind, uint32_t n, Square square) {
  switch (kind) {
    case NQ_FAULT_ROW: return square.row;
    case NQ_FAULT_COLUMN: return square.column;
    case NQ_FAULT_RISING: return square.row + square.column;
    default: return n - 1 + square.column - square.row;
  }
}

// Indexed by NQ_FAULT_*.
constexpr std::array kLineNames{"", "a row", "a column", "a rising diagonal", "a falling diagonal"};

bool contains(std::span<const Square> sorted, Square square) {
  return std::binary_search(sorted.begin(), sorted.end(), square);
}

bool less(std::span<const Square> a, std::span<const Square> b) {
  return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end());
}

}  // namespace

uint64_t find_attacks(uint32_t n, std::span<const Square> queens, const AttackVisitor& visit) {
  struct Line {
    uint32_t queens, last;
  };
  uint64_t pairs = 0;
  std::vector<bool> taken;
  std::vector<Line> lines;
  for (uint32_t kind = NQ_FAULT_ROW; kind <= NQ_FAULT_FALLING; ++kind) {
    // One bit a line shows that all is well, which is the usual case, in a sixty-fourth of the memory.
    taken.assign(size_t{2} * n, false);
    const bool clash = std::ranges::any_of(queens, [&](Square queen) {
      auto flag = taken[line_of(kind, n, queen)];
      return flag || !(flag = true);
    });
    if (!clash) continue;
    lines.assign(taken.size(), {});
    for (uint32_t i = 0; i < queens.size(); ++i) {
      Line& line = lines[line_of(kind, n, queens[i])];
      if (line.queens > 0) visit(kind, queens[line.last], queens[i]);
      pairs += line.queens++;
      line.last = i;
    }
  }
  return pairs;
}

bool solves(Call& call, const Problem& problem, Columns columns) {
  std::vector<bool> taken;
  for (uint32_t kind = NQ_FAULT_COLUMN; kind <= NQ_FAULT_FALLING; ++kind) {
    taken.assign(size_t{2} * problem.n, false);
    for (uint32_t row = 0; row < problem.n; ++row) {
      if ((row + 1) % kRowsBetweenAttends == 0) call.attend();
      auto line = taken[line_of(kind, problem.n, {row, columns[row]})];
      if (line) return false;
      line = true;
    }
  }
  const auto has_queen = [&](Square square) { return columns[square.row] == square.column; };
  return std::ranges::all_of(problem.queens, has_queen) && std::ranges::none_of(problem.blocked, has_queen);
}

Checker::Checker(const Problem& problem, nq_verdict& verdict) : problem_(problem), verdict_(verdict) {
  verdict.attacking_pairs = verdict.invalid_boards = verdict.repeats = 0;
  verdict.missing_solutions = {};
}

std::string Checker::name_of(Square square) const {
  return cat('(', square.row + verdict_.base, ", ", square.column + verdict_.base, ')');
}

void Checker::fault(uint32_t kind, uint64_t line, Square first, Square second, const std::string& message) const {
  const nq_fault fault{sizeof fault, kind, line, first, second, message.c_str()};
  if (verdict_.report != nullptr) verdict_.report(verdict_.user, &fault);
}

void Checker::check_rows(std::span<const Square> queens, uint64_t line,
                         const std::function<bool(uint32_t)>& admit) const {
  const auto tally = [&] { return cat(" (", queens.size(), " queens for ", problem_.n, " rows)"); };
  size_t next = 0;
  for (uint32_t row = 0; row < problem_.n; ++row) {
    const size_t first = next;
    while (next < queens.size() && queens[next].row == row) ++next;
    if (next == first && admit(NQ_FAULT_MISSING_QUEEN)) {
      fault(NQ_FAULT_MISSING_QUEEN, line, {row, 0}, {}, cat("missing queen in row ", row + verdict_.base, tally()));
    }
    if (next > first + 1 && admit(NQ_FAULT_EXTRA_QUEEN)) {
      fault(NQ_FAULT_EXTRA_QUEEN, line, queens[first + 1], {},
            cat("extra queen in row ", row + verdict_.base, tally()));
    }
  }
}

void Checker::check_queens(std::span<const Square> queens, std::span<const Square> own_blocked, uint64_t line,
                           const std::function<bool(uint32_t)>& admit) {
  verdict_.attacking_pairs += find_attacks(problem_.n, queens, [&](uint32_t kind, Square first, Square second) {
    if (!admit(kind)) return;
    fault(
        kind, line, first, second,
        cat("the queens on ", name_of(first), " and ", name_of(second), " attack each other along ", kLineNames[kind]));
  });
  for (const auto blocked : {std::span<const Square>(problem_.blocked), own_blocked}) {
    for (const Square square : blocked) {
      if (!contains(queens, square) || !admit(NQ_FAULT_BLOCKED)) continue;
      fault(NQ_FAULT_BLOCKED, line, square, {}, cat("the queen on ", name_of(square), " is on a blocked square"));
    }
  }
}

bool Checker::check_givens() {
  Squares queens = problem_.queens;
  sort_without_repeats(queens);
  std::array<uint64_t, NQ_FAULT_EXTRA_QUEEN + 1> faults{};
  check_queens(queens, {}, 0, [&](uint32_t kind) { return faults[kind]++ < kFaultsOfAKind; });
  verdict_.invalid_boards = std::ranges::max(faults) == 0 ? 0 : 1;
  return verdict_.invalid_boards == 0;
}

bool Checker::check_board(std::span<const Square> queens, std::span<const Square> own_blocked, uint64_t line) {
  std::array<uint64_t, NQ_FAULT_EXTRA_QUEEN + 1> faults{};
  const auto admit = [&](uint32_t kind) { return faults[kind]++ < kFaultsOfAKind; };

  check_rows(queens, line, admit);
  check_queens(queens, own_blocked, line, admit);
  for (const Square given : problem_.queens) {
    if (contains(queens, given) || !admit(NQ_FAULT_GIVEN)) continue;
    fault(NQ_FAULT_GIVEN, line, given, {}, cat("the given queen on ", name_of(given), " is missing"));
  }
  const bool valid = std::ranges::max(faults) == 0;
  verdict_.invalid_boards += valid ? 0 : 1;
  return valid;
}

bool Checker::check_all(Call& call, const BoardList& boards, bool complete) {
  std::vector<size_t> valid;
  for (size_t i = 0; i < boards.size(); ++i) {
    call.attend();
    if (check_board(boards.queens(i), boards.blocked(i), boards.line(i))) valid.push_back(i);
  }
  std::stable_sort(valid.begin(), valid.end(),
                   [&](size_t a, size_t b) { return less(boards.queens(a), boards.queens(b)); });
  std::vector<size_t> distinct;
  for (const size_t i : valid) {
    if (distinct.empty() || less(boards.queens(distinct.back()), boards.queens(i))) {
      distinct.push_back(i);
      continue;
    }
    ++verdict_.repeats;
    fault(NQ_FAULT_REPEAT, boards.line(i), {}, {},
          cat("board ", i + 1, " repeats board ", distinct.back() + 1, " of line ", boards.line(distinct.back())));
  }
  if (complete) report_missing(call, boards, distinct);
  return distinct.size() == boards.size() && from_c(verdict_.missing_solutions) == 0;
}

// Walks the true listing beside the sorted boards.
void Checker::report_missing(Call& call, const BoardList& boards, const std::vector<size_t>& distinct) {
  const Count missing = count(call, Board(problem_)) - distinct.size();
  verdict_.missing_solutions = to_c(missing);
  Count unnamed = std::min<Count>(missing, kMissingNamed);
  if (unnamed == 0) return;
  const uint32_t n = problem_.n;
  auto next = distinct.begin();
  Listing(call, problem_).each(call, [&](Columns batch) {
    for (size_t at = 0; at < batch.size() && unnamed > 0; at += n) {
      const Columns solution = batch.subspan(at, n);
      if (next != distinct.end() && std::ranges::equal(boards.queens(*next), solution, {}, &Square::column)) {
        ++next;
        continue;
      }
      std::string message = "missing solution:";
      for (const uint32_t column : solution) message += cat(' ', column + verdict_.base);
      fault(NQ_FAULT_MISSING_SOLUTION, 0, {}, {}, message);
      --unnamed;
    }
    return unnamed > 0;
  });
}

}  // namespace nq
