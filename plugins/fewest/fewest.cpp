// Exact search for restricted boards. Every row and every column needs a queen, so it branches on
// whichever has the fewest open squares: forced moves cost nothing, and dead ends show at once. Because
// one bad early choice can hide all solutions for long, a search for one solution starts again in
// another seeded order, with a growing budget. The last run is complete, so "none" is a proof.
#define NQ_WANTS_VECTOR_POPCOUNT

#include "common/random.hpp"
#include "common/scarcest_line.hpp"
#include "common/targets.hpp"
#include "fewest/large_board.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "fewest/fewest.cpp"
#include <hwy/foreach_target.h>

#include "fewest/small_board-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

template <class Board>
class Search {
 public:
  explicit Search(const nq_job* job) : job_(job), board_(job), priorities_(2 * board_.size()), random_(job->seed) {}

  /// Whether the queens that stand can be completed.
  bool find(uint32_t* columns, uint64_t first_budget = 1000) {
    for (uint64_t budget = 4 * uint64_t{board_.size()} + first_budget;; budget *= kGrowth) {
      bool found = false;
      const bool complete = explore(
          budget, [&](Choice choice) { return board_.branch(choice.line, random_.below(board_.size())); },
          [&] {
            board_.write(columns);
            return !(found = true);
          });
      if (found || complete) return found;
    }
  }

  uint64_t count() {
    uint64_t total = 0;
    explore(
        UINT64_MAX, [&](Choice choice) { return board_.branch(choice.line, 0); }, [&] { return ++total != 0; });
    return total;
  }

  /// Row by row, which gives the order, but only into subtrees that `find` shows to hold a solution.
  void list() {
    std::vector<uint32_t> columns(job_->n);
    std::vector<uint32_t> witness(job_->n, UINT32_MAX);  // the last solution that `find` gave
    const auto can_be_completed = [&] {
      columns = witness;
      board_.write(columns.data());
      return (board_.depth() > 0 && columns == witness) || find(witness.data(), kProofBudget);
    };
    const auto next_row = [&](Choice) {
      const auto row = static_cast<uint32_t>(board_.depth());
      const uint32_t line = fewest::row_line(row);
      return board_.size() - row <= kUnprunedRows || can_be_completed() ? board_.branch(line, 0) : Branch{};
    };
    explore(UINT64_MAX, next_row, [&] {
      board_.write(columns.data());
      emit(job_, columns.data());
      return true;
    });
  }

 private:
  static constexpr uint64_t kGrowth = 4;
  static constexpr uint64_t kProofBudget =
      100000;                                    // in a listing the answer is mostly no, and there a restart is wasted
  static constexpr uint32_t kUnprunedRows = 10;  // below here the proof costs more than the search it saves

  // A line whose open squares are tried from some start to its end, then from its beginning up to that start.
  using Branch = typename Board::Branch;

  // Depth first, without recursion, since a board may have a million rows. Leaves the board as it
  // was, and returns false if `solved` or the budget of placements ended it early.
  template <class Choose, class Solved>
  bool explore(uint64_t budget, Choose choose, Solved solved) {
    const size_t floor = board_.depth();
    std::vector<Branch> branches;
    bool going = true;
    for (Choice choice = board_.choose(priorities_); going;) {
      if (board_.depth() == board_.size()) {
        going = solved();
      } else if (choice.dead) {
        priorities_.failed(choice.line);
      } else {
        branches.push_back(choose(choice));
      }
      uint32_t position = board_.size();
      while (!branches.empty() && position == board_.size()) {
        if (board_.depth() == floor + branches.size()) board_.take_back();
        position = board_.advance(branches.back());
        if (position == board_.size()) branches.pop_back();
      }
      if (branches.empty()) break;
      choice = board_.place(branches.back().line, position, priorities_);
      if (++placements_ % 1024 == 0) poll(job_);
      going = going && --budget > 0;
    }
    while (board_.depth() > floor) board_.take_back();
    return going;
  }

  const nq_job* job_;
  Board board_;
  Priorities priorities_;
  Random random_;
  uint32_t placements_ = 0;
};

template <class Board>
uint64_t run_on(const nq_job* job, uint32_t task, uint32_t* columns) {
  Search<Board> search(job);
  if (task == NQ_CAN_FIND) return search.find(columns) ? 1 : 0;
  if (task == NQ_CAN_COUNT) return search.count();
  search.list();
  return 0;
}

uint64_t run(const nq_job* job, uint32_t task, uint32_t* columns) {
  return job->allowed != nullptr ? run_on<SmallBoard>(job, task, columns)
                                 : run_on<fewest::LargeBoard>(job, task, columns);
}

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nq {

double cost_of_search(const nq_job* job, uint32_t task) {
  const double n = job->n;
  if (task == NQ_CAN_FIND) {
    // A run that goes straight to a solution looks at every line for each queen that it places.
    const double queens = n - static_cast<double>(job->queen_count);
    return 40 * n + 10 * queens * queens;
  }
  if (job->allowed == nullptr) return kLastResort;
  // A listing goes through the rows in order, the given ones too, and proves each step by a search.
  const double per_node = task == NQ_CAN_COUNT ? 35 + 2 * n : 180 + 20 * (n - Freedom(job).rows);
  return 5 * n * n + per_node * nodes_by_scarcest_line(job);
}

constexpr nq_solver kSolver = [] {
  nq_solver solver = solver_named("fewest", "exact; branches on the line with the fewest open squares", NQ_MAX_N);
  solver.each = [](const nq_job* job) {
    return until_stopped([job] { NQ_POPCOUNT_KERNEL(job, run)(job, NQ_CAN_LIST, nullptr); });
  };
  solver.count = [](const nq_job* job, nq_u128* total) {
    return until_stopped([=] { *total = to_c(NQ_POPCOUNT_KERNEL(job, run)(job, NQ_CAN_COUNT, nullptr)); });
  };
  solver.find = [](const nq_job* job, uint32_t* columns) -> nq_status {
    uint64_t found = 0;
    const nq_status status = until_stopped([&] { found = NQ_POPCOUNT_KERNEL(job, run)(job, NQ_CAN_FIND, columns); });
    return status == NQ_OK && found == 0 ? NQ_NONE : status;
  };
  solver.cost = cost_of_search;
  return solver;
}();

}  // namespace nq

const nq_solver* nq_plugin_v1(uint32_t index) { return index == 0 ? &nq::kSolver : nullptr; }
#endif
