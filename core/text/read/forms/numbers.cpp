// Given N, numbers in any layout: a list of columns that is wrapped over lines, that follows its size or its number, or
// that a sentinel parts from the next; or the n * n squares of a board as 0s and 1s.
//
// Nothing but counting tells where a board ends, so a board must start on a new line or after a sentinel.
// Else one list of eight would pass for two boards of four.
#include <algorithm>

#include "text/read/characters.hpp"
#include "text/read/forms.hpp"
#include "text/read/forms/numbering.hpp"

namespace nq {
namespace {

// How the boards follow each other.
struct Framing {
  enum { kNothing, kSizeOnce, kSize, kNumber } lead;  // what stands before a board
  bool has_sentinel;
};

class NumberStream {
 public:
  NumberStream(Rows rows, Attempt& attempt) : rows_(rows), attempt_(attempt), n_(attempt.reading.n) {
    for (const Row& row : rows) {
      starts_.push_back(numbers_.size());
      attempt.require_no_obstacle(row);
      append_numbers(row, attempt.reading, numbers_);
    }
    starts_.push_back(numbers_.size());
  }

  /// Whether each row is a whole board of another size.
  bool has_other_size() const {
    const size_t width = starts_[1];
    if (width < 3 || rows_.size() == 1 || width == n_ + 1 || width == n_ * n_ ||
        numbers_.size() != width * rows_.size())
      return false;
    return std::ranges::all_of(numbers_, [width](int32_t value) { return std::cmp_less_equal(value, width); });
  }

  void read() {
    const auto is_binary = [](int32_t value) { return value == 0 || value == 1; };
    const bool squares =
        numbers_.size() >= n_ * n_ && std::all_of(numbers_.begin() + 1, numbers_.begin() + n_ * n_, is_binary);
    length_ = squares && n_ > 2 ? n_ * n_ : n_;
    const auto fits = [this](Framing framing) { return frame(framing); };
    constexpr Framing kFramings[] = {{Framing::kNothing, false},  {Framing::kNothing, true},
                                     {Framing::kSizeOnce, false}, {Framing::kSize, false},
                                     {Framing::kSizeOnce, true},  {Framing::kNumber, false}};
    if (!std::ranges::any_of(kFramings, fits)) {
      attempt_.reach = row_at(furthest_);
      throw attempt_.reading
          .refusal(line_at(furthest_), {"the numbers from here on do not make boards of ", length_, " numbers each"})
          .as(NQ_FAULT_WRONG_SIZE);
    }
    for (const Row& row : rows_) attempt_.take(row.line);
    attempt_.parts.lone_values = true;
    attempt_.settle_size(0, static_cast<int64_t>(n_));
    length_ == n_ ? add_lists([this](const ListVisitor& visit) { each_list(visit); }, attempt_) : add_grids();
  }

 private:
  size_t row_at(size_t index) const {
    return std::min<size_t>(std::ranges::upper_bound(starts_, index) - starts_.begin(), rows_.size()) - 1;
  }
  uint32_t line_at(size_t index) const { return rows_[row_at(index)].line; }
  bool starts_row(size_t index) const { return std::ranges::binary_search(starts_, index); }

  // No bracket, remark, label or empty line may stand inside a board.
  bool is_unbroken(size_t first, size_t last) const {
    for (size_t row = row_at(first), end = row_at(last); row < end; ++row) {
      const Row &upper = rows_[row], &lower = rows_[row + 1];
      if (upper.enclosed || lower.enclosed || upper.has_remark || lower.labelled || upper.group != lower.group)
        return false;
    }
    return true;
  }

  // A value that is off the board, such as -1 or 999. 0 is one only where the columns count from 1, and it parts two
  // boards.
  bool is_sentinel(size_t at) const {
    const int32_t value = numbers_[at];
    if (value != numbers_[boards_.front() + length_]) return false;
    const bool alone = starts_row(at) && starts_row(at + 1);
    if (value != 0)
      return value < 0 || (alone && std::cmp_greater(value, n_) && is_all_of(formatted("{}", value), "9"));
    const auto board = std::span(numbers_).subspan(at - length_, length_);
    return std::ranges::count(board, 0) == 0 && (alone || numbers_.size() > 2 * length_);
  }

  bool frame(Framing framing) {
    boards_.clear();
    for (size_t at = 0; at < numbers_.size();) {
      attempt_.reading.poller->step(0);
      furthest_ = std::max(furthest_, at);
      if (framing.lead == Framing::kSize || (framing.lead == Framing::kSizeOnce && at == 0)) {
        if (std::cmp_not_equal(numbers_[at++], n_)) return false;
      } else if (framing.lead == Framing::kNumber) {
        if (rows_.size() < 2 || numbers_[0] > 1 || numbers_[at++] - std::ssize(boards_) != numbers_[0] ||
            starts_row(at))
          return false;
      }
      if (at + length_ > numbers_.size() || !is_unbroken(at, at + length_ - 1)) return false;
      boards_.push_back(at);
      at += length_;
      if (at == numbers_.size()) break;
      if (framing.has_sentinel ? !is_sentinel(at++) : !starts_row(at)) return false;
    }
    return true;
  }

  void each_list(const ListVisitor& visit) const {
    for (const size_t start : boards_) {
      attempt_.reading.poller->step(n_);
      if (!visit(std::span(numbers_).subspan(start, n_), line_at(start))) return;
    }
  }

  void add_grids() {
    for (const size_t start : boards_) {
      for (size_t i = 0; i < length_; ++i) {
        attempt_.reading.poller->step(0);
        const int32_t value = numbers_[start + i];
        if (value != 0 && value != 1)
          throw attempt_.reading.refusal(line_at(start + i), {"a square is 0 or 1, not ", value});
        if (value == 1) attempt_.place({static_cast<uint32_t>(i / n_), static_cast<uint32_t>(i % n_)});
      }
      attempt_.end_board(line_at(start));
    }
  }

  Rows rows_;
  Attempt& attempt_;
  size_t n_, length_ = 0, furthest_ = 0;
  Numbers numbers_;
  std::vector<size_t> starts_;  // of each row among the numbers, and their end
  std::vector<size_t> boards_;  // where each starts
};

}  // namespace

bool read_numbers(Rows rows, Attempt& attempt) {
  const Reading& reading = attempt.reading;
  if (reading.n == 0 && attempt.is_named()) throw reading.refusal(0, {"numbers in any layout need the size; give N"});
  if (reading.n == 0 || (reading.last && !attempt.is_named()) || !FirstTokens(rows.front(), reading).mostly_numbers())
    return false;
  NumberStream stream(rows, attempt);
  if (!attempt.is_named() && stream.has_other_size()) return false;
  stream.read();
  return true;
}

}  // namespace nq
