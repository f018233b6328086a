// Over all runs of a population, each solution has the same expected weight. So if a run is accepted with a chance in
// proportion to its estimate, and one solution is then drawn from it by weight, every solution is equally likely.
// The only flaw is that a chance cannot pass 1: a run above the ceiling counts for less than it should. A pilot sets
// the ceiling so high that this is rare, or finds that it cannot.
#include "large/sampling.hpp"

#include "large/runs.hpp"

namespace nq::large {
namespace {

constexpr double kVarianceForDraws = 0.5;  // more would need a higher ceiling, and less a larger population
constexpr double kDeviationsBelowCeiling = 5;
constexpr double kNanosecondsOfPilot = 5e6;

// Each limit stands for some hours of counting. Under the plain rules, up to n = 32, solvers count pairs of half
// boards, and the limit lies between the counts of n = 23 and n = 24. Elsewhere they meet every solution.
constexpr double kMostSolutionsInPairs = 7e13, kMostSolutionsOneByOne = 1e12;
constexpr uint32_t kLargestNAlwaysExact = 23, kLargestNWithQuickCounts = 32;

// Under `touch` without regions a count takes 2^rows steps, however many solutions there are.
constexpr uint32_t kMostRowsCountedByWalks = 29;

}  // namespace

bool sample_approximately(Call& call, const Problem& problem, std::span<uint32_t> draws) {
  require_approximable(problem.n);
  const Board board = call.board_of(problem);
  call.poll();
  if (board.impossible()) return false;
  const Random random(call.settings().seed);
  Runs runs(call, board, true, random.stream(0));
  runs.calibrate(kVarianceForDraws, kNanosecondsOfPilot);
  const Tally& pilot = runs.tally();
  if (pilot.exact() && pilot.hits() == 0) return false;
  if (pilot.variance() > kVarianceForDraws) {
    throw Failure(NQ_ERROR_LIMIT, "cannot vouch for fair draws from this board: a long search met {}",
                  pilot.hits() == 0 ? "no solution, though there may be some" : "too few of its solutions");
  }

  const size_t n = board.n(), count = draws.size() / n;
  const Random for_draws = random.stream(1);
  if (pilot.exact()) {
    Random unused = for_draws;
    runs.population(0).run(runs.size(), unused, call.poll_function());
    for (size_t number = 0; number < count; ++number) {
      call.poll();
      Random own = for_draws.stream(number);
      runs.population(0).draw(own, draws.subspan(number * n, n));
      call.set_progress(static_cast<double>(number + 1) / static_cast<double>(count));
    }
    return true;
  }

  const double log_ceiling = std::max(
      pilot.log_largest(), pilot.log_mean() + std::log1p(kDeviationsBelowCeiling * std::sqrt(pilot.variance())));
  const double runs_per_draw = std::exp(log_ceiling - pilot.log_mean());
  std::atomic<size_t> drawn = 0;
  run_jobs(call, count, runs_per_draw * runs.nanoseconds(), [&](size_t number, unsigned worker, const Poll& poll) {
    Population& population = runs.population(worker);
    Random own = for_draws.stream(number);
    for (;; poll()) {
      const Outcome outcome = population.run(runs.size(), own, poll);
      if (outcome.found && own.fraction() < std::exp(outcome.log_count - log_ceiling)) break;
    }
    population.draw(own, draws.subspan(number * n, n));
    call.set_progress(static_cast<double>(++drawn) / static_cast<double>(count));
  });
  return true;
}

bool is_past_exact_sampling(Call& call, const Problem& problem) {
  const Rules rules = problem.rules();
  const bool by_walks = rules.rule() == NQ_RULES_TOUCH && !problem.regions && problem.n <= kLargestNWithQuickCounts;
  if (rules.unsolvable()) return false;
  if (!problem.restricted() && rules.classic()) return problem.n > kLargestNAlwaysExact;
  if (!problem.restricted() && problem.n > kLargestNWithQuickCounts) return true;
  if (problem.n > NQ_MAX_APPROX_N) return false;
  if (problem.n <= kLargestNAlwaysExact && rules.rule() != NQ_RULES_TOUCH) return false;

  const bool in_pairs = rules.classic() && problem.n <= kLargestNWithQuickCounts;
  const double most_solutions = in_pairs ? kMostSolutionsInPairs : kMostSolutionsOneByOne;
  const Board board = call.board_of(problem);
  if (board.impossible() || board.breadth() < most_solutions) return false;
  if (by_walks && board.open_rows().size() <= kMostRowsCountedByWalks) return false;

  // A rough estimate, with a seed of its own and a bounded effort. Where that meets no solution, there are few.
  Runs runs(call, board, false, Random(0));
  for (const double size : {128, 2048}) {
    runs.resize(size);
    runs.add(8);
    const Tally& tally = runs.tally();
    if (tally.hits() == 0) continue;
    const double excess = tally.log_mean() - std::log(most_solutions);
    if (size == 2048 || std::abs(excess) > 3) return excess > 0;
  }
  return false;
}

}  // namespace nq::large
