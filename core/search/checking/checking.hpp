// Says whether boards solve a problem, and if not, why.
#pragma once

#include <array>
#include <string>

#include "base/board_list.hpp"
#include "search/checking/attacks.hpp"
#include "search/running/call.hpp"

namespace nq {

/// For columns that are on the board. Polls the call, since a huge n takes seconds.
bool solves(Call& call, const Problem& problem, Columns columns);

class Checker {
 public:
  /// Tallies into `verdict`, and reports to its callback.
  Checker(const Problem& problem, nq_verdict& verdict, Poll poll = {});

  /// The queens are in row order, with no square twice, and so are the board's own blocked squares.
  /// A board with a puzzle of its own must solve that too.
  bool check_board(std::span<const Square> queens, std::span<const Square> own_blocked, uint64_t line,
                   const Problem* own_puzzle = nullptr);

  /// The given queens alone: against each other, and against the blocked squares.
  bool check_givens();

  /// Also looks for repeats and, if `complete`, for solutions that are missing.
  bool check_all(Call& call, const BoardList& boards, bool complete);

  /// For a text in which no board was found.
  bool fail(uint32_t kind, uint64_t line, const std::string& reason);

 private:
  void begin_board(uint64_t line);
  bool end_board();
  bool admit(uint32_t kind);
  void fault(uint32_t kind, Square first, Square second, const std::string& message) const;
  std::string name_of(Square square) const;
  void check_rows(std::span<const Square> queens);
  void check_attacks(const Rules& rules, std::span<const Square> queens);
  void check_blocked(std::span<const Square> queens, std::span<const Square> blocked);
  void check_present(std::span<const Square> queens, std::span<const Square> givens);

  std::vector<uint32_t> valid_boards(const BoardList& boards);
  void drop_repeats(const BoardList& boards, std::vector<uint32_t>& valid);
  void report_missing(Call& call, const BoardList& boards, const std::vector<uint32_t>& distinct);

  Problem problem_;
  nq_verdict& verdict_;
  Poll poll_;
  Poller poller_{poll_};
  uint64_t line_ = 0;                                   // of the board in hand
  std::array<uint64_t, NQ_FAULT_REGION + 1> faults_{};  // on it, by kind
};

/// A problem with the restrictions of a board's own puzzle added. What the problem names prevails.
Problem with_puzzle(Problem problem, const Problem* puzzle);

}  // namespace nq
