// One board at a time. check_all.cpp has what concerns a whole listing.
#include "search/checking.hpp"

#include <algorithm>

namespace nq {
namespace {

constexpr unsigned kFaultsOfAKind = 5;

bool contains(std::span<const Square> sorted, Square square) {
  return std::binary_search(sorted.begin(), sorted.end(), square);
}

}  // namespace

bool solves(Call& call, const Problem& problem, Columns columns) {
  const Attend attend = call.attender();
  Pace pace(attend);
  const Rules rules = problem.rules();
  std::vector<bool> taken;
  for (const uint32_t kind : rules.lines()) {
    if (kind == NQ_FAULT_ROW) continue;
    taken.assign(size_t{2} * problem.n, false);
    for (uint32_t row = 0; row < problem.n; ++row) {
      pace.step();
      auto line = taken[rules.line_of(kind, {row, columns[row]})];
      if (line) return false;
      line = true;
    }
  }
  for (const Rules::Leap leap : rules.leaps()) {
    for (uint32_t row = leap.rows; row < problem.n; ++row) {
      pace.step();
      if (rules.attack({row - leap.rows, columns[row - leap.rows]}, {row, columns[row]}) != 0) return false;
    }
  }
  const auto has_queen = [&](Square square) { return columns[square.row] == square.column; };
  return std::ranges::all_of(problem.queens, has_queen) && std::ranges::none_of(problem.blocked, has_queen);
}

Problem with_puzzle(Problem problem, const Problem* puzzle) {
  if (puzzle == nullptr) return problem;
  problem.queens.insert(problem.queens.end(), puzzle->queens.begin(), puzzle->queens.end());
  problem.blocked.insert(problem.blocked.end(), puzzle->blocked.begin(), puzzle->blocked.end());
  if (!problem.rule) problem.rule = puzzle->rule;
  if (!problem.regions) problem.regions = puzzle->regions;
  return problem;
}

Checker::Checker(const Problem& problem, nq_verdict& verdict, Attend attend)
    : problem_(problem), verdict_(verdict), attend_(std::move(attend)) {
  verdict.attacking_pairs = verdict.invalid_boards = verdict.repeats = 0;
  verdict.missing_solutions = {};
}

void Checker::begin_board(uint64_t line) {
  line_ = line;
  faults_ = {};
}

bool Checker::end_board() {
  const bool valid = std::ranges::max(faults_) == 0;
  verdict_.invalid_boards += valid ? 0 : 1;
  return valid;
}

// Counts a fault, and says whether to report it.
bool Checker::admit(uint32_t kind) { return faults_[kind]++ < kFaultsOfAKind && verdict_.report != nullptr; }

std::string Checker::name_of(Square square) const {
  return cat('(', square.row + verdict_.base, ", ", square.column + verdict_.base, ')');
}

void Checker::fault(uint32_t kind, Square first, Square second, const std::string& message) const {
  const nq_fault fault{sizeof fault, kind, line_, first, second, message.c_str()};
  if (attend_) attend_();
  if (verdict_.report != nullptr) verdict_.report(verdict_.user, &fault);
}

// Its time grows with the queens, and not with n.
void Checker::check_rows(std::span<const Square> queens) {
  const auto tally = [&] { return cat(" (", queens.size(), " queens for ", problem_.n, " rows)"); };
  uint32_t row = 0;
  for (size_t next = 0;; ++row) {
    pace_.step();
    const uint32_t filled = next < queens.size() ? queens[next].row : problem_.n;
    for (; row < filled && admit(NQ_FAULT_MISSING_QUEEN); ++row) {
      fault(NQ_FAULT_MISSING_QUEEN, {row, 0}, {}, cat("missing queen in row ", row + verdict_.base, tally()));
    }
    if (next == queens.size()) return;
    row = filled;
    const size_t first = next;
    while (next < queens.size() && queens[next].row == row) ++next;
    if (next > first + 1 && admit(NQ_FAULT_EXTRA_QUEEN)) {
      fault(NQ_FAULT_EXTRA_QUEEN, queens[first + 1], {}, cat("extra queen in row ", row + verdict_.base, tally()));
    }
  }
}

void Checker::check_attacks(const Rules& rules, std::span<const Square> queens) {
  const auto report = [&](uint32_t kind, Square first, Square second) {
    if (!admit(kind)) return;
    const bool diagonal = kind == NQ_FAULT_RISING || kind == NQ_FAULT_FALLING;
    const bool wraps = diagonal && Rules(rules.n()).attack(first, second) != kind;
    fault(kind, first, second,
          cat("the queens on ", name_of(first), " and ", name_of(second), " attack each other ", attack_phrase(kind),
              wraps ? " that wraps round the edge" : ""));
  };
  verdict_.attacking_pairs += find_attacks(rules, queens, report, attend_);
}

void Checker::check_blocked(std::span<const Square> queens, std::span<const Square> blocked) {
  for (const Square square : blocked) {
    pace_.step();
    if (!contains(queens, square) || !admit(NQ_FAULT_BLOCKED)) continue;
    fault(NQ_FAULT_BLOCKED, square, {}, cat("the queen on ", name_of(square), " is on a blocked square"));
  }
}

void Checker::check_present(std::span<const Square> queens, std::span<const Square> givens) {
  for (const Square given : givens) {
    pace_.step();
    if (contains(queens, given) || !admit(NQ_FAULT_GIVEN)) continue;
    fault(NQ_FAULT_GIVEN, given, {}, cat("the given queen on ", name_of(given), " is missing"));
  }
}

bool Checker::check_givens() {
  Squares queens = problem_.queens;
  sort_without_repeats(queens);
  begin_board(0);
  check_attacks(problem_.rules(), queens);
  check_blocked(queens, problem_.blocked);
  return end_board();
}

bool Checker::check_board(std::span<const Square> queens, std::span<const Square> own_blocked, uint64_t line,
                          const Problem* own_puzzle) {
  begin_board(line);
  check_rows(queens);
  const Rules rules = with_puzzle({problem_.n, {}, {}, problem_.rule, problem_.regions}, own_puzzle).rules();
  check_attacks(rules, queens);
  if (own_puzzle != nullptr && std::ranges::max(faults_) == 0) {  // its rules or regions may differ from the problem's
    check_attacks(with_puzzle(*own_puzzle, &problem_).rules(), queens);
  }
  check_blocked(queens, problem_.blocked);
  // Many boards may share many blocked squares, so the shorter list is the one to go through.
  own_blocked.size() > queens.size() ? check_blocked(own_blocked, queens) : check_blocked(queens, own_blocked);
  check_present(queens, problem_.queens);
  if (own_puzzle != nullptr) check_present(queens, own_puzzle->queens);
  return end_board();
}

bool Checker::fail(uint32_t kind, uint64_t line, const std::string& reason) {
  begin_board(line);
  admit(kind);
  fault(kind, {}, {}, reason);
  return end_board();
}

}  // namespace nq
