// Branch and bound, in rounds. A round's jobs all start from the same incumbent and have a fixed number of nodes, and
// their results are merged in order. So the threads decide nothing, not even which of several best solutions is found.
//
// Most jobs go on with the proof. The others free some rows of the incumbent and search only those: a good incumbent
// early makes the proof far shorter, and is what a timeout leaves.
#include "large/optimum.hpp"

#include <cmath>

#include "large/bits.hpp"
#include "large/bounding.hpp"
#include "large/jobs.hpp"
#include "large/random.hpp"

namespace nq::large {
namespace {

constexpr size_t kMostJobsInRound = 64, kNodesInJob = 64;

// With fewer free rows there is seldom another solution, and with more a job cannot search them.
constexpr uint32_t kFewestFreedRows = 16, kMostFreedRows = 27;

class Optimizer {
 public:
  Optimizer(Call& call, const Rules& rules, const Costs& costs, const Masks& open)
      : call_(call), rules_(rules), costs_(costs), groups_(rules), bounders_(call.settings().threads) {
    root_.open = open;
    root_.rows = ~uint64_t{0} >> (64 - rules.n());
  }

  void run(Solution& columns) {
    Incumbent best{columns.empty() ? costs_.ceiling() : costs_.of(columns), columns};
    std::vector<Node> stack{root_};
    for (size_t round = 0; !stack.empty(); ++round) {
      std::vector<SearchJob> jobs = jobs_of(round, stack, best);
      const auto keep_best = [&] {
        for (const SearchJob& job : jobs) best = job.best.cost < best.cost ? job.best : best;
        columns = best.columns;
      };
      try {
        run_jobs(call_, jobs.size(), 2e4 * rules_.n(),
                 [&](size_t number, unsigned worker, const Poll& poll) { work_on(jobs[number], worker, poll); });
      } catch (const Interrupted&) {
        keep_best();
        throw;
      }
      keep_best();
      for (auto job = jobs.rbegin(); job != jobs.rend(); ++job) {
        if (job->proves) std::ranges::move(job->stack, std::back_inserter(stack));
      }
      double left = 0;
      for (const Node& node : stack) left += node.share;
      call_.set_progress(1 - left);
    }
  }

 private:
  struct SearchJob {
    std::vector<Node> stack;
    Incumbent best;
    bool proves;
  };

  // Rounds widen as the search goes on: a short one gains most from a fresh incumbent, and a long one from threads.
  std::vector<SearchJob> jobs_of(size_t round, std::vector<Node>& stack, const Incumbent& best) {
    std::vector<SearchJob> jobs;
    const size_t proving = std::min(kMostJobsInRound, 1 + round / 2), improving = round > 0 ? 2 + proving / 8 : 0;
    for (; jobs.size() < proving && !stack.empty(); stack.pop_back()) jobs.push_back({{stack.back()}, best, true});
    for (size_t i = 0; i < improving; ++i) jobs.push_back({{neighborhood(best)}, best, false});
    return jobs;
  }

  void work_on(SearchJob& job, unsigned worker, const Poll& poll) {
    if (!bounders_[worker]) bounders_[worker] = std::make_unique<Bounder>(rules_, costs_, groups_);
    for (size_t nodes = 0; nodes < kNodesInJob && !job.stack.empty(); ++nodes) {
      poll();
      Node node = std::move(job.stack.back());
      job.stack.pop_back();
      bounders_[worker]->expand(std::move(node), job.best, job.stack);
    }
  }

  // The incumbent with some rows freed. While there is none, a fresh start from one random queen.
  Node neighborhood(const Incumbent& best) {
    Node node = root_;
    node.priced = true;
    const uint32_t n = rules_.n();
    if (best.columns.empty()) {
      uint64_t& open = node.open[random_.below(n)];
      for (uint32_t skipped = random_.below(std::popcount(open)); skipped > 0; --skipped) open &= open - 1;
      open &= ~(open - 1);
      return node;
    }
    const uint32_t freed =
        std::min<uint32_t>(n * 2 / 3, kFewestFreedRows + random_.below(kMostFreedRows - kFewestFreedRows + 1));
    for (uint32_t row = 0, left = freed; row < n; ++row) {
      if (random_.below(n - row) < left) {
        --left;
      } else {
        node.open[row] = uint64_t{1} << best.columns[row];
      }
    }
    return node;
  }

  Call& call_;
  const Rules& rules_;
  const Costs& costs_;
  const Groups groups_;
  std::vector<std::unique_ptr<Bounder>> bounders_;
  Node root_;
  Random random_{0};
};

// Closes the squares that lose more against the best of their row than the whole solution does.
void close_hopeless_squares(std::span<const double> weights, Columns solution, Masks& open) {
  const size_t n = solution.size();
  std::vector<double> best_of_row(n, -HUGE_VAL);
  double loss = 0;
  for (size_t row = 0; row < n; ++row) {
    for_each_bit(open[row],
                 [&](uint32_t column) { best_of_row[row] = std::max(best_of_row[row], weights[row * n + column]); });
    loss += best_of_row[row] - weights[row * n + solution[row]];
  }
  for (size_t row = 0; row < n; ++row) {
    for (size_t column = 0; column < n; ++column) {
      if (best_of_row[row] - weights[row * n + column] > 2 * loss) open[row] &= ~(uint64_t{1} << column);
    }
  }
}

}  // namespace

void require_optimizable(uint32_t n) {
  if (n > NQ_MAX_BEST_N) {
    throw Failure(NQ_ERROR_LIMIT, "the best and the nearest solution take n up to {}, not {}", int{NQ_MAX_BEST_N}, n);
  }
}

void find_best(Call& call, const Board& board, std::span<const double> weights, Solution& best) {
  call.poll();
  if (board.impossible()) return;
  Masks open{};
  std::ranges::copy(board.masks(), open.begin());
  for (Costs costs(board.n(), weights, open);;) {
    Optimizer(call, board.rules(), costs, open).run(best);
    if (best.empty() || costs.rounded_for() == 0) return;
    // A huge weight that only forbids or forces a square must not round the others away.
    close_hopeless_squares(weights, best, open);
    const double before = costs.rounded_for();
    costs = Costs(board.n(), weights, open);
    if (costs.rounded_for() > before / 10) return;
  }
}

double value_of(std::span<const double> weights, Columns solution) {
  std::vector<double> chosen;
  for (size_t row = 0; row < solution.size(); ++row) chosen.push_back(weights[row * solution.size() + solution[row]]);
  return decimal_sum(chosen);
}

}  // namespace nq::large
