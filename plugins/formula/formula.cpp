// Two staircases of knight's moves solve an empty board without any search: first the even columns
// 2, 4, 6, ... and then the odd ones 1, 3, 5, ..., counting from 1. When n leaves 2 or 3 after
// division by 6 the staircases share diagonals, and moving a few queens to the ends parts them.
#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "common/forecast.hpp"
#include "formula/torus.hpp"

namespace {

void build_staircases(const nq_job* job, uint32_t* columns) {
  const uint32_t n = job->n;
  uint32_t *const odds = columns + n / 2, *const end = columns + n;
  for (uint32_t row = 0; row < n; ++row) {
    if (row % 65536 == 0) nq::poll(job);
    columns[row] = row < n / 2 ? 2 * row + 1 : 2 * (row - n / 2);
  }
  if (n % 6 == 2) {  // 3 1 7 9 ... 5
    std::swap(odds[0], odds[1]);
    std::rotate(odds + 2, odds + 3, end);
  } else if (n % 6 == 3) {  // 4 6 8 ... 2, then 5 7 9 ... 1 3
    std::rotate(columns, columns + 1, odds);
    std::rotate(odds, odds + 2, end);
  }
}

// Below n = 4 the staircases have no room, and there are at most 6 orders to try.
nq_status try_all_orders(int n, uint32_t* columns) {
  std::iota(columns, columns + n, 0);
  do {
    bool safe = true;
    for (int row = 0; row < n; ++row) {
      for (int above = 0; above < row; ++above)
        safe &= std::abs(static_cast<int>(columns[row] - columns[above])) != row - above;
    }
    if (safe) return NQ_OK;
  } while (std::next_permutation(columns, columns + n));
  return NQ_NONE;
}

nq_status build(const nq_job* job, uint32_t* columns) {
  if (job->rules == NQ_RULES_TORUS) return nq::formula::TorusLines(job).find(columns);
  if (job->n < 4) return try_all_orders(static_cast<int>(job->n), columns);
  build_staircases(job, columns);
  return NQ_OK;
}

double cost(const nq_job* job, uint32_t /*task*/) {
  constexpr uint32_t kLargestSearchedTorus = 31;  // past it, a search soon takes seconds
  const bool empty = nq::is_empty_board(job), torus = job->rules == NQ_RULES_TORUS;
  if (!empty && !torus) return nq::kDeclined;
  // A search gives boards that differ from seed to seed, so it goes first where it can.
  const bool search_is_better = torus ? !empty && job->n <= kLargestSearchedTorus : job->seed != 0;
  return search_is_better ? nq::kLastResort : 2.0 * job->n;
}

constexpr nq_solver kSolver = [] {
  nq_solver solver =
      nq::solver_named("formula", "builds one solution of an empty board or of a torus, without search", NQ_MAX_N);
  solver.knows = NQ_KNOWS_TORUS;
  solver.find = [](const nq_job* job, uint32_t* columns) {
    nq_status built = NQ_OK;
    const nq_status status = nq::until_stopped([&] { built = build(job, columns); });
    return status == NQ_OK ? built : status;
  };
  solver.cost = cost;
  return solver;
}();

}  // namespace

const nq_solver* nq_plugin_v1(uint32_t index) { return index == 0 ? &kSolver : nullptr; }
