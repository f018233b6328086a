// Which solver does a task. Each forecasts its own cost, and `auto` takes the least; no solver knows of another.
// The shards of a count go by the fixed ratings of ratings.hpp. So does a solver without a forecast, which is taken
// if its rating is the highest of all.
#pragma once

#include <optional>
#include <vector>

#include "search/running/call.hpp"

namespace nq {

struct Candidate {
  SolverPtr solver;
  std::optional<double> cost;  // nanoseconds; none if the solver makes no forecast
  int32_t rating = 0;
};

enum class Order {
  kByCost,
  kByRating  // the same in every release
};

/// The best of the call's solvers for a task (one NQ_CAN_* bit) on this board, if any can do it.
std::optional<Candidate> best_solver(const Call& call, const Board& board, uint32_t task, Order order = Order::kByCost);

/// The same, but throws why none can. Polls first, so that a cancelled call starts no work.
Candidate chosen_solver(Call& call, const Board& board, uint32_t task, Order order = Order::kByCost);

/// All of these solvers that can do the task, best first. There may be none.
std::vector<Candidate> able_solvers(const Call& call, const std::vector<SolverPtr>& solvers, const Board& board,
                                    uint32_t task, Order order = Order::kByCost);

/// The same of the call's own solvers. Polls and throws like chosen_solver.
std::vector<Candidate> candidates(Call& call, const Board& board, uint32_t task);

/// Throws why the solver cannot do the task here, unless it can.
Candidate require_able(const Call& call, const SolverPtr& solver, const Board& board, uint32_t task);

}  // namespace nq
