// Prints the slowest call of inspect and of hint that it can find, in CPU seconds: first on generated
// puzzles up to n = 12, at each step of their solution, then on classic boards up to n = 16.
#include <algorithm>
#include <cstdio>
#include <ctime>
#include <nqueens/nqueens.hpp>
#include <random>

namespace {

struct Slowest {
  double inspect = 0, hint = 0;

  // A call that seems to be the slowest yet is timed again, since it may only have been disturbed.
  template <class Call>
  static double time(double& record, Call call) {
    double least = 1e9;
    for (int run = 0; run < 3 && least > record; ++run) {
      const std::clock_t start = std::clock();
      call();
      least = std::min(least, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    record = std::max(record, least);
    return least;
  }

  double time_both(const nqueens::Problem& puzzle, const nqueens::Play& play) {
    return time(inspect, [&] { nqueens::inspect(puzzle, play); }) + time(hint, [&] { nqueens::hint(puzzle, play); });
  }
};

std::mt19937 chance(1);

nq_square any_square(uint32_t n) { return {static_cast<uint32_t>(chance() % n), static_cast<uint32_t>(chance() % n)}; }

void play_through(const nqueens::Problem& puzzle, Slowest& slowest) {
  nqueens::Play play;
  nqueens::each_hint(puzzle, {}, [&](const nqueens::Hint& hint) {
    slowest.time_both(puzzle, play);
    nqueens::Play astray = play;
    astray.queens.push_back(any_square(puzzle.size()));
    slowest.time_both(puzzle, astray);
    auto& moves = hint.move == NQ_MOVE_PLACE ? play.queens : play.marks;
    moves.insert(moves.end(), hint.decides.begin(), hint.decides.end());
  });
}

// Moves one queen at a time, and keeps the move if the calls got slower.
void climb(const nqueens::Problem& board, uint32_t queens, Slowest& slowest) {
  nqueens::Play play;
  std::generate_n(back_inserter(play.queens), queens, [&] { return any_square(board.size()); });
  double seconds = slowest.time_both(board, play);
  for (uint32_t moves = 0; moves < 40 * queens; ++moves) {
    nqueens::Play next = play;
    next.queens[chance() % queens] = any_square(board.size());
    if (const double taken = slowest.time_both(board, next); taken > seconds) {
      play = next;
      seconds = taken;
    }
  }
}

}  // namespace

int main() try {
  const nqueens::Context context;
  Slowest generated, classic;
  for (uint32_t n = 8; n <= 12; ++n) {
    for (uint32_t kind = NQ_KIND_QUEENS; kind <= NQ_KIND_REGIONS; ++kind) {
      for (uint32_t difficulty = NQ_EASY; difficulty <= NQ_HARD; ++difficulty) {
        const nqueens::Recipe recipe{kind, difficulty, n < 12 ? 5U : 30U};
        for (const auto& made : nqueens::generate(context.problem(n), recipe)) play_through(made.problem, generated);
      }
    }
  }
  for (const uint32_t n : {12, 14, 15, 16, 16, 16}) {
    for (uint32_t queens = 0; queens <= 8; ++queens) climb(context.problem(n), queens, classic);
  }
  std::printf("%g %g %g %g\n", generated.inspect, generated.hint, classic.inspect, classic.hint);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
