#include "large/endgame.hpp"

namespace nq::large {
namespace {

struct SmallSquare {
  SmallBoard itself, row_and_column;
  uint8_t row = 0, column = 0;
};

constexpr auto kSmallSquares = [] {
  std::array<SmallSquare, 128> squares{};
  for (uint8_t row = 0; row < SmallBoard::kSize; ++row) {
    for (uint8_t column = 0; column < SmallBoard::kSize; ++column) {
      const SmallBoard itself = SmallBoard::only(SmallBoard::square_at(row, column));
      squares[SmallBoard::square_at(row, column)] = {itself, itself.whole_rows() | SmallBoard::in_columns(1U << column),
                                                     row, column};
    }
  }
  return squares;
}();

}  // namespace

Endgame::Endgame(const Guide& guide)
    : guide_(guide),
      layout_(guide.layout),
      size_(static_cast<uint32_t>(guide.last_rows.size())),
      squares_of_line_(layout_.line_bits()) {
  for (uint32_t row = 0; row < size_; ++row)
    first_column_ = first_column_ | SmallBoard::only(SmallBoard::square_at(row, 0));
}

// Writes the open squares of the last rows, and their columns. False if a row or a column has none.
bool Endgame::find_open_squares(const uint64_t* record) {
  uint32_t rows_met = 0, columns_met = 0;
  for (uint32_t word = 0; word < layout_.row_words; ++word) {
    uint64_t in_any_row = 0;
    for (uint32_t index = 0; index < size_; ++index) {
      const uint32_t row = guide_.last_rows[index];
      uint64_t open = guide_.allowed_in(row)[word] & ~layout_.taken(record, row, word);
      if (!layout_.rules.classic()) layout_.strike_other_attacks(record, row, word, open);
      open_words_[word][index] = open;
      in_any_row |= open;
      rows_met |= uint32_t{open != 0} << index;
    }
    for_each_bit(in_any_row, [&](uint32_t bit) { columns_[columns_met++] = 64 * word + bit; });
  }
  return columns_met == size_ && rows_met + 1 == 1U << size_;
}

SmallBoard Endgame::leaps_from(Square queen) const {
  SmallBoard reached;
  for (const Rules::Leap leap : layout_.rules.leaps()) {
    for (uint32_t row = 0; row < size_; ++row) {
      if (guide_.last_rows[row] != queen.row + leap.rows && guide_.last_rows[row] != queen.row - leap.rows) continue;
      for (uint32_t column = 0; column < size_; ++column) {
        if (columns_[column] != queen.column + leap.columns && columns_[column] != queen.column - leap.columns)
          continue;
        reached = reached | kSmallSquares[SmallBoard::square_at(row, column)].itself;
      }
    }
  }
  return reached;
}

// Returns the open squares, and notes what each attacks.
SmallBoard Endgame::load() {
  SmallBoard open;
  for (uint32_t column = 0; column < size_; ++column) {
    const auto& rows = open_words_[columns_[column] / 64];
    const uint32_t bit = columns_[column] % 64;
#pragma GCC unroll 5
    for (uint32_t row = 0; row < SmallBoard::kSize / 2; ++row) {
      open.upper |= (rows[row] >> bit & 1) << SmallBoard::square_at(row, 0) << column;
      open.lower |= (rows[row + SmallBoard::kSize / 2] >> bit & 1) << SmallBoard::square_at(row, 0) << column;
    }
  }

  struct Listed {
    uint32_t square;
    SmallBoard *rising, *falling;
  };
  std::array<Listed, SmallBoard::kSize * SmallBoard::kSize> listed;
  Listed* end = listed.data();
  for (SmallBoard left = open; !left.empty(); left = left.without_first()) {
    const SmallSquare& square = kSmallSquares[left.first()];
    const Square at{guide_.last_rows[square.row], columns_[square.column]};
    *end = {left.first(), &squares_of_line_[64 * layout_.rising + layout_.rules.line_of(NQ_FAULT_RISING, at)],
            &squares_of_line_[64 * layout_.falling + layout_.rules.line_of(NQ_FAULT_FALLING, at)]};
    *end->rising = *end->rising | square.itself;
    *end->falling = *end->falling | square.itself;
    ++end;
  }
  const std::span<const Listed> squares(listed.data(), end);
  const SmallBoard if_diagonals = layout_.rules.rule() == NQ_RULES_TOUCH ? SmallBoard{} : open;
  for (const auto [square, rising, falling] : squares) {
    const SmallSquare& small = kSmallSquares[square];
    attacks_[square] = (small.row_and_column | ((*rising | *falling) & if_diagonals)) & ~small.itself;
  }
  for (const Listed& square : squares) *square.rising = *square.falling = {};

  if (layout_.has_leaps) {
    for (const Listed& one : squares)
      attacks_[one.square] = attacks_[one.square] | leaps_from(on_whole_board(one.square));
  }
  if (layout_.rules.regions() != nullptr) {
    std::array<SmallBoard, NQ_MAX_REGION_N> regions{};
    const auto region_of = [&](uint32_t square) -> SmallBoard& {
      return regions[layout_.rules.region_of(on_whole_board(square))];
    };
    for (const Listed& one : squares) region_of(one.square) = region_of(one.square) | SmallBoard::only(one.square);
    for (const Listed& one : squares) {
      attacks_[one.square] = attacks_[one.square] | (region_of(one.square) & ~SmallBoard::only(one.square));
    }
  }
  return open;
}

// Places each queen that is alone in her row or column. Her square stays open, so every row and column must keep one.
// Returns false if one does not.
inline bool Endgame::place_forced(SmallBoard& open, SmallBoard& placed) const {
  for (;;) {
    const auto [once, twice] = open.columns();
    const SmallBoard empty_rows = first_column_ & ~open.whole_rows();
    if ((empty_rows.upper | empty_rows.lower | ((once + 1) ^ 1U << size_)) != 0) return false;
    SmallBoard forced =
        open & ~placed & ~(SmallBoard::in_columns(twice) & open.without_first_of_each_row().whole_rows());
    if (forced.empty()) return true;
    placed = placed | forced;
    for (; !forced.empty(); forced = forced.without_first()) open = with_queen(open, forced.first());
  }
}

// Returns false at the wanted solution.
bool Endgame::search(SmallBoard open, SmallBoard placed) {
  while (place_forced(open, placed)) {
    const SmallBoard seconds = open.without_first_of_each_row();
    if (seconds.empty()) {
      solution_ = open;
      return found_++ != wanted_;
    }
    // A square in a row of two, if there is one.
    const SmallBoard in_pairs = seconds & ~seconds.without_first_of_each_row().whole_rows();
    const uint32_t square = (in_pairs.empty() ? seconds : in_pairs).first();
    if (!search(with_queen(open, square), placed | kSmallSquares[square].itself)) return false;
    open = open & ~kSmallSquares[square].itself;
  }
  return true;
}

uint64_t Endgame::count(const uint64_t* record) {
  found_ = 0;
  wanted_ = UINT64_MAX;
  if (find_open_squares(record)) search(load(), {});
  return found_;
}

void Endgame::complete(const uint64_t* record, uint64_t number, std::span<uint32_t> columns) {
  found_ = 0;
  wanted_ = number;
  find_open_squares(record);
  search(load(), {});
  for (SmallBoard left = solution_; !left.empty(); left = left.without_first()) {
    const Square queen = on_whole_board(left.first());
    columns[queen.row] = queen.column;
  }
}

}  // namespace nq::large
