// Counts the ways to fill the last few rows of a partial board, exactly.
//
// Most partial boards die there, and a search that takes forced queens first finds that out far sooner than one that
// goes row by row. The rows and columns that are left make a small board of their own, whatever n is.
#pragma once

#include "large/guide.hpp"

namespace nq::large {

class Endgame {
 public:
  static constexpr uint32_t kWords = 4;
  static constexpr uint32_t kMostRows = 15;

  explicit Endgame(const Guide& guide);

  uint64_t count(const uint64_t* record);

  /// Fills in the last rows of `columns` with one of the completions, by its number.
  void complete(const uint64_t* record, uint64_t number, std::span<uint32_t> columns);

 private:
  /// Squares of the small board, 16 bits to a row. The top bit of each stays clear, to stop carries.
  using Set = std::array<uint64_t, kWords>;

  /// The rising and the falling diagonal, and the region, by their bits in a record.
  using LinesOfSquare = std::array<uint16_t, 3>;

  bool load(const uint64_t* record);
  void unload();
  void strike_attacks(uint32_t square, Set& open) const;
  bool place_forced(Set& open, Set& placed) const;
  bool search(Set open, Set placed);

  const Guide& guide_;
  const Layout& layout_;
  const uint32_t size_;
  Set row_tops_{};                     // the top bit of each row that is in use
  std::vector<uint8_t> index_of_row_;  // in the small board, or kMostRows
  std::vector<uint8_t> index_of_column_;
  std::array<uint32_t, kMostRows> columns_{};

  Set open_{};
  std::array<LinesOfSquare, 64 * kWords> lines_{};
  std::array<uint8_t, 64 * kWords> loaded_{};
  uint32_t loaded_count_ = 0;
  std::vector<Set> squares_of_line_;  // all empty between two boards

  uint64_t found_ = 0, wanted_ = 0;
  Set solution_{};
};

}  // namespace nq::large
