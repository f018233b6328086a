// Says whether boards solve a problem, and if not, why.
#pragma once

#include <functional>
#include <span>
#include <string>

#include "base/board_list.hpp"
#include "search/call.hpp"

namespace nq {

/// Calls `visit(kind, first, second)` for each queen that an earlier one attacks, once for each
/// line, with the nearest such queen. Returns the number of all pairs that share a line.
using AttackVisitor = std::function<void(uint32_t kind, Square first, Square second)>;
uint64_t find_attacks(uint32_t n, std::span<const Square> queens, const AttackVisitor& visit);

/// For columns that are on the board. It attends to the call, since at a huge n it takes seconds.
bool solves(Call& call, const Problem& problem, Columns columns);

class Checker {
 public:
  /// Tallies into `verdict`, and reports to its callback.
  Checker(const Problem& problem, nq_verdict& verdict);

  /// The queens are in row order, with no square twice.
  bool check_board(std::span<const Square> queens, std::span<const Square> own_blocked, uint64_t line);

  /// The given queens alone: against each other, and against the blocked squares.
  bool check_givens();

  /// Also looks for repeats and, if `complete`, for solutions that are missing.
  bool check_all(Call& call, const BoardList& boards, bool complete);

 private:
  void fault(uint32_t kind, uint64_t line, Square first, Square second, const std::string& message) const;
  std::string name_of(Square square) const;
  void check_rows(std::span<const Square> queens, uint64_t line, const std::function<bool(uint32_t)>& admit) const;
  void check_queens(std::span<const Square> queens, std::span<const Square> own_blocked, uint64_t line,
                    const std::function<bool(uint32_t)>& admit);
  void report_missing(Call& call, const BoardList& boards, const std::vector<size_t>& distinct);

  Problem problem_;
  nq_verdict& verdict_;
};

}  // namespace nq
