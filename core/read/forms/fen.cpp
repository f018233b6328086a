// FEN, with queens only: "1Q2/3Q/Q3/2Q1 w - - 0 1".
#include "read/forms/forms.hpp"

namespace nq::read {
namespace {

void add_rank(std::string_view rank, uint32_t row, uint32_t line, Attempt& attempt) {
  const uint32_t n = attempt.frame.n;
  uint64_t column = 0, empty = 0;
  attempt.work.step(rank.size());
  for (const char c : rank) {
    if (is_digit(c)) {
      empty = std::min<uint64_t>(10 * empty + (c - '0'), UINT32_MAX);
      continue;
    }
    if (lower(c) != 'q') throw Refusal(line, "the piece {} is not a queen", in_quotes({&c, 1}));
    column += std::exchange(empty, 0);
    if (column++ < n) attempt.place({row, static_cast<uint32_t>(column - 1)});
  }
  if (column + empty == n) return;
  throw Refusal(line, "rank {} has {} squares, but the board is {} wide", n - row, column + empty, n)
      .as(NQ_FAULT_WRONG_SIZE);
}

}  // namespace

bool fits_fen(Rows rows, const Attempt& /*attempt*/) { return rows[0].values()[0].is(Kind::kFen); }

void read_fen(Rows rows, Attempt& attempt) {
  for (const Row& row : rows) {
    for (const Token& fen : row.values()) {
      if (!fen.is(Kind::kFen)) throw wrong_cell(row, fen, "FEN");
      std::string_view ranks = trimmed(fen.text(), " .!?");
      attempt.settle_size(std::ranges::count(ranks, '/') + 1, row.line);
      for (uint32_t rank = 0; rank < attempt.frame.n; ++rank) add_rank(take_until(ranks, '/'), rank, row.line, attempt);
      attempt.end_board(row.line);
    }
  }
  attempt.has_queen_marks = true;
}

}  // namespace nq::read
