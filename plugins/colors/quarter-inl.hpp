// A quarter of the board: the squares with one parity of row and one of column. Two quarters
// make a colour. This file lists a quarter's placements, in the two forms that pairing needs.
#if defined(NQ_COLORS_QUARTER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef NQ_COLORS_QUARTER_INL
#undef NQ_COLORS_QUARTER_INL
#else
#define NQ_COLORS_QUARTER_INL
#endif

#include <algorithm>
#include <utility>
#include <vector>

#include "colors/plan.hpp"
#include "common/buffer.hpp"
#include "common/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

/// A chunk is 8 placements on one set of columns, a bit each. A tile is 64 chunks.
constexpr size_t kChunks = 64;

/// A quarter's placements on one set of rows, for each of some sets of columns.
struct Placements {
  std::vector<uint32_t> starts{0};  // of each set: in placements, or in chunks
  size_t longest = 0;               // placements of one set

  // Quarters of even columns hold the squares of each placement, as offsets into a tile.
  std::vector<uint16_t> squares;
  size_t queens = 0;

  // Quarters of odd columns hold tiles. For each square of the colour's other quarter, a tile has
  // a bitmap of the placements that do not attack it, and after those, one of all its placements.
  Buffer<uint8_t> tiles;
  size_t tile_bytes = 0;
  std::vector<uint16_t> set_of_chunk;

  size_t bytes() const { return 4 * starts.size() + 2 * (squares.size() + set_of_chunk.size()) + tiles.size(); }
};

class Quarter {
 public:
  Quarter(const nq_job* job, uint32_t row_parity, uint32_t column_parity)
      : n_(job->n), row_parity_(row_parity), column_parity_(column_parity) {
    for (uint32_t row = row_parity; row < n_; row += 2) {
      for (uint32_t column = column_parity; column < n_; column += 2) {
        allowed_[row / 2] |= (job->allowed[row] >> column & 1) << column / 2;
      }
    }
  }

  /// The sets are the light queens' lines, so a dark quarter takes the others.
  Placements list(const nq_job* job, uint32_t light_rows, std::span<const colors::LineSet> light_columns) {
    const bool dark = row_parity_ != column_parity_;
    job_ = job;
    choose_rows(dark ? light_rows ^ all_lines(row_parity_) : light_rows);
    Placements placements;
    size_ = 0;
    for (const colors::LineSet set : light_columns) {
      place(0, dark ? set.lines ^ all_lines(column_parity_) : set.lines, 0, 0, 0);
      placements.longest = std::max(placements.longest, size_ - placements.starts.back());
      placements.starts.push_back(size_);
    }
    column_parity_ == 0 ? store_squares(placements) : store_tiles(placements);
    return placements;
  }

 private:
  struct Row {
    uint32_t index, allowed, gap;  // to the next chosen row
    uint64_t codes[17];            // what a queen adds to a placement's code, by column
  };

  uint32_t lines(uint32_t parity) const { return (n_ + 1 - parity) / 2; }
  uint32_t all_lines(uint32_t parity) const { return (1U << lines(parity)) - 1; }

  // A colour has at most 32 diagonals in each direction.
  uint32_t rising(uint32_t row, uint32_t column) const { return (row + column) / 2; }
  uint32_t falling(uint32_t row, uint32_t column) const { return 32 + (n_ - 1 + column - row) / 2; }

  // A code is the columns, 4 bits each, where squares are wanted, and else the diagonals.
  void choose_rows(uint32_t set) {
    for (queens_ = 0; set != 0; set &= set - 1, ++queens_) {
      Row& row = rows_[queens_];
      row.index = std::countr_zero(set);
      row.allowed = allowed_[row.index];
      row.gap = std::countr_zero(set & (set - 1)) - row.index;
      for (uint32_t j = 0; j < lines(column_parity_); ++j) {
        const uint32_t r = 2 * row.index + row_parity_, c = 2 * j + column_parity_;
        row.codes[j] = column_parity_ == 0 ? uint64_t{j} << 4 * queens_
                                           : uint64_t{1} << rising(r, c) | uint64_t{1} << falling(r, c);
      }
    }
  }

  // Within a quarter, queens attack each other as on a board of half the size.
  void place(uint32_t depth, uint32_t free, uint32_t left, uint32_t right, uint64_t code) {
    const uint32_t to_go = queens_ - depth;
    if (to_go > 6) poll(job_);
    if (to_go <= 3) make_room();
    if (to_go == 0) {
      codes_[size_++] = code;
      return;
    }
    const Row& row = rows_[depth];
    for (uint32_t open = row.allowed & free & ~(left | right); open != 0; open &= open - 1) {
      const uint32_t queen = open & -open;
      const uint32_t next_left = (left | queen) >> row.gap % 32, next_right = (right | queen) << row.gap % 32;
      const uint64_t next_code = code | row.codes[std::countr_zero(queen)];
      if (to_go == 3) {
        place_last_two(&row + 1, free ^ queen, next_left, next_right, next_code);
      } else {
        place(depth + 1, free ^ queen, next_left, next_right, next_code);
      }
    }
  }

