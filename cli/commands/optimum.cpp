// find --weights and find --near: the best of all solutions, with a proof.
#include <cmath>

#include "commands/board_output.hpp"
#include "commands/commands.hpp"
#include "commands/json.hpp"
#include "support/reading.hpp"

namespace cli {
namespace {

constexpr double kLargestExactInteger = 0x1p53;

// 260, not 260.0.
Json value_as_json(double value) {
  const bool is_integer = std::trunc(value) == value && std::abs(value) <= kLargestExactInteger;
  return is_integer ? Json(static_cast<int64_t>(value)) : Json(value);
}

Json optimum_as_json(const nqueens::Optimum& optimum, uint32_t base) {
  Json json{{"solution", Json::array()}, {"value", value_as_json(optimum.value)}, {"proved", optimum.proved()}};
  for (const uint32_t column : optimum.solution) json["solution"].push_back(column + base);
  if (base != 0) json["base"] = base;
  return json;
}

// A board format has no place for the value, so `remark` tells it on standard error.
int conclude_optimum(const Session& session, const Problem& problem, const nqueens::Optimum& optimum,
                     const std::string& remark) {
  if (optimum.status == NQ_NONE) throw Exit(kAnswerIsNo, no_solution(session, problem));
  if (optimum.solution.empty()) {
    exit_if_stopped(optimum.status, "no solution was found, and nothing is proved");
    throw Exit(kUnfinished, "gave up: no solution was found, and nothing is proved");
  }
  const int status = status_despite_closed_pipe(optimum.proved() ? kDone : kUnfinished, [&] {
    if (session.arguments().format.starts_with("json")) return print_json(optimum_as_json(optimum, session.base()));
    print_boards(session, problem, optimum.solution);
    note("{}{}", remark, optimum.proved() ? "; proved" : " so far");
  });
  exit_if_stopped(optimum.status, "this is the best solution so far, and it is unproved");
  return status;
}

}  // namespace

int run_find_best(Session& session) {
  const Arguments& arguments = session.arguments();
  const nqueens::Weights weights = read_weights(session, arguments.weights);
  const Problem problem = problem_of(session, weights.n);
  require_writable(session, problem);
  const uint32_t goal = arguments.minimize ? NQ_MINIMIZE : NQ_MAXIMIZE;
  const nqueens::Optimum best = nqueens::best(problem, weights.values, goal, session.options());
  return conclude_optimum(session, problem, best,
                          fmt::format("{} is the {} sum", best.value, arguments.minimize ? "lowest" : "highest"));
}

int run_find_nearest(Session& session) {
  const auto [problem, queens] = problem_with_loose_queens(session, session.arguments().near_file);
  require_writable(session, problem);
  const nqueens::Optimum nearest = nqueens::nearest(problem, queens, session.options());
  const std::string moved = counted(static_cast<uint64_t>(nearest.value), "queen");
  return conclude_optimum(session, problem, nearest, fmt::format("{} to move is the fewest", moved));
}

}  // namespace cli
