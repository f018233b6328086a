// Estimates, nearly uniform samples, the best solution, and exports; large.h has the details.
// Include nqueens.hpp, not this file.
#ifndef NQUEENS_CPP_LARGE_HPP
#define NQUEENS_CPP_LARGE_HPP

#include <string>
#include <vector>

#include "../large.h"
#include "problem.hpp"

namespace nqueens {

/** An estimate of a count, in logarithms to base 10. The numbers mean something only if `found`. */
struct Approximation : nq_approximation {
  /** NQ_OK if the error was reached, and NQ_NONE if it is proved that there is no solution. Else why the call ended. */
  nq_status status;
};

/** Runs until the standard error is under that part of the estimate. A cancel or a timeout does not throw: the
 *  result is the estimate so far. Each call is independent of the last, unless `options.seed` is set. */
inline Approximation approx_count(const Problem& problem, double relative_error = 0.01, const Options& options = {}) {
  Approximation result{};
  result.size = sizeof(nq_approximation);
  const Options seeded = options.for_drawing();
  result.status = detail::status_of(nq_count_approx, problem.handle(), &seeded, relative_error, &result);
  return result;
}

/** Nearly uniform draws, n columns each, as for Problem::sample_into. False if there is no solution. */
inline bool approx_sample_into(const Problem& problem, uint32_t* columns, size_t draws, const Options& options = {}) {
  const Options seeded = options.for_drawing();
  return nqueens::call(nq_sample_approx, problem.handle(), &seeded, columns, draws) == NQ_OK;
}

/** The same as solutions. Empty if there is none. */
inline std::vector<Solution> approx_sample(const Problem& problem, uint32_t draws, const Options& options = {}) {
  std::vector<uint32_t> columns(size_t{draws} * problem.size());
  if (!approx_sample_into(problem, columns.data(), draws, options)) return {};
  return detail::solutions_in(columns, problem.size());
}

/** Whether an exact count is out of reach, so that Problem::sample does what approx_sample does. */
inline bool sample_is_approx(const Problem& problem, const Options& options = {}) {
  uint32_t approximate = 0;
  nqueens::call(nq_sample_is_approx, problem.handle(), &options, &approximate);
  return approximate != 0;
}

/** A cancel or a timeout does not throw: the result is the best solution so far. */
struct Optimum {
  Solution solution; /**< Empty if none was found. */
  double value;      /**< The sum of its weights, or the number of queens that must move. */
  nq_status status;  /**< NQ_OK, NQ_NONE if there is no solution, NQ_TIMED_OUT or NQ_CANCELLED. */

  /** Whether no solution is better. */
  bool proved() const noexcept { return status == NQ_OK; }
};

namespace detail {

/** Calls a C function that ends in the columns and an nq_optimum. */
template <class Function, class... Arguments>
Optimum optimize(Function function, const Problem& problem, const Options& options, Arguments... arguments) {
  Solution solution(problem.size() <= NQ_MAX_BEST_N ? problem.size() : 1);  // past it the library refuses
  nq_optimum result{sizeof result, 0, 0};
  const nq_status status = status_of(function, problem.handle(), &options, arguments..., solution.data(), &result);
  if (result.found == 0) solution.clear();
  return {std::move(solution), result.value, status};
}

}  // namespace detail

/** The solution with the highest sum of weights, or with NQ_MINIMIZE the lowest. The weights go row by row. */
inline Optimum best(const Problem& problem, const std::vector<double>& weights, uint32_t goal = NQ_MAXIMIZE,
                    const Options& options = {}) {
  if (weights.size() != uint64_t{problem.size()} * problem.size()) {
    throw Error(NQ_ERROR_ARGUMENT, "the board needs one weight for each square");
  }
  return detail::optimize(nq_find_best, problem, options, weights.data(), goal);
}

/** The solution that keeps most of these queens, which may attack each other. */
inline Optimum nearest(const Problem& problem, const std::vector<Square>& queens, const Options& options = {}) {
  return detail::optimize(nq_find_nearest, problem, options, queens.data(), queens.size());
}

/** Writes the puzzle as input for another solver, in an NQ_EXPORT_* format. */
template <class Sink>
void export_text(const Problem& problem, uint32_t format, Sink&& sink, const Options& options = {}) {
  auto pass_on = detail::text_to(sink);
  nqueens::call(nq_export, problem.handle(), &options, format, detail::callback(pass_on), &pass_on);
}

}  // namespace nqueens

#endif
