// The search as one would do it by hand. Queens stand only in the rows above, so a square is safe
// if a look up its column and up both of its diagonals meets none.
#include "common/teaching.hpp"

namespace {

template <bool kWatched>
class Search : nq::TeachingSearch<kWatched> {
 public:
  using nq::TeachingSearch<kWatched>::TeachingSearch;

  void fill(int row) {
    if (row == this->n) return this->solved();
    for (int column = 0; column < this->n; ++column) {
      this->trying(row, column);
      if (const uint32_t reason = attack_on(row, column)) {
        this->rejected(row, column, reason);
        continue;
      }
      board_[row][column] = 'Q';
      this->placed(row, column);
      fill(row + 1);
      board_[row][column] = '.';
      this->taken_back(row, column);
    }
  }

 private:
  uint32_t attack_on(int row, int column) const {
    if (this->blocked(row, column)) return NQ_FAULT_BLOCKED;
    for (int r = row - 1; r >= 0; --r) {
      if (has_queen(r, column)) return NQ_FAULT_COLUMN;
    }
    for (int r = row - 1, c = column + 1; r >= 0 && c < this->n; --r, ++c) {
      if (has_queen(r, c)) return NQ_FAULT_RISING;
    }
    for (int r = row - 1, c = column - 1; r >= 0 && c >= 0; --r, --c) {
      if (has_queen(r, c)) return NQ_FAULT_FALLING;
    }
    return 0;
  }

  bool has_queen(int row, int column) const {
    this->looking_at(row, column);
    return board_[row][column] == 'Q';
  }

  char board_[NQ_MASK_N][NQ_MASK_N] = {};
};

constexpr nq_solver kSolver =
    nq::teaching_solver<Search, 8, 10>("naive", "character board; scans the column and both upward diagonals");

}  // namespace

const nq_solver* nq_plugin_v1(uint32_t index) { return index == 0 ? &kSolver : nullptr; }
