// Times `auto` against every solver, inside one process, on jobs that are drawn from a seed. Each line that it prints
// has a job, the time of auto over that of the best solver, and a remark, with tabs between them.
//
//   choice SEED JOBS
#include <cstdio>
#include <ctime>
#include <functional>

#define NQUEENS_SANITIZED 0
#define NQUEENS_TEST_PLUGINS ""
#include "../library/client.hpp"

using namespace test;

namespace {

constexpr double kInstant = 1e-3;  // seconds; anything quicker counts as this
constexpr double kPatience = 1;    // for auto; a job that no solver does in a quarter of this is left out

struct Job {
  std::string name;
  Puzzle puzzle;
  uint32_t rules = NQ_RULES_QUEENS;
  std::function<nq_status(const Problem&, const Options&)> ask = {};
};

struct Timing {
  double seconds;
  bool finished;
  std::string solver;
};

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

// The least CPU time of up to three runs.
Timing timed(const Job& job, const Problem& problem, const char* solver, double patience) {
  std::array<char, NQ_NAME_SIZE> used{};
  double started = 0, least = patience;
  auto impatient = [&](double) { return cpu_seconds() - started > patience ? 1 : 0; };
  const Options options =
      by(solver).on_threads(1).seeded(1).watched_by(impatient).with(&nq_options::solver_used, used.data());
  for (int run = 0; run < 3 && (run == 0 || least < 0.01); ++run) {
    started = cpu_seconds();
    const nq_status status = job.ask(problem, options);
    if (status != NQ_OK && status != NQ_NONE) return {patience, false, used.data()};
    least = std::min(least, cpu_seconds() - started);
  }
  return {std::max(least, kInstant), true, used.data()};
}

bool compare_solvers(const Job& job) {
  const Problem problem(job.puzzle);
  must(nq_problem_set_rules, problem.raw(), job.rules);
  const Timing automatic = timed(job, problem, "auto", kPatience);
  Timing best = automatic;
  for (const SolverInfo& solver : bundled().solvers()) {
    const bool slower_than_bitmask = (solver.abilities & NQ_CAN_TRACE) != 0 && solver.name != "bitmask";
    if (best.seconds == kInstant || solver.name == automatic.solver || slower_than_bitmask) continue;
    const Timing own = timed(job, problem, solver.name.c_str(), std::min(best.seconds, kPatience / 4));
    if (own.finished && own.seconds < 0.99 * std::min(best.seconds, kPatience / 4)) best = own;
  }
  if (!best.finished) return false;
  std::printf("%s\t%.2f\t%s: %.1f ms; %s: %.1f ms\n", job.name.c_str(), automatic.seconds / best.seconds,
              automatic.solver.c_str(), 1e3 * automatic.seconds, best.solver.c_str(), 1e3 * best.seconds);
  std::fflush(stdout);
  return true;
}

/// Draws boards that mostly take from one to some hundred milliseconds.
class JobDice {
 public:
  explicit JobDice(uint32_t seed) : dice_(seed) {}

  Job next() {
    switch (dice_.below(10)) {
      case 0:
        return to_find(dice_.one_in(2) ? blocked(between(40, 200), between(30, 100)) : given(between(40, 600), 39));
      case 1: return to_list(blocked(between(18, 30), between(60, 100)), 100);
      case 2:
      case 3: return to_list(plain_board(), 0);
      case 4:
      case 5: return to_count(board_of_other_rules());
      default: return to_count(plain_board());
    }
  }

 private:
  uint32_t between(uint32_t least, uint32_t most) { return least + dice_.below(most - least + 1); }

  Job blocked(uint32_t n, uint32_t percent_open) {
    Job job{"n = " + std::to_string(n) + ", " + std::to_string(percent_open) + "% open", {n}};
    for (uint32_t square = 0; square < n * n; ++square) {
      if (dice_.below(100) >= percent_open) job.puzzle.blocked.push_back({square / n, square % n});
    }
    return job;
  }

  Job given(uint32_t n, uint32_t rows) {
    return {"n = " + std::to_string(n) + ", " + std::to_string(rows) + " open rows", dice_.nearly_solved(n, rows)};
  }

  Job plain_board() {
    if (dice_.one_in(4)) return blocked(between(12, 15), between(96, 100));
    const uint32_t n = between(15, 40);
    if (dice_.one_in(2)) return given(n, between(12, 13 + n / 7));
    return blocked(n, (4 + 80 / n) * between(85, 125) / n);
  }

  Job board_of_other_rules() {
    const uint32_t rules = between(NQ_RULES_TORUS, NQ_RULES_TOUCH);
    const uint32_t n = rules == NQ_RULES_TORUS ? 6 * between(2, 4) + 1 : between(13, 24);
    const uint32_t open_in_row = rules == NQ_RULES_TOUCH ? between(3, 5) : between(8, 13);
    Job job = blocked(n, std::min(100U, 100 * open_in_row / n));
    job.name += std::string(", ") + std::array{"queens", "torus", "super", "touch"}[rules];
    job.rules = rules;
    return job;
  }

  static Job to_count(Job job) {
    job.name = "count, " + job.name;
    job.ask = [](const Problem& problem, const Options& options) {
      nq_u128 total{};
      return nq_count(problem, options, &total, nullptr);
    };
    return job;
  }

  static Job to_list(Job job, uint64_t limit) {
    job.name = (limit != 0 ? "solve " + std::to_string(limit) + ", " : "solve, ") + job.name;
    job.ask = [limit](const Problem& problem, const Options& options) {
      return nq_each(problem, options.limited(limit), ignore_solution, nullptr, nullptr);
    };
    return job;
  }

  static Job to_find(Job job) {
    job.name = "find, " + job.name;
    job.ask = [](const Problem& problem, const Options& options) { return problem.find(options).status; };
    return job;
  }

  Dice dice_;
};

}  // namespace

int main(int count, char** words) try {
  if (count != 3) throw std::runtime_error("usage: choice SEED JOBS");
  JobDice dice(static_cast<uint32_t>(std::stoul(words[1])));
  for (int left = std::stoi(words[2]); left > 0;) left -= compare_solvers(dice.next()) ? 1 : 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
