// Given N, numbers in any layout: a list of columns that is wrapped over lines, that follows its size or its number, or
// that a sentinel parts from the next; or the n * n squares of a board as 0s and 1s.
//
// Nothing but counting tells where a board ends, so a board must start on a new line or after a sentinel.
// Else one list of eight would pass for two boards of four.
#include "read/forms/forms.hpp"

namespace nq::read {
namespace {

// How the boards follow each other.
struct Framing {
  enum { kNothing, kSizeOnce, kSize, kNumber } lead;  // what stands before a board
  bool has_sentinel;
};

constexpr Framing kFramings[] = {{Framing::kNothing, false}, {Framing::kNothing, true},  {Framing::kSizeOnce, false},
                                 {Framing::kSize, false},    {Framing::kSizeOnce, true}, {Framing::kNumber, false}};

class NumberStream {
 public:
  NumberStream(Rows rows, Attempt& attempt) : rows_(rows), attempt_(attempt), n_(attempt.frame.n) {
    for (const Row& row : rows) {
      attempt.work.step(row.cells.size());
      starts_.push_back(numbers_.size());
      for (const Token& cell : row.values()) {
        if (!cell.is(Kind::kNumber) || row.is(Shape::kPair)) throw wrong_cell(row, cell, "a whole number");
        numbers_.push_back(cell.value);
      }
    }
  }

  void read() {
    const auto is_binary = [](int32_t value) { return value == 0 || value == 1; };
    const bool are_squares = n_ > 2 && numbers_.size() >= n_ * n_ &&
                             std::ranges::all_of(std::span(numbers_).subspan(1, n_ * n_ - 1), is_binary);
    length_ = are_squares ? n_ * n_ : n_;
    if (std::ranges::none_of(kFramings, [this](Framing framing) { return frame(framing); })) {
      throw Refusal(line_at(furthest_), "the numbers from here on do not make boards of {} numbers each", length_)
          .as(NQ_FAULT_WRONG_SIZE);
    }
    are_squares ? add_squares() : add_columns();
  }

 private:
  size_t row_at(size_t index) const { return std::ranges::upper_bound(starts_, index) - starts_.begin() - 1; }
  uint32_t line_at(size_t index) const { return rows_[row_at(index)].line; }
  bool starts_row(size_t index) const { return index == numbers_.size() || std::ranges::binary_search(starts_, index); }

  // No bracket, remark or empty line may stand inside a board.
  bool is_unbroken(size_t first, size_t last) const {
    for (size_t row = row_at(first), end = row_at(last); row < end; ++row) {
      const Row &upper = rows_[row], &lower = rows_[row + 1];
      if (upper.enclosed || lower.enclosed || upper.has_remark || (lower.beside_words && !lower.has_remark) ||
          upper.group != lower.group)
        return false;
    }
    return true;
  }

  // A value that is off the board, such as -1 or 999. 0 is one only where the columns count from 1, and it parts
  // two boards.
  bool is_sentinel(size_t at) const {
    const int32_t value = numbers_[at];
    if (value != numbers_[boards_.front() + length_]) return false;
    const bool is_alone = starts_row(at) && starts_row(at + 1);
    if (value != 0)
      return value < 0 || (is_alone && std::cmp_greater(value, n_) && is_all_of(formatted("{}", value), "9"));
    return std::ranges::count(std::span(numbers_).subspan(at - length_, length_), 0) == 0 &&
           (is_alone || numbers_.size() > 2 * length_);
  }

  bool has_lead(Framing framing, size_t at) const {
    if (framing.lead != Framing::kNumber) return std::cmp_equal(numbers_[at], n_);
    return rows_.size() > 1 && numbers_[0] <= 1 && numbers_[at] - std::ssize(boards_) == numbers_[0] &&
           !starts_row(at + 1);
  }

  bool frame(Framing framing) {
    boards_.clear();
    for (size_t at = 0; at < numbers_.size();) {
      attempt_.work.step();
      furthest_ = std::max(furthest_, at);
      const bool needs_lead = framing.lead != Framing::kNothing && (framing.lead != Framing::kSizeOnce || at == 0);
      if (needs_lead && !has_lead(framing, at++)) return false;
      if (at + length_ > numbers_.size() || !is_unbroken(at, at + length_ - 1)) return false;
      boards_.push_back(at);
      at += length_;
      if (at < numbers_.size() && (framing.has_sentinel ? !is_sentinel(at++) : !starts_row(at))) return false;
    }
    return true;
  }

  void add_columns() {
    ColumnLists lists;
    for (const size_t start : boards_) {
      const std::span<const int32_t> list = std::span(numbers_).subspan(start, n_);
      lists.numbers.insert(lists.numbers.end(), list.begin(), list.end());
      lists.lines.push_back(line_at(start));
    }
    add_lists(lists, attempt_);
  }

  void add_squares() {
    for (const size_t start : boards_) {
      for (size_t at = 0; at < length_; ++at) {
        attempt_.work.step();
        const int32_t value = numbers_[start + at];
        if (value != 0 && value != 1) throw Refusal(line_at(start + at), "a square is 0 or 1, not {}", value);
        if (value == 1) attempt_.place({static_cast<uint32_t>(at / n_), static_cast<uint32_t>(at % n_)});
      }
      attempt_.end_board(line_at(start));
    }
  }

  Rows rows_;
  Attempt& attempt_;
  uint64_t n_;
  size_t length_ = 0, furthest_ = 0;
  std::vector<int32_t> numbers_;
  std::vector<size_t> starts_;  // of each row among the numbers
  std::vector<size_t> boards_;  // where each starts
};

}  // namespace

// Not if each row is a whole board of another size.
bool fits_numbers(Rows rows, const Attempt& attempt) {
  const uint64_t n = attempt.frame.n;
  const size_t width = rows[0].values().size();
  if (n == 0 || attempt.work.reading.last || !rows[0].values()[0].is(Kind::kNumber)) return false;
  const auto is_board = [width](const Row& row) {
    return row.values().size() == width && std::ranges::all_of(row.values(), [width](const Token& cell) {
             return std::cmp_less_equal(cell.value, width);
           });
  };
  return width < 3 || rows.size() == 1 || width == n + 1 || width == n * n || !std::ranges::all_of(rows, is_board);
}

void read_numbers(Rows rows, Attempt& attempt) {
  if (attempt.frame.n == 0) throw Refusal(0, "numbers in any layout need the size").settled_by(NQ_SETTING_SIZE);
  NumberStream(rows, attempt).read();
}

}  // namespace nq::read
