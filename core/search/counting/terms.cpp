#include "search/counting/terms.hpp"

#include "search/counting/exclusion.hpp"
#include "search/running/choice.hpp"

namespace nq {
namespace {

// Nanoseconds. A quicker count is done before its terms have been weighed.
constexpr double kCostWorthExclusion = 2e6;

// None unless they are forecast to cost less than `limit` together.
std::vector<CountTerm> exclusion_within(Call& call, const Board& board, double limit) {
  std::vector<CountTerm> terms;
  double cost = 0;
  for (const ExclusionTerm& term : terms_of_exclusion(board)) {
    Board own = board_with_only(board.rules(), term.queens);
    const std::optional<Candidate> best = best_solver(call, own, NQ_CAN_COUNT);
    if (!best || !best->cost) return {};
    cost += *best->cost;
    if (!(cost < limit)) return {};
    terms.push_back({std::move(own), best->solver, best->cost, term.times, term.queens, *best->cost});
  }
  for (CountTerm& term : terms) term.share = cost > 0 ? term.share / cost : 1 / static_cast<double>(terms.size());
  return terms;
}

}  // namespace

std::vector<CountTerm> cheapest_terms(Call& call, const Board& board) {
  const Candidate direct = chosen_solver(call, board, NQ_CAN_COUNT);
  if (const double cost = direct.cost.value_or(0); call.settings().automatic && cost > kCostWorthExclusion) {
    if (std::vector<CountTerm> terms = exclusion_within(call, board, cost); terms.size() > 1) {
      call.log(NQ_LOG_INFO, formatted("counting by exclusion, from {} boards", terms.size()));
      return terms;
    }
  }
  return {{board, direct.solver, direct.cost}};
}

SolverPtr solver_for_shards(Call& call, const Board& board) {
  return chosen_solver(call, board, NQ_CAN_COUNT, Order::kByRating).solver;
}

}  // namespace nq
