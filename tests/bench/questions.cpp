// Times calls inside one process, where starting a program would hide them. Each line that it prints has
// a name, a ratio and a remark, with tabs between them.
//
//   questions growth   boards with 5 open rows: the time at n = 20,000 over that at n = 2,000
//   questions spread   seeded boards and jobs: the time of auto over that of the best solver
#include <cstdio>
#include <ctime>
#include <functional>

#define NQUEENS_SANITIZED 0
#define NQUEENS_TEST_PLUGINS ""
#include "../library/client.hpp"

using namespace test;

namespace {

using Ask = std::function<nq_status(const Problem&, const Options&)>;

// The least CPU time of a few runs, and infinity for a call that gives no answer.
double seconds_of(const std::function<nq_status()>& call) {
  double least = 1e300, spent = 0;
  for (int run = 0; run < 9 && spent < 0.2; ++run) {
    const std::clock_t started = std::clock();
    const nq_status status = call();
    if (status != NQ_OK && status != NQ_NONE) break;
    const double seconds = static_cast<double>(std::clock() - started) / CLOCKS_PER_SEC;
    least = std::min(least, seconds);
    spent += seconds;
  }
  return least;
}

nq_status list(const Problem& problem, const Options& options) {
  return nq_each(problem, options, ignore_solution, nullptr, nullptr);
}

void growth() {
  const std::array names{"rank", "sample", "after"};
  std::vector<double> times;
  for (const uint32_t n : {2000, 20000}) {
    Solution board = Problem(n).find(Options().seeded(1)).board, drawn(n);
    Puzzle puzzle{n};
    for (uint32_t row = 0; row < n; ++row) {
      if (row % (n / 5) != 7) puzzle.queens.push_back({row, board[row]});
    }
    const Problem problem(puzzle);
    const Options options = Options().on_threads(1);
    nq_u128 rank{};
    times.push_back(seconds_of([&] { return nq_rank(problem, options, board.data(), &rank, nullptr); }));
    times.push_back(seconds_of([&] { return nq_sample(problem, options, drawn.data(), 1, nullptr); }));
    times.push_back(seconds_of([&] { return list(problem, options.with(&nq_options::after, board.data())); }));
  }
  for (size_t i = 0; i < names.size(); ++i) {
    const double small = times[i], large = times[i + names.size()];
    std::printf("%s\t%f\t%.2f ms, then %.2f ms\n", names[i], large / small, 1e3 * small, 1e3 * large);
  }
}

void compare_solvers(const std::string& name, const Puzzle& puzzle, const Ask& ask) {
  constexpr double kInstant = 1e-3;  // anything quicker counts as this
  const Problem problem(puzzle);
  const auto time = [&](const char* solver, double patience) {
    const Options options = by(solver).on_threads(1).seeded(1).with(&nq_options::timeout, patience);
    return std::max(kInstant, seconds_of([&] { return ask(problem, options); }));
  };
  const double automatic = time("auto", 30);
  double best = automatic;
  std::string winner = "auto";
  for (const SolverInfo& solver : bundled().solvers()) {
    if (best == kInstant) break;
    if (const double seconds = time(solver.name.c_str(), std::min(30.0, best + 0.01)); seconds < best) {
      best = seconds;
      winner = solver.name;
    }
  }
  std::printf("%s\t%f\t%.1f ms; %s: %.1f ms\n", name.c_str(), automatic / best, 1e3 * automatic, winner.c_str(),
              1e3 * best);
  std::fflush(stdout);
}

void spread() {
  const Ask count = [](const Problem& problem, const Options& options) {
    nq_u128 total{};
    return nq_count(problem, options, &total, nullptr);
  };
  const Ask find = [](const Problem& problem, const Options& options) { return problem.find(options).status; };
  const Ask first = [](const Problem& problem, const Options& options) { return list(problem, options.limited(100)); };

  Dice dice(14);
  const auto blocked = [&](uint32_t n, uint32_t percent_open) {
    Puzzle puzzle{n};
    for (uint32_t square = 0; square < n * n; ++square) {
      if (dice.below(100) >= percent_open) puzzle.blocked.push_back({square / n, square % n});
    }
    return std::pair("n = " + std::to_string(n) + ", " + std::to_string(percent_open) + "% open", puzzle);
  };
  const auto given = [&](uint32_t n, uint32_t open_rows) {
    return std::pair("n = " + std::to_string(n) + ", " + std::to_string(open_rows) + " open rows",
                     dice.nearly_solved(n, open_rows));
  };
  const auto tight = [](uint32_t n, uint32_t open) {
    Puzzle puzzle{n};
    for (uint32_t column = open; column < n; ++column) puzzle.blocked.push_back({n / 2, column});
    return std::pair("n = " + std::to_string(n) + ", a row of " + std::to_string(open), puzzle);
  };

  for (const auto& [name, puzzle] :
       {blocked(10, 100), blocked(14, 100), blocked(14, 70), blocked(15, 90), blocked(15, 55), blocked(16, 70),
        blocked(17, 60),  blocked(17, 50),  blocked(18, 55), blocked(19, 45), blocked(20, 45), blocked(22, 36),
        blocked(26, 30),  blocked(30, 22),  given(18, 14),   given(20, 15),   given(24, 13),   given(24, 16),
        given(28, 17),    given(32, 15),    given(32, 18),   given(40, 16),   given(40, 19),   given(60, 16),
        given(100, 18),   given(1000, 20)}) {
    compare_solvers("count, " + name, puzzle, count);
    compare_solvers("solve, " + name, puzzle, list);
  }
  for (const auto& [name, puzzle] : {blocked(20, 100), blocked(24, 100), blocked(26, 100), blocked(28, 100),
                                     blocked(30, 100), blocked(25, 70), blocked(30, 50), given(32, 24)}) {
    compare_solvers("solve 100, " + name, puzzle, first);
  }
  for (const auto& [name, puzzle] :
       {blocked(20, 100), blocked(60, 100), blocked(60, 50),  blocked(30, 30),  blocked(70, 100), blocked(70, 60),
        blocked(70, 30),  blocked(100, 50), blocked(100, 25), blocked(200, 40), blocked(200, 20), blocked(600, 60),
        blocked(600, 20), blocked(600, 10), given(200, 70),   given(1000, 40),  given(1000, 150), tight(100, 1),
        tight(100, 20),   tight(300, 2),    tight(1000, 0),   tight(1000, 1),   tight(1000, 10)}) {
    compare_solvers("find, " + name, puzzle, find);
  }
}

}  // namespace

int main(int count, char** words) try {
  count > 1 && words[1] == std::string("growth") ? growth() : spread();
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
