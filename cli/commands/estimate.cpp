// count --estimate. The library times a sample of pieces on one thread, and the memory that this
// took is what each thread of the real run will take.
#include <sched.h>
#include <sys/resource.h>

#include <algorithm>
#include <cmath>
#include <fstream>

#include "commands.hpp"

namespace cli {
namespace {

// getrusage is the fallback, because its peak includes that of the process which started this one.
double peak_megabytes() {
  std::ifstream status("/proc/self/status");
  double kilobytes = 0;
  for (std::string word; status >> word;) {
    if (word == "VmHWM:" && status >> kilobytes) return kilobytes / 1024;
  }
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<double>(usage.ru_maxrss) / 1024;
}

uint32_t usable_cpus() {
  cpu_set_t cpus;
  return sched_getaffinity(0, sizeof cpus, &cpus) == 0 ? CPU_COUNT(&cpus) : 1;
}

std::string three_digits(double value) {
  return fixed(value, value > 0 ? std::clamp(2 - static_cast<int>(std::floor(std::log10(value))), 0, 12) : 0);
}

}  // namespace

int run_estimate(Session& session) {
  const Arguments& arguments = session.arguments();
  const std::string solver = counting_solver(session);
  const nq_options options = session.options_for_shard();

  const double memory_before = peak_megabytes();
  double core_seconds = 0;
  if (session.check(nq_count_estimate(session.problem(), &options, &core_seconds, session.error())) == NQ_GAVE_UP) {
    throw Exit(kUnfinished, "gave up: the pieces of solver \"" + solver + "\" are too long to time at this size");
  }
  const uint32_t threads = arguments.threads != 0 ? arguments.threads : usable_cpus();
  const double memory_a_thread = peak_megabytes() - memory_before;
  const std::string memory = fixed(std::ceil(memory_before + threads * memory_a_thread), 0);
  const std::string core_hours = three_digits(core_seconds / 3600);

  if (arguments.format == "json") {
    print("{\"n\":" + decimal(nq_problem_size(session.problem())) + ",\"solver\":" + json_string(solver) +
          ",\"core_seconds\":" + three_digits(core_seconds) + ",\"core_hours\":" + core_hours +
          ",\"threads\":" + decimal(threads) + ",\"memory_mb\":" + memory + "}\n");
  } else {
    const std::string on_threads = " on " + counted(threads, "thread");
    print(table({{"work:", core_hours + " core-hours, with " + solver},
                 {"time:", duration(core_seconds / threads) + on_threads},
                 {"memory:", memory + " MB" + on_threads}},
                "ll"));
  }
  return kDone;
}

}  // namespace cli
