// Each row above holds exactly one queen. Find it, and compare: it attacks a square in its own
// column, or one that is as many columns away as it is rows away.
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
    for (int r = 0; r < row; ++r) {
      int c = 0;
      while (!has_queen(r, c)) ++c;
      if (c == column) return NQ_FAULT_COLUMN;
      if (c - column == row - r) return NQ_FAULT_RISING;
      if (column - c == row - r) return NQ_FAULT_FALLING;
    }
    return 0;
  }

  bool has_queen(int row, int column) const {
    this->looking_at(row, column);
    return board_[row][column] == 'Q';
  }

  char board_[NQ_MASK_N][NQ_MASK_N] = {};
};

constexpr nq_solver kSolver = nq::teaching_solver<Search, 8, 25>(
    "naive-rows", "character board; finds each earlier queen, compares column and slope");

}  // namespace

const nq_solver* nq_plugin_v1(uint32_t index) { return index == 0 ? &kSolver : nullptr; }
