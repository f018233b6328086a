// FEN, with queens only: "1Q2/3Q/Q3/2Q1 w - - 0 1". One board a row.
#include <algorithm>

#include "text/read/forms.hpp"
#include "text/read/tokens.hpp"

namespace nq {
namespace {

void add_rank(std::string_view rank, uint32_t row, uint32_t line, Attempt& attempt) {
  const Reading& reading = attempt.reading;
  uint64_t column = 0, run = 0;
  for (const char c : rank) {
    reading.poller->step(0);
    if (is_digit(c)) {
      run = std::min<uint64_t>(10 * run + (c - '0'), UINT32_MAX);
      continue;
    }
    if (c != 'Q' && c != 'q') throw reading.refusal(line, {"the piece ", in_quotes({&c, 1}), " is not a queen"});
    column += std::exchange(run, 0);
    if (column++ < reading.n) attempt.place({row, static_cast<uint32_t>(column - 1)});
  }
  if (column + run != reading.n) {
    throw reading
        .refusal(line,
                 {"rank ", reading.n - row, " has ", column + run, " squares, but the board is ", reading.n, " wide"})
        .as(NQ_FAULT_WRONG_SIZE);
  }
}

}  // namespace

bool read_fen(Rows rows, Attempt& attempt) {
  const Reading& reading = attempt.reading;
  if (!attempt.is_named() && !Lexer(rows.front().text(), reading).next_item().is(Kind::kFen)) return false;
  for (const Row& row : rows) {
    Lexer lexer(row.text(), reading);
    const Token fen = lexer.next_item();
    if (!fen.is(Kind::kFen)) throw reading.refusal(row.line, {in_quotes(trimmed(row.text())), " is not FEN"});
    attempt.take(row.line);
    attempt.require_no_obstacle(row);
    for (Token more = lexer.next_item(); !more.is(Kind::kEnd); more = lexer.next_item()) {
      if (!is_listed(more.text, " w b - . "))
        throw reading.refusal(row.line, {"unexpected ", in_quotes(more.text), " after FEN"});
    }
    std::string_view placement = trimmed(fen.text.substr(0, fen.text.find(' ')), ".");
    attempt.settle_size(row.line, std::ranges::count(placement, '/') + 1);
    for (uint32_t rank = 0; rank < reading.n; ++rank) add_rank(take_until(placement, '/'), rank, row.line, attempt);
    attempt.end_board(row.line);
  }
  return true;
}

}  // namespace nq
