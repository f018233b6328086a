// Counts region puzzles in one process. Each line of the input is a level's number, its count, and its rows
// joined by '/'. It prints the seconds of the quickest of some rounds, with the making of each problem.
#include <algorithm>
#include <chrono>
#include <iostream>
#include <nqueens/nqueens.hpp>

namespace {

struct Level {
  uint64_t solutions;
  uint32_t n;
  std::vector<uint32_t> labels;
};

std::vector<Level> read_levels() {
  std::vector<Level> levels;
  std::string name, rows;
  for (uint64_t solutions = 0; std::cin >> name >> solutions >> rows;) {
    const auto n = static_cast<uint32_t>(std::erase(rows, '/') + 1);
    levels.push_back({solutions, n, {rows.begin(), rows.end()}});
  }
  return levels;
}

double seconds_for(const std::vector<Level>& levels, const nqueens::Context& context) {
  nqueens::Options options;
  options.threads = 1;
  const auto start = std::chrono::steady_clock::now();
  for (const Level& level : levels) {
    if (context.problem(level.n).set_regions(level.labels).count(options) != level.solutions) {
      throw std::runtime_error("a level has another count than the recorded one");
    }
  }
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace

int main() try {
  const std::vector<Level> levels = read_levels();
  const nqueens::Context context;
  double least = seconds_for(levels, context);
  for (int round = 1; round < 20; ++round) least = std::min(least, seconds_for(levels, context));
  std::cout << least << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
