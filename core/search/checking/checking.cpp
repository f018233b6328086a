// One board at a time. check_all.cpp has what concerns a whole listing.
#include "search/checking/checking.hpp"

#include <algorithm>

namespace nq {
namespace {

constexpr unsigned kFaultsOfAKind = 5;

bool contains(std::span<const Square> sorted, Square square) {
  return std::binary_search(sorted.begin(), sorted.end(), square);
}

}  // namespace

bool solves(Call& call, const Problem& problem, Columns columns) {
  const Poll poll = call.poll_function();
  Poller poller(poll);
  const Rules rules = problem.rules();
  std::vector<bool> taken;
  for (const uint32_t kind : rules.lines()) {
    if (kind == NQ_FAULT_ROW) continue;
    taken.assign(size_t{2} * problem.n, false);
    for (uint32_t row = 0; row < problem.n; ++row) {
      poller.step();
      auto line = taken[rules.line_of(kind, {row, columns[row]})];
      if (line) return false;
      line = true;
    }
  }
  for (const Rules::Leap leap : rules.leaps()) {
    for (uint32_t row = leap.rows; row < problem.n; ++row) {
      poller.step();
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

Checker::Checker(const Problem& problem, nq_verdict& verdict, Poll poll)
    : problem_(problem), verdict_(verdict), poll_(std::move(poll)) {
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
  return formatted("({}, {})", square.row + verdict_.base, square.column + verdict_.base);
}

void Checker::fault(uint32_t kind, Square first, Square second, const std::string& message) const {
  const nq_fault fault{sizeof fault, kind, line_, first, second, message.c_str()};
  if (poll_) poll_();
  if (verdict_.report != nullptr) verdict_.report(verdict_.user, &fault);
}

// The time grows with the queens, and not with n.
void Checker::check_rows(std::span<const Square> queens) {
  const auto tally = [&] { return formatted(" ({} queens for {} rows)", queens.size(), problem_.n); };
  uint32_t row = 0;
  for (size_t next = 0;; ++row) {
    poller_.step();
    const uint32_t filled = next < queens.size() ? queens[next].row : problem_.n;
    for (; row < filled && admit(NQ_FAULT_MISSING_QUEEN); ++row) {
      fault(NQ_FAULT_MISSING_QUEEN, {row, 0}, {}, formatted("missing queen in row {}{}", row + verdict_.base, tally()));
    }
    if (next == queens.size()) return;
    row = filled;
    const size_t first = next;
    while (next < queens.size() && queens[next].row == row) ++next;
    if (next > first + 1 && admit(NQ_FAULT_EXTRA_QUEEN)) {
      fault(NQ_FAULT_EXTRA_QUEEN, queens[first + 1], {},
            formatted("extra queen in row {}{}", row + verdict_.base, tally()));
    }
  }
}

void Checker::check_attacks(const Rules& rules, std::span<const Square> queens) {
  const auto report = [&](uint32_t kind, Square first, Square second) {
    if (!admit(kind)) return;
    fault(kind, first, second,
          formatted("the queens on {} and {} attack each other {}", name_of(first), name_of(second),
                    rules.attack_text(kind, first, second)));
  };
  verdict_.attacking_pairs += find_attacks(rules, queens, report, poll_);
}

void Checker::check_blocked(std::span<const Square> queens, std::span<const Square> blocked) {
  for (const Square square : blocked) {
    poller_.step();
    if (!contains(queens, square) || !admit(NQ_FAULT_BLOCKED)) continue;
    fault(NQ_FAULT_BLOCKED, square, {}, formatted("the queen on {} is on a blocked square", name_of(square)));
  }
}

void Checker::check_present(std::span<const Square> queens, std::span<const Square> givens) {
  for (const Square given : givens) {
    poller_.step();
    if (contains(queens, given) || !admit(NQ_FAULT_GIVEN)) continue;
    fault(NQ_FAULT_GIVEN, given, {}, formatted("the given queen on {} is missing", name_of(given)));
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