  // Most of the tree is here, and two columns have two orders: write both, and keep the safe ones.
  HWY_INLINE void place_last_two(const Row* rows, uint32_t free, uint32_t left, uint32_t right, uint64_t code) {
    const uint32_t low = free & -free, high = free ^ low, gap = rows[0].gap;
    const uint32_t first = low << gap == high ? 0 : rows[0].allowed & ~(left | right);
    const uint32_t second = rows[1].allowed & ~(left >> gap | right << gap);
    const int a = std::countr_zero(low), b = std::countr_zero(high);
    size_t size = size_;
    codes_[size] = code | rows[0].codes[a] | rows[1].codes[b];
    size += first >> a & second >> b & 1;
    codes_[size] = code | rows[0].codes[b] | rows[1].codes[a];
    size_ = size + (first >> b & second >> a & 1);
  }

  HWY_INLINE void make_room() {
    if (size_ + 8 <= codes_.size()) return;
    if (size_ * sizeof(uint64_t) > std::max<uint64_t>(job_->memory, 1 << 20)) {
      job_->fail(job_, NQ_ERROR_MEMORY, "one list of placements needs more than the memory cap; raise --memory");
      throw Stop{};
    }
    codes_.reserve(size_ + 1024, size_);
  }

  void store_squares(Placements& placements) const {
    const uint32_t width = lines(0);
    placements.queens = std::max(queens_, 1U);
    placements.squares.assign(size_ * placements.queens, lines(row_parity_) * width * kChunks);
    for (uint32_t k = 0; k < queens_; ++k) {
      const uint32_t first = rows_[k].index * width;
      uint16_t* const squares = placements.squares.data() + k;
      for (size_t i = 0; i < size_; ++i) squares[i * queens_] = (first + (codes_[i] >> 4 * k & 15)) * kChunks;
    }
  }

  void store_tiles(Placements& placements) const {
    const std::vector<uint32_t> ends = std::exchange(placements.starts, {0});
    for (size_t set = 0; set + 1 < ends.size(); ++set) {
      placements.starts.push_back(placements.starts.back() + (ends[set + 1] - ends[set] + 7) / 8);
      placements.set_of_chunk.resize(placements.starts.back(), set);
    }
    const size_t chunks = placements.starts.back();
    placements.tile_bytes = (lines(1 - row_parity_) * lines(0) + 1) * kChunks;
    placements.tiles = Buffer<uint8_t>((chunks + kChunks - 1) / kChunks * placements.tile_bytes);

    for (size_t first = 0; first < chunks; first += kChunks) {
      if (first % (64 * kChunks) == 0) poll(job_);
      alignas(64) uint64_t on_diagonal[64][kChunks / 8] = {};
      alignas(64) uint64_t present[kChunks / 8] = {};
      for (size_t chunk = first; chunk < std::min(chunks, first + kChunks); ++chunk) {
        const size_t set = placements.set_of_chunk[chunk], begin = ends[set] + 8 * (chunk - placements.starts[set]);
        const size_t size = std::min<size_t>(8, ends[set + 1] - begin), word = chunk % kChunks / 8;
        for (size_t i = 0; i < 8; ++i) on_diagonal[chunk % 8 * 8 + i][word] = codes_[begin + std::min(i, size - 1)];
        present[word] |= ((uint64_t{1} << size) - 1) << chunk % 8 * 8;
      }
      transpose_bits(on_diagonal);
      write_tile(on_diagonal, present,
                 reinterpret_cast<uint64_t*>(&placements.tiles[first / kChunks * placements.tile_bytes]));
    }
  }

  void write_tile(const uint64_t (*on_diagonal)[kChunks / 8], const uint64_t* present, uint64_t* __restrict out) const {
    for (uint32_t row = 1 - row_parity_; row < n_; row += 2) {
      for (uint32_t column = 0; column < n_; column += 2, out += kChunks / 8) {
        const uint64_t *up = on_diagonal[rising(row, column)], *down = on_diagonal[falling(row, column)];
        for (size_t word = 0; word < kChunks / 8; ++word) out[word] = present[word] & ~(up[word] | down[word]);
      }
    }
    std::copy_n(present, kChunks / 8, out);
  }

  uint32_t n_, row_parity_, column_parity_;
  uint32_t allowed_[16] = {};

  // The listing in progress.
  const nq_job* job_ = nullptr;
  Row rows_[16] = {};
  uint32_t queens_ = 0;
  Buffer<uint64_t> codes_;
  size_t size_ = 0;
};

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
