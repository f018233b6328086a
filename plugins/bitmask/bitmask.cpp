// Three words hold the attacked squares of the current row, one bit a column. Going down a row
// moves each diagonal's attack one column aside, which is a shift. So the safe squares of a whole
// row come from one expression, and an attacked square is never even tried.
#include <algorithm>

#include "common/teaching.hpp"

namespace {

template <bool kWatched>
class Search : nq::TeachingSearch<kWatched> {
 public:
  using nq::TeachingSearch<kWatched>::TeachingSearch;

  void fill(int row, uint64_t columns = 0, uint64_t rising = 0, uint64_t falling = 0) {
    if (row == this->n) return this->solved();
    for (uint64_t open = this->allowed(row) & ~(columns | rising | falling); open != 0; open &= open - 1) {
      const uint64_t queen = open & -open;  // the lowest set bit
      const int column = std::countr_zero(queen);
      this->trying(row, column);
      this->placed(row, column);
      fill(row + 1, columns | queen, (rising | queen) >> 1, (falling | queen) << 1);
      this->taken_back(row, column);
    }
  }
};

// The same search with nothing to record. `below` is the mask of the row under the one with these
// `open` squares. A dead end in either of the next two rows is seen before the call.
uint64_t count(const nq_job* job, const uint64_t* below, const uint64_t* end, uint64_t open, uint64_t columns,
               uint64_t rising, uint64_t falling) {
  if (below == end) return std::popcount(open);
  if (end - below > 8) nq::poll(job);
  uint64_t total = 0;  // one at a time, 2^64 would take centuries
  for (; open != 0; open &= open - 1) {
    const uint64_t queen = open & -open;
    const uint64_t c = columns | queen, r = (rising | queen) >> 1, f = (falling | queen) << 1;
    const uint64_t next = below[0] & ~(c | r | f), after = below + 1 == end ? 1 : below[1] & ~(c | r >> 1 | f << 1);
    if (std::min(next, after) != 0) total += count(job, below + 1, end, next, c, r, f);
  }
  return total;
}

constexpr nq_solver kSolver = [] {
  nq_solver solver =
      nq::teaching_solver<Search, 8, 0>("bitmask", "three bit masks; takes the lowest open square first");
  solver.count = [](const nq_job* job, nq_u128* total) {
    const uint64_t* rows = job->allowed;
    return nq::until_stopped([&] { *total = nq::to_c(count(job, rows + 1, rows + job->n, rows[0], 0, 0, 0)); });
  };
  return solver;
}();

}  // namespace

const nq_solver* nq_plugin_v1(uint32_t index) { return index == 0 ? &kSolver : nullptr; }
