// Along a rising diagonal row + column is constant, and along a falling one column - row is.
// One flag a line therefore answers "is this square attacked?" without looking at the board.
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
      mark(row, column, true);
      this->placed(row, column);
      fill(row + 1);
      mark(row, column, false);
      this->taken_back(row, column);
    }
  }

 private:
  uint32_t attack_on(int row, int column) const {
    if (this->blocked(row, column)) return NQ_FAULT_BLOCKED;
    if (column_taken_[column]) return NQ_FAULT_COLUMN;
    if (rising_taken_[row + column]) return NQ_FAULT_RISING;
    if (falling_taken_[this->n - 1 + column - row]) return NQ_FAULT_FALLING;
    return 0;
  }

  void mark(int row, int column, bool taken) {
    column_taken_[column] = rising_taken_[row + column] = falling_taken_[this->n - 1 + column - row] = taken;
  }

  bool column_taken_[NQ_MASK_N] = {};
  bool rising_taken_[2 * NQ_MASK_N] = {};
  bool falling_taken_[2 * NQ_MASK_N] = {};
};

constexpr nq_solver kSolver = nq::teaching_solver<Search, 8, 3>("flags", "one flag for each column and diagonal");

}  // namespace

const nq_solver* nq_plugin_v1(uint32_t index) { return index == 0 ? &kSolver : nullptr; }
