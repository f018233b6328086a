#include "text/read/forms/placing.hpp"

#include <array>

namespace nq {
namespace {

enum Parting { kByLine, kByGroup, kByHeading, kNot };

bool parts(Parting parting, const Listed& previous, const Listed& next) {
  if (parting == kByLine && next.line != previous.line) return true;
  return (parting <= kByGroup && next.group != previous.group) || (parting <= kByHeading && next.new_board);
}

int64_t length_of_first(Parting parting, std::span<const Listed> squares) {
  size_t length = 1;
  while (length < squares.size() && !parts(parting, squares[length - 1], squares[length])) ++length;
  return static_cast<int64_t>(length);
}

// Under each heading of an answer stands a board, however few its queens.
Parting parting_of(std::span<const Listed> squares, const Reading& reading) {
  if (reading.as_blocked || reading.last) return kNot;
  for (const Parting parting : {kByLine, kByGroup, kByHeading}) {
    if (length_of_first(parting, squares) == reading.n) return parting;
  }
  return reading.answers ? kByHeading : kNot;
}

}  // namespace

void require_clear_role(const Row& row, const Reading& reading) {
  if (row.role == Role::kQueens || row.role == Role::kBlocked) return;
  throw reading.refusal(row.line, {"the heading does not tell whether these are queens or blocked squares; ",
                                   "put each kind after \"queens:\" or \"blocked:\""});
}

void settle_size_by_count(std::span<const Listed> squares, int64_t least_size, Attempt& attempt) {
  const Reading& reading = attempt.reading;
  attempt.parts.lone_values = true;
  const bool are_all = !reading.as_blocked && (reading.answers || !reading.is_part) && !squares.empty();
  for (const Parting parting : {kByLine, kByGroup, kByHeading, kNot}) {
    if (reading.n != 0 || !are_all) break;
    if (const int64_t size = length_of_first(parting, squares); size >= least_size)
      attempt.settle_size(squares.front().line, size);
  }
  if (reading.n == 0) {
    throw reading.refusal(squares.empty() ? 0 : squares.front().line,
                          {"these squares do not tell the size of the board; give N"});
  }
  attempt.boards.n = reading.n;
}

void add_listed(std::span<const Listed> squares, Attempt& attempt) {
  const Reading& reading = attempt.reading;
  const Parting parting = parting_of(squares, reading);
  while (!squares.empty()) {
    const auto board = squares.first(length_of_first(parting, squares));
    squares = squares.subspan(board.size());
    for (const Listed& square : board) {
      reading.poller->step(0);
      if (square.has_remark && (board.size() != reading.n || board.front().line != board.back().line)) {
        throw reading.refusal(square.line, {"this line mixes squares with other words; put remarks after #"});
      }
      attempt.place({static_cast<uint32_t>(square.row), static_cast<uint32_t>(square.column)});
    }
    attempt.end_board(board.front().line);
    // Else a board with too few queens would vanish in a whole one beside it.
    if (reading.answers && !reading.as_blocked && board.size() > reading.n &&
        attempt.boards.queens(attempt.boards.size() - 1).size() < board.size()) {
      throw reading
          .refusal(board.front().line,
                   {"this board names a square twice, and has ", board.size(), " for ", reading.n, " rows"})
          .as(NQ_FAULT_WRONG_SIZE);
    }
  }
}

}  // namespace nq
