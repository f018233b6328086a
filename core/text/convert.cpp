#include "text/convert.hpp"

#include "text/puzzle_text.hpp"
#include "text/svg.hpp"

namespace nq {
namespace {

constexpr size_t kColumnsInABatch = 1 << 16;

bool is_grid_format(uint32_t format) {
  return format == NQ_FORMAT_GRID || format == NQ_FORMAT_CHECKERED || format == NQ_FORMAT_OUTLINED;
}

void write_whole_boards(const BoardList& boards, Writer& writer, const Poll& poll) {
  Solution batch;
  for (size_t board = 0; board < boards.size(); ++board) {
    for (uint32_t row = 0; row < boards.n; ++row) batch.push_back(boards.column(board, row));
    if (batch.size() < kColumnsInABatch && board + 1 < boards.size()) continue;
    poll();
    writer.write(batch);
    batch.clear();
  }
  writer.finish();
}

// One board in each format, so that it reads back.
class BoardText {
 public:
  BoardText(const BoardList& boards, size_t index, uint32_t base)
      : boards_(boards),
        index_(index),
        board_(boards.problem(index)),
        n_(boards.n),
        base_(base),
        alone_(boards.size() == 1) {}

  /// What the format cannot hold of this board; null if it holds all.
  const char* loss_in(uint32_t format) const {
    if (format == NQ_FORMAT_JSON || format == NQ_FORMAT_JSONL) return nullptr;
    if (is_grid_format(format)) {
      if (has_regions(0) != has_regions(index_)) return "puzzles with and without regions";
      return has_blocked_queen() ? "a queen on a blocked square" : nullptr;
    }
    if (board_.regions || has_unusual_rules(board_)) return board_.regions ? "regions" : "rules";
    if (!board_.blocked.empty() && !(format == NQ_FORMAT_SQUARES && alone_)) return "blocked squares";
    if (format == NQ_FORMAT_SQUARES && !alone_ && board_.queens.size() != n_) return "several boards that are not full";
    const bool shares_row = std::ranges::adjacent_find(board_.queens, {}, &Square::row) != board_.queens.end();
    return format == NQ_FORMAT_COLUMNS && shares_row ? "two queens in a row" : nullptr;
  }

  std::string in(uint32_t format, bool names_rules) const {
    switch (format) {
      case NQ_FORMAT_COLUMNS: return columns();
      case NQ_FORMAT_SQUARES: return squares();
      case NQ_FORMAT_FEN: return fen();
      case NQ_FORMAT_JSON:
      case NQ_FORMAT_JSONL: return json();
      default: return (names_rules ? rules_line(board_) : "") + puzzle_as_grids(board_);
    }
  }

 private:
  bool has_regions(size_t index) const { return boards_.puzzle(index) != nullptr && boards_.puzzle(index)->regions; }

  bool has_blocked_queen() const {
    return std::ranges::any_of(board_.queens, [&](Square queen) {
      return std::binary_search(board_.blocked.begin(), board_.blocked.end(), queen);
    });
  }

  std::string rows_with(const char* between) const { return joined(rows_of_marks(board_), between, std::identity()); }

  std::string columns() const {
    std::string text;
    auto next = board_.queens.begin();
    for (uint32_t row = 0; row < n_; ++row) {
      text += next != board_.queens.end() && next->row == row ? formatted("{}", next++->column + base_) : "-1";
      text += row + 1 < n_ ? ' ' : '\n';
    }
    return text;
  }

  std::string squares() const {
    const auto line = [this](const char* label, const Squares& squares) {
      std::string text = label;
      for (const auto [row, column] : squares)
        text += formatted("{}{}{}", text.empty() ? "" : " ", static_cast<char>('a' + column), n_ - row);
      return squares.empty() ? "" : text + '\n';
    };
    if (!alone_) return line("", board_.queens);
    return formatted("n = {}\n{}{}{}", n_, board_.restricted() ? "" : "queens: []\n", line("queens:", board_.queens),
                     line("blocked:", board_.blocked));
  }

  std::string fen() const {
    std::string text;
    size_t empty = 0;
    for (const char cell : rows_with("/") + ' ') {
      if (cell != '.') text += (empty > 0 ? formatted("{}", empty) : "") + cell;
      empty = cell == '.' ? empty + 1 : 0;
    }
    return text + "w - - 0 1\n";
  }

  // An answer is written as the solution of its puzzle.
  std::string json() const {
    const Problem* const puzzle = boards_.puzzle(index_);
    const bool is_answer = puzzle != nullptr && !puzzle->queens.empty() && boards_.is_whole(index_);
    const Squares stored = is_answer ? board_.queens : boards_.solution(index_);
    if (board_.blocked.empty() && puzzle == nullptr && stored.empty()) return "[\"" + rows_with("\",\"") + "\"]";
    Problem stated = board_;
    if (is_answer) stated.queens = puzzle->queens;
    Solution solution;
    for (const Square queen : stored) {
      if (queen.row == solution.size()) solution.push_back(queen.column);
    }
    if (solution.size() == n_ && stored.size() == n_) return puzzle_as_json(stated, solution);
    const auto pair = [](Square square) { return formatted("[{},{}]", square.row, square.column); };
    return puzzle_as_json(stated, {},
                          stored.empty() ? "" : formatted(R"(,"solution":[{}])", joined(stored, ",", pair)));
  }

  const BoardList& boards_;
  size_t index_;
  Problem board_;
  uint32_t n_, base_;
  bool alone_;
};

}  // namespace

void write_boards(const BoardList& boards, uint32_t format, uint32_t base, const TextSink& sink, const Poll& poll) {
  const Problem empty{std::max(boards.n, 1U), {}, {}};
  if (format == NQ_FORMAT_SVG) return draw_sheet(boards, empty, sink, base);
  const auto writer = Writer::make(empty, format, base, sink);  // which knows each format's limit
  size_t plain = 0;
  while (plain < boards.size() && boards.is_plain(plain)) ++plain;
  if (plain == boards.size()) return write_whole_boards(boards, *writer, poll);

  bool names_rules = false;  // for every board, since a line of rules holds until the next
  for (size_t board = 0; board < boards.size(); ++board) {
    poll();
    names_rules |= boards.puzzle(board) != nullptr && has_unusual_rules(*boards.puzzle(board));
    if (const char* const loss = BoardText(boards, board, base).loss_in(format)) {
      throw Failure(NQ_ERROR_ARGUMENT, "this format cannot hold {} (the board of line {}); jsonl can", loss,
                    boards.line(board));
    }
  }
  const bool is_json = format == NQ_FORMAT_JSON, is_grid = is_grid_format(format);
  for (size_t board = 0; board < boards.size(); ++board) {
    poll();
    const char* const before = is_json ? (board == 0 ? "[" : ",") : is_grid && board > 0 ? "\n" : "";
    sink(before + BoardText(boards, board, base).in(format, names_rules) + (format == NQ_FORMAT_JSONL ? "\n" : ""));
  }
  if (is_json) sink("]\n");
}

}  // namespace nq
