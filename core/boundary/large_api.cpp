// The C functions for boards too large to count.
#include <nqueens/large.h>

#include <cmath>

#include "boundary/boundary.hpp"
#include "large/approximation.hpp"
#include "large/export.hpp"
#include "large/optimum.hpp"
#include "large/sampling.hpp"

using namespace nq;

namespace {

constexpr double kDefaultRelativeError = 0.01;
constexpr double kLargestWeight = 1e300;  // so that sums and differences stay finite

// Runs `body`, and hands what it left in `result` to the caller with every status that is no error.
template <class Result, class Body>
nq_status with_result(Result* out, Result& result, nq_error* error, Body body) {
  const nq_status checked = guarded(error, [&] {
    if (required(out, "result").size == 0) throw Failure(NQ_ERROR_ARGUMENT, "result.size is 0; set it to its sizeof");
  });
  const nq_status status = checked != NQ_OK ? checked : body();
  if (status >= 0) write_sized(*out, result);
  return status;
}

// Searches by the weights, and gives the best solution so far however the search ends.
nq_status write_optimum(Call& call, const Problem& problem, const std::vector<double>& weights, uint32_t* columns,
                        nq_optimum& result, const std::function<double(double)>& value_of_sum) {
  const std::span<uint32_t> out = columns_at(columns, 1, problem.n);
  Solution best;
  nq_status status = NQ_OK;
  try {
    large::find_best(call, call.board_of(problem), weights, best);
    if (best.empty()) status = NQ_NONE;
  } catch (const Interrupted& interrupted) {
    status = interrupted.status;
  }
  if (best.empty()) return status;
  std::ranges::copy(best, out.begin());
  result.found = 1;
  result.value = value_of_sum(large::value_of(weights, best));
  return status;
}

}  // namespace

nq_status nq_count_approx(const nq_problem* problem, const nq_options* options, double relative_error,
                          nq_approximation* result, nq_error* error) {
  nq_approximation estimate{};
  return with_result(result, estimate, error, [&] {
    return searching(problem, options, kUnique, error, [&](Call& call, const Problem& asked) {
      if (!(relative_error >= 0 && relative_error < 1)) {
        throw Failure(NQ_ERROR_ARGUMENT, "the relative error must be above 0 and below 1, such as 0.01 for 1%");
      }
      const double wanted = relative_error > 0 ? relative_error : kDefaultRelativeError;
      return large::approximate_count(call, asked, wanted, estimate);
    });
  });
}

nq_status nq_sample_approx(const nq_problem* problem, const nq_options* options, uint32_t* columns, size_t draws,
                           nq_error* error) {
  return searching(problem, options, kPlain, error, [&](Call& call, const Problem& asked) {
    return finished_or(NQ_NONE, large::sample_approximately(call, asked, columns_at(columns, draws, asked.n)));
  });
}

nq_status nq_sample_is_approx(const nq_problem* problem, const nq_options* options, uint32_t* approximate,
                              nq_error* error) {
  return searching(problem, options, kPlain, error, [&](Call& call, const Problem& asked) {
    required(approximate, "approximate");
    *approximate = large::is_past_exact_sampling(call, asked) ? 1 : 0;
  });
}

nq_status nq_find_best(const nq_problem* problem, const nq_options* options, const double* weights, uint32_t goal,
                       uint32_t* columns, nq_optimum* result, nq_error* error) {
  nq_optimum optimum{};
  return with_result(result, optimum, error, [&] {
    return searching(problem, options, kPlain, error, [&](Call& call, const Problem& asked) {
      if (goal > NQ_MINIMIZE) throw Failure(NQ_ERROR_ARGUMENT, "goal must be NQ_MAXIMIZE or NQ_MINIMIZE");
      large::require_optimizable(asked.n);
      const double sign = goal == NQ_MAXIMIZE ? 1 : -1;
      std::vector<double> gains;
      for (const double weight : std::span(&required(weights, "weights"), size_t{asked.n} * asked.n)) {
        if (!(std::abs(weight) <= kLargestWeight)) {
          throw Failure(NQ_ERROR_ARGUMENT, "the weight of square ({}, {}) is {}", gains.size() / asked.n,
                        gains.size() % asked.n,
                        std::isnan(weight)   ? "not a number"
                        : std::isinf(weight) ? "infinite"
                                             : "past the limit of 1e300");
        }
        gains.push_back(sign * weight);
      }
      return write_optimum(call, asked, gains, columns, optimum,
                           [sign](double sum) { return sum == 0 ? 0 : sign * sum; });
    });
  });
}

nq_status nq_find_nearest(const nq_problem* problem, const nq_options* options, const nq_square* queens,
                          size_t queen_count, uint32_t* columns, nq_optimum* result, nq_error* error) {
  nq_optimum optimum{};
  return with_result(result, optimum, error, [&] {
    return searching(problem, options, kPlain, error, [&](Call& call, const Problem& asked) {
      large::require_optimizable(asked.n);
      std::vector<double> kept(size_t{asked.n} * asked.n);
      for (const Square queen : std::span(queen_count > 0 ? &required(queens, "queens") : nullptr, queen_count)) {
        checked_square(asked.n, queen.row, queen.column);
        kept[queen.row * asked.n + queen.column] = 1;
      }
      const auto distinct = static_cast<double>(std::ranges::count(kept, 1));
      return write_optimum(call, asked, kept, columns, optimum, [distinct](double sum) { return distinct - sum; });
    });
  });
}

nq_status nq_export(const nq_problem* problem, const nq_options* options, uint32_t format, nq_text_fn write, void* user,
                    nq_error* error) {
  return searching(problem, options, kPlain, error, [&](Call& call, const Problem& asked) {
    large::export_problem(call, asked, format, sink_of(write, user));
  });
}
