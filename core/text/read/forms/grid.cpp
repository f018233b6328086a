// Grids: compact, spaced, boxed, from a spreadsheet or as nested lists. Given N, also n * n squares a row.
#include <algorithm>

#include "text/read/forms.hpp"
#include "text/read/forms/cells.hpp"
#include "text/read/tokens.hpp"

namespace nq {
namespace {

constexpr size_t kLongestGridRow = 1 << 20;  // bytes
constexpr size_t kMostLabelRows = 3;         // in a row: below one board, and above the next

bool is_large(char32_t cell) { return cell >= kNumberCell || (cell > '1' && cell <= '9'); }

std::u32string without_blanks(std::u32string_view cells) {
  std::u32string kept(cells);
  std::erase(kept, kBlankCell);
  return kept;
}

// Numbers other than 0 and 1 may label a row at either end. Rows of two digits are pairs.
bool looks_drawn(std::u32string_view row, size_t rows, uint64_t n) {
  const std::u32string cells = without_blanks(row);
  const auto is_numeral = [](char32_t cell) { return is_digit(cell) || is_large(cell); };
  if (cells.size() > 2 && std::any_of(cells.begin() + 1, cells.end() - 1, is_large)) return false;
  if (cells.empty() || !std::ranges::all_of(cells, is_numeral))
    return std::ranges::count_if(cells, is_large) < 2 || cells.front() == cells.back();
  return (rows >= 3 || row.size() == n * n) && row.size() >= (std::ranges::any_of(cells, is_large) ? 4 : 3);
}

class GridReader {
 public:
  explicit GridReader(Attempt& attempt) : attempt_(attempt), reading_(attempt.reading) {}

  bool read(Rows rows) {
    if (!collect(rows)) return false;
    fold_flat_boards();
    trim_table(table_, labels_, attempt_);
    attempt_.settle_size(table_.front().row->line, std::ssize(table_.front().cells));
    add_grids(table_, attempt_);
    return true;
  }

 private:
  bool collect(Rows rows) {
    std::u32string cells;
    size_t label_rows = 0;
    bool recognised = attempt_.is_named();
    for (const Row& row : rows) {
      reading_.poller->step(row.length);
      const Token first = recognised || row.filler ? Token{} : Lexer(row.text(), reading_).next_item();
      if (first.is(Kind::kSquare) || first.is(Kind::kFen)) return false;
      if (first.is(Kind::kNumber) && (has(row.text(), " -1") || has(row.text(), ",-1") || first.value < 0) &&
          !has(row.text(), "--"))
        return false;
      cells.clear();
      const Row start{row.start, static_cast<uint32_t>(start_of(row.text(), kLongestGridRow).size()), row.line};
      append_cells(start, reading_, cells);
      const bool is_label = !cells.empty() && is_series(without_blanks(cells));
      label_rows = is_label ? label_rows + 1 : 0;
      if (!recognised && !row.filler &&
          (is_label ? label_rows == kMostLabelRows : !looks_drawn(cells, rows.size(), reading_.n)))
        return false;
      recognised |= !is_label && !row.filler;
      const bool is_flat = cells.size() == uint64_t{reading_.n} * reading_.n;
      if (row.length > kLongestGridRow || (cells.size() > kLargestGrid + 2 && !is_flat)) {
        throw reading_
            .refusal(row.line, {"this row is past the limit of ", kLargestGrid, " squares; use a list of columns"})
            .as(NQ_FAULT_WRONG_SIZE);
      }
      if (cells.empty()) attempt_.pass(row.line, Use::kBorder);
      if (!cells.empty()) (is_label ? labels_ : table_).push_back({stored(cells), &row});
      attempt_.reach += is_label ? 0 : 1;
    }
    return !table_.empty() && (recognised || labels_.empty());
  }

  // In blocks that never move.
  std::u32string_view stored(std::u32string_view cells) {
    if (blocks_.empty() || blocks_.back().capacity() - blocks_.back().size() < cells.size()) {
      const size_t size = size_t{256} << std::min<size_t>(blocks_.size(), 12);
      blocks_.emplace_back().reserve(std::max(size, cells.size()));
    }
    std::vector<char32_t>& block = blocks_.back();
    block.insert(block.end(), cells.begin(), cells.end());
    return {block.data() + block.size() - cells.size(), cells.size()};
  }

  // As many such rows as they are wide make one grid of another size.
  void fold_flat_boards() {
    const size_t n = reading_.n;
    const auto is_flat = [n](const CellRow& row) { return row.cells.size() == n * n; };
    if (n < 2 || table_.size() == n * n || !std::ranges::all_of(table_, is_flat)) return;
    Table folded;
    for (const CellRow& board : table_) {
      for (size_t at = 0; at < n * n; at += n) {
        reading_.poller->step(0);
        folded.push_back({board.cells.substr(at, n), board.row, static_cast<uint32_t>(at)});
      }
    }
    table_ = std::move(folded);
  }

  Attempt& attempt_;
  const Reading& reading_;
  std::vector<std::vector<char32_t>> blocks_;
  Table table_, labels_;
};

}  // namespace

bool read_grid(Rows rows, Attempt& attempt) { return GridReader(attempt).read(rows); }

}  // namespace nq
