// count --estimate. The library times a sample of pieces on one thread, and the memory that this
// took is what each thread of the real run will take.
#include <algorithm>
#include <cmath>

#include "commands/commands.hpp"
#include "commands/json.hpp"
#include "platform/process.hpp"

namespace cli {
namespace {

std::string three_digits(double value) {
  return fixed(value, value > 0 ? std::clamp(2 - static_cast<int>(std::floor(std::log10(value))), 0, 12) : 0);
}

}  // namespace

int run_estimate(Session& session) {
  const Arguments& arguments = session.arguments();
  const Problem problem = problem_of(session);

  const double memory_before = platform::peak_megabytes();
  double core_seconds = 0;
  try {
    core_seconds = problem.estimate(session.options_for_shard());
  } catch (const nqueens::Error& error) {
    if (error.status() != NQ_GAVE_UP) throw;
    throw Exit(kUnfinished, fmt::format("gave up: the pieces of solver {} are too long to time at this size",
                                        in_quotes(session.solver_used())));
  }
  const std::string solver = session.solver_used();
  const uint32_t threads = arguments.threads != 0 ? arguments.threads : nqueens::default_threads();
  const double memory_a_thread = platform::peak_megabytes() - memory_before;
  const std::string memory = fixed(std::ceil(memory_before + threads * memory_a_thread), 0);
  const std::string core_hours = three_digits(core_seconds / 3600);

  if (arguments.format == "json") {
    print_json({{"n", problem.size()},
                {"solver", name_or_null(solver)},
                {"core_seconds", std::stod(three_digits(core_seconds))},
                {"core_hours", std::stod(core_hours)},
                {"threads", threads},
                {"memory_mb", std::stoull(memory)}});
  } else {
    const std::string on_threads = " on " + counted(threads, "thread");
    print(table({{"work:", core_hours + " core-hours" + (solver.empty() ? "" : ", with " + solver)},
                 {"time:", duration(core_seconds / threads) + on_threads},
                 {"memory:", memory + " MB" + on_threads}},
                "ll"));
  }
  return kDone;
}

}  // namespace cli
