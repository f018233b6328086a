// Chess squares: "b4 d3 a2 c1", where a1 is the bottom left.
#include <algorithm>

#include "text/read/forms.hpp"
#include "text/read/forms/placing.hpp"
#include "text/read/tokens.hpp"

namespace nq {

bool read_squares(Rows rows, Attempt& attempt) {
  const Reading& reading = attempt.reading;
  if (!attempt.is_named() && !Lexer(rows.front().text(), reading).next_item().is(Kind::kSquare)) return false;
  std::vector<Listed> squares;
  int64_t largest = 0;
  for (const Row& row : rows) {
    Lexer lexer(row.text(), reading);
    size_t cell = 1;
    attempt.take(row.line);
    for (Token token = lexer.next_item(); !token.is(Kind::kEnd); token = lexer.next_item(), ++cell) {
      const auto square =
          chess_square(token.text.ends_with('.') ? token.text.substr(0, token.text.size() - 1) : token.text);
      if (!square)
        throw reading.refusal(row.line,
                              {in_quotes(token.text), " in cell ", cell, " is not a chess square such as b4"});
      const auto [file, rank] = *square;
      largest = std::max({largest, file, rank});
      if (reading.n != 0 && largest >= reading.n) {
        throw reading.refusal(row.line, {token.text, " is off the board: it is ", reading.n, " by ", reading.n})
            .as(NQ_FAULT_OFF_BOARD);
      }
      squares.push_back({rank, file, row.line, row.group, row.new_board && cell == 1, row.has_remark});
    }
    require_clear_role(row, reading);
  }
  settle_size_by_count(squares, largest + 1, attempt);
  for (Listed& square : squares) square.row = reading.n - 1 - square.row;
  add_listed(squares, attempt);
  return true;
}

}  // namespace nq
