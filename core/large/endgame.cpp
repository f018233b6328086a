#include "large/endgame.hpp"

namespace nq::large {
namespace {

constexpr uint64_t kFirstColumn = 0x0001000100010001, kRowTops = kFirstColumn << 15, kRowBits = ~kRowTops;

// The top bit of each row that has a square.
constexpr uint64_t tops_of(uint64_t squares) { return (squares + kRowBits) & kRowTops; }

// All squares of the rows that have one.
constexpr uint64_t rows_of(uint64_t squares) { return tops_of(squares) - (tops_of(squares) >> 15); }

constexpr uint64_t without_first_of_each_row(uint64_t squares) {
  return squares & ((squares | kRowTops) - kFirstColumn);
}

}  // namespace

Endgame::Endgame(const Guide& guide)
    : guide_(guide),
      layout_(guide.layout),
      size_(static_cast<uint32_t>(guide.last_rows.size())),
      index_of_row_(layout_.rules.n(), kMostRows),
      index_of_column_(layout_.rules.n(), kMostRows),
      squares_of_line_(layout_.line_bits()) {
  for (uint32_t index = 0; index < size_; ++index) {
    index_of_row_[guide.last_rows[index]] = static_cast<uint8_t>(index);
    set_bit(row_tops_.data(), 16 * index + 15);
  }
}

// Returns false if a row has no open square.
bool Endgame::load(const uint64_t* record) {
  const Layout& layout = layout_;
  const Rules& rules = layout.rules;
  uint32_t free_columns = 0;
  for (uint32_t word = 0; word < layout.row_words; ++word) {
    for (uint64_t free = ~record[word]; free != 0 && free_columns < size_; free &= free - 1) {
      columns_[free_columns] = 64 * word + std::countr_zero(free);
      index_of_column_[columns_[free_columns]] = static_cast<uint8_t>(free_columns);
      ++free_columns;
    }
  }

  std::array<uint64_t, (NQ_MAX_APPROX_N + 63) / 64> open;
  uint32_t count = 0;
  for (uint32_t index = 0; index < size_; ++index) {
    const uint32_t row = guide_.last_rows[index];
    for (uint32_t word = 0; word < layout.row_words; ++word) {
      open[word] = guide_.allowed_in(row)[word] & ~layout.taken(record, row, word);
    }
    layout.strike_other_attacks(record, row, open.data());
    const uint32_t before = count;
    for_each_bit({open.data(), layout.row_words}, [&](uint32_t column) {
      loaded_[count++] = static_cast<uint8_t>(16 * index + index_of_column_[column]);
    });
    if (count == before) return false;
  }

  Set all{};
  const bool has_diagonals = rules.rule() != NQ_RULES_TOUCH, has_regions = rules.regions() != nullptr;
  for (uint32_t i = 0; i < count; ++i) {
    const uint32_t square = loaded_[i];
    const Square at{guide_.last_rows[square / 16], columns_[square % 16]};
    const auto join = [&](uint32_t kind) {
      const uint32_t line = layout.bit_of(kind, at);
      set_bit(squares_of_line_[line].data(), square);
      return static_cast<uint16_t>(line);
    };
    set_bit(all.data(), square);
    if (has_diagonals) lines_[square] = {join(NQ_FAULT_RISING), join(NQ_FAULT_FALLING)};
    if (has_regions) lines_[square][2] = join(NQ_FAULT_REGION);
  }
  open_ = all;
  loaded_count_ = count;
  return true;
}

void Endgame::unload() {
  for (uint32_t i = 0; i < loaded_count_; ++i) {
    for (const uint16_t line : lines_[loaded_[i]]) squares_of_line_[line] = {};
  }
  loaded_count_ = 0;
  for (uint32_t index = 0; index < size_; ++index) index_of_column_[columns_[index]] = kMostRows;
}

inline void Endgame::strike_attacks(uint32_t square, Set& open) const {
  static constexpr auto kMasks = [] {
    std::array<std::array<Set, 2>, 64 * kWords> masks{};  // the square's row and column, and the square
    for (uint32_t at = 0; at < masks.size(); ++at) {
      masks[at][0].fill(kFirstColumn << at % 16);
      masks[at][0][at / 64] |= uint64_t{0xFFFF} << (at & 48);
      masks[at][1][at / 64] = uint64_t{1} << at % 64;
    }
    return masks;
  }();
  const auto& [cross, own] = kMasks[square];
  const auto& [rising, falling, region] = lines_[square];
#pragma GCC unroll 4
  for (uint32_t word = 0; word < kWords; ++word) {
    open[word] &= own[word] | ~(cross[word] | squares_of_line_[rising][word] | squares_of_line_[falling][word] |
                                squares_of_line_[region][word]);
  }
  if (!layout_.has_leaps) return;
  const Square at{guide_.last_rows[square / 16], columns_[square % 16]};
  Set reached{};
  for (const Rules::Leap leap : layout_.rules.leaps()) {
    for (const uint32_t row : {at.row - leap.rows, at.row + leap.rows}) {
      if (row >= index_of_row_.size() || index_of_row_[row] == kMostRows) continue;
      for (const uint32_t column : {at.column - leap.columns, at.column + leap.columns}) {
        if (column < index_of_row_.size()) set_bit(reached.data(), 16 * index_of_row_[row] + index_of_column_[column]);
      }
    }
  }
#pragma GCC unroll 4
  for (uint32_t word = 0; word < kWords; ++word) open[word] &= ~reached[word];
}

// A queen's square stays open, so every row and column must keep one. Returns false if one does not.
inline bool Endgame::place_forced(Set& open, Set& placed) const {
  for (;;) {
    uint64_t once = 0, twice = 0, empty_rows = 0;  // by column
#pragma GCC unroll 4
    for (uint32_t word = 0; word < kWords; ++word) {
      empty_rows |= tops_of(open[word]) ^ row_tops_[word];
      twice |= once & open[word];
      once |= open[word];
    }
#pragma GCC unroll 2
    for (const int turn : {32, 16}) {
      twice |= std::rotl(twice, turn) | (once & std::rotl(once, turn));
      once |= std::rotl(once, turn);
    }
    if ((empty_rows | ((once & 0xFFFF) ^ ((1U << size_) - 1))) != 0) return false;

    Set forced;
    uint64_t any = 0;
#pragma GCC unroll 4
    for (uint32_t word = 0; word < kWords; ++word) {
      forced[word] = open[word] & ~placed[word] & ~(twice & rows_of(without_first_of_each_row(open[word])));
      placed[word] |= forced[word];
      any |= uint64_t{forced[word] != 0} << word;
    }
    if (any == 0) return true;
    do {
      const uint32_t word = std::countr_zero(any);
      strike_attacks(64 * word + std::countr_zero(forced[word]), open);
      forced[word] &= forced[word] - 1;
      any ^= uint64_t{forced[word] == 0} << word;
    } while (any != 0);
  }
}

// Returns false at the wanted solution.
bool Endgame::search(Set open, Set placed) {
  while (place_forced(open, placed)) {
    // A square in a row of two, if there is one, else any.
    uint32_t in_any = 0, in_pair = 0;
#pragma GCC unroll 4
    for (uint32_t word = 0; word < kWords; ++word) {
      const uint64_t later = without_first_of_each_row(open[word]);
      const uint64_t pairs = later & ~rows_of(without_first_of_each_row(later));
      in_any = later != 0 ? 64 * word + std::countr_zero(later) : in_any;
      in_pair = pairs != 0 ? 64 * word + std::countr_zero(pairs) : in_pair;
    }
    if (in_any == 0) {
      solution_ = open;
      return found_++ != wanted_;
    }
    const uint32_t square = in_pair != 0 ? in_pair : in_any;
    Set with_queen = open, with_it_placed = placed;
    strike_attacks(square, with_queen);
#pragma GCC unroll 4
    for (uint32_t word = 0; word < kWords; ++word) {
      const uint64_t bit = uint64_t{word == square / 64} << square % 64;
      with_it_placed[word] |= bit;
      open[word] ^= bit;
    }
    if (!search(with_queen, with_it_placed)) return false;
  }
  return true;
}

uint64_t Endgame::count(const uint64_t* record) {
  found_ = 0;
  wanted_ = UINT64_MAX;
  if (load(record)) search(open_, {});
  unload();
  return found_;
}

void Endgame::complete(const uint64_t* record, uint64_t number, std::span<uint32_t> columns) {
  found_ = 0;
  wanted_ = number;
  if (load(record)) search(open_, {});
  for_each_bit(solution_, [&](uint32_t square) { columns[guide_.last_rows[square / 16]] = columns_[square % 16]; });
  unload();
}

}  // namespace nq::large
