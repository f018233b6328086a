// count --approx. No output has the form of an exact count: no bare number, and no key "count".
#include <algorithm>
#include <cmath>
#include <numbers>

#include "commands/commands.hpp"
#include "commands/json.hpp"

namespace cli {
namespace {

constexpr double kFewestDecimals = 2, kMostDecimals = 6;

// The last digit is finer than the error.
int decimals_of(const nqueens::Approximation& estimate) {
  const double relative_error = estimate.log10_error * std::numbers::ln10;
  return static_cast<int>(std::clamp(std::ceil(-std::log10(relative_error)), kFewestDecimals, kMostDecimals));
}

// "2.35e+17". The number itself may be too large for a double.
std::string scientific(double log10, int decimals) {
  double exponent = std::floor(log10), mantissa = rounded(std::pow(10, log10 - exponent), decimals);
  if (mantissa >= 10) {
    mantissa /= 10;
    exponent += 1;
  }
  return fmt::format("{:.{}f}e{:+.0f}", mantissa, decimals, exponent);
}

std::string estimate_as_text(const nqueens::Approximation& estimate) {
  if (estimate.status == NQ_NONE) return "none: it is proved that there is no solution";
  if (estimate.found == 0) return "unknown: met no solution, or too few for an estimate; there may be some";
  const int decimals = decimals_of(estimate);
  return fmt::format("about {} (95% interval: {} to {})", scientific(estimate.log10, decimals),
                     scientific(estimate.log10_low, decimals), scientific(estimate.log10_high, decimals));
}

Json estimate_as_json(const Session& session, uint32_t n, const nqueens::Approximation& estimate) {
  const auto if_found = [&](const Json& value) { return estimate.found != 0 ? value : Json(); };
  const char* const outcome = estimate.status == NQ_NONE ? "none" : estimate.found != 0 ? "estimated" : "unknown";
  return {{"n", n},
          {"approximate", true},
          {"outcome", outcome},
          {"estimate", estimate.found != 0 ? Json(scientific(estimate.log10, decimals_of(estimate))) : Json()},
          {"log10", if_found(estimate.log10)},
          {"log10_error", if_found(estimate.log10_error)},
          {"log10_low", if_found(estimate.log10_low)},
          {"log10_high", if_found(estimate.log10_high)},
          {"seconds", rounded(session.seconds(), 6)}};
}

}  // namespace

int run_approx_count(Session& session) {
  const Arguments& arguments = session.arguments();
  if (arguments.last_n > NQ_MAX_APPROX_N) refuse("count --approx takes N up to {}", int{NQ_MAX_APPROX_N});
  int status = kDone;
  for_each_size(session, [&](const Problem& problem) {
    session.choose_seed();
    Options options = session.options();
    options.unique = arguments.unique;
    const nqueens::Approximation estimate = nqueens::approx_count(problem, arguments.relative_error, options);
    if (arguments.format == "json") {
      print_json(estimate_as_json(session, problem.size(), estimate));
    } else {
      print_line((arguments.is_range ? decimal(problem.size()) + ' ' : "") + estimate_as_text(estimate));
    }
    if (estimate.status == NQ_GAVE_UP) status = kUnfinished;
    exit_if_stopped(estimate.status, "the error asked for was not reached");
  });
  return status;
}

}  // namespace cli
