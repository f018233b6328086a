#include "text/convert.hpp"

#include "search/checking/checking.hpp"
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
      : board_(boards.problem(index)),
        puzzle_(boards.puzzle(index)),
        n_(boards.n),
        base_(base),
        alone_(boards.size() == 1) {}

  /// What the format cannot hold of this board; null if it holds all.
  const char* loss_in(uint32_t format) const {
    if (format == NQ_FORMAT_JSON || format == NQ_FORMAT_JSONL) return nullptr;
    const bool is_grid = is_grid_format(format);
    if (board_.rules().rule() != (board_.regions ? NQ_RULES_TOUCH : NQ_RULES_QUEENS)) return "rules";
    if (board_.regions && !(is_grid && alone_)) return "regions";
    if (is_grid) return has_blocked_queen() ? "a queen on a blocked square" : nullptr;
    if (!board_.blocked.empty() && !(format == NQ_FORMAT_SQUARES && alone_)) return "blocked squares";
    if (format == NQ_FORMAT_SQUARES && !alone_ && board_.queens.size() != n_) return "several boards that are not full";
    const bool shares_row = std::ranges::adjacent_find(board_.queens, {}, &Square::row) != board_.queens.end();
    return format == NQ_FORMAT_COLUMNS && shares_row ? "two queens in a row" : nullptr;
  }

  std::string in(uint32_t format) const {
    switch (format) {
      case NQ_FORMAT_COLUMNS: return columns();
      case NQ_FORMAT_SQUARES: return squares();
      case NQ_FORMAT_FEN: return fen();
      case NQ_FORMAT_JSON:
      case NQ_FORMAT_JSONL: return json();
      default: return grid();
    }
  }

 private:
  bool has_blocked_queen() const {
    return std::ranges::any_of(board_.queens, [&](Square queen) {
      return std::binary_search(board_.blocked.begin(), board_.blocked.end(), queen);
    });
  }

  std::string rows_of(const std::string& cells, std::string_view between) const {
    std::string text;
    for (size_t row = 0; row < n_; ++row) text.append(row > 0 ? between : "").append(cells, row * n_, n_);
    return text;
  }

  std::string cells() const {
    std::string cells(size_t{n_} * n_, '.');
    for (const auto [row, column] : board_.blocked) cells[size_t{row} * n_ + column] = '#';
    for (const auto [row, column] : board_.queens) cells[size_t{row} * n_ + column] = 'Q';
    return cells;
  }

  std::string region_cells() const {
    std::string cells;
    for (const uint8_t region : board_.regions->numbers()) cells += region_letter(region);
    return cells;
  }

  // Without a queen beside them, the marks need their label.
  std::string grid() const {
    const bool has_squares = !board_.queens.empty() || !board_.blocked.empty();
    std::string map = board_.regions ? rows_of(region_cells(), "\n") + (has_squares ? "\n\n" : "\n") : "";
    if (board_.regions && !has_squares) return map;
    return map + (alone_ && has_squares && board_.queens.empty() ? "blocked:\n" : "") + rows_of(cells(), "\n") + '\n';
  }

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
    for (const char cell : rows_of(cells(), "/") + ' ') {
      if (cell != '.') text += (empty > 0 ? formatted("{}", empty) : "") + cell;
      empty = cell == '.' ? empty + 1 : 0;
    }
    return text + "w - - 0 1\n";
  }

  std::string json() const {
    if (board_.blocked.empty() && puzzle_ == nullptr) return "[\"" + rows_of(cells(), "\",\"") + "\"]";
    const auto pairs = [](const Squares& squares) {
      std::string text;
      for (const auto [row, column] : squares) text += formatted("{}{},{}]", text.empty() ? "[" : ",[", row, column);
      return '[' + text + ']';
    };
    const std::string regions = board_.regions ? ",\"regions\":[\"" + rows_of(region_cells(), "\",\"") + "\"]" : "";
    return formatted("{{\"n\":{},\"rules\":\"{}\",\"queens\":{},\"blocked\":{}{}}}", n_,
                     kRuleNames[board_.rules().rule()], pairs(board_.queens), pairs(board_.blocked), regions);
  }

  Problem board_;
  const Problem* puzzle_;
  uint32_t n_, base_;
  bool alone_;
};

}  // namespace

void write_boards(const BoardList& boards, uint32_t format, uint32_t base, const TextSink& sink, const Poll& poll) {
  const Problem empty{std::max(boards.n, 1U), {}, {}};
  if (format == NQ_FORMAT_SVG) return draw_sheet(boards, with_rules_of(boards, empty), sink, base);
  const auto writer = Writer::make(empty, format, base, sink);  // which knows each format's limit
  size_t plain = 0;
  while (plain < boards.size() && boards.is_plain(plain)) ++plain;
  if (plain == boards.size()) return write_whole_boards(boards, *writer, poll);

  for (size_t board = 0; board < boards.size(); ++board) {
    poll();
    if (const char* const loss = BoardText(boards, board, base).loss_in(format)) {
      throw Failure(NQ_ERROR_ARGUMENT, "this format cannot hold {} (the board of line {}); use --format jsonl", loss,
                    boards.line(board));
    }
  }
  const bool is_json = format == NQ_FORMAT_JSON, is_grid = is_grid_format(format);
  for (size_t board = 0; board < boards.size(); ++board) {
    poll();
    const char* const before = is_json ? (board == 0 ? "[" : ",") : is_grid && board > 0 ? "\n" : "";
    sink(before + BoardText(boards, board, base).in(format) + (format == NQ_FORMAT_JSONL ? "\n" : ""));
  }
  if (is_json) sink("]\n");
}

Problem with_rules_of(const BoardList& boards, Problem problem) {
  const Problem* const puzzle = boards.size() > 0 ? boards.puzzle(0) : nullptr;
  for (size_t board = 1; board < boards.size(); ++board) {
    if (same_puzzle(puzzle, boards.puzzle(board))) continue;
    throw Failure(NQ_ERROR_ARGUMENT, "one picture cannot hold the boards of different puzzles");
  }
  return with_puzzle(std::move(problem), puzzle);
}

}  // namespace nq
