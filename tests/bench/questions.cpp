// Times calls inside one process, where starting a program would hide them. Each line that it prints has
// a name, a ratio and a remark, with tabs between them.
//
// Boards with 5 open rows: the time at n = 20,000 over that at n = 2,000
#include <cstdio>
#include <ctime>
#include <functional>

#define NQUEENS_SANITIZED 0
#define NQUEENS_TEST_PLUGINS ""
#include "../library/client.hpp"

using namespace test;

namespace {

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

}  // namespace

int main() try { growth(); } catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
