// The baseline for estimates: 100,000 partial boards grow a row at a time, and are redrawn in proportion to their
// open squares. The product of the mean numbers of open squares is an unbiased estimate of the count.
//
// Usage: plain_population N RUNS [BOARDS]. Prints the logarithm to base 10 of each run's estimate. N is at most 128.
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <vector>

using Wide = unsigned __int128;

int count_of(uint64_t bits) { return std::popcount(bits); }
int count_of(Wide bits) { return count_of(static_cast<uint64_t>(bits)) + count_of(static_cast<uint64_t>(bits >> 64)); }

template <class Mask>
double log10_estimate(int n, size_t size, std::mt19937_64& random) {
  struct Board {
    Mask columns, rising, falling;
  };
  const Mask all = ~Mask{0} >> (8 * sizeof(Mask) - n);
  const auto open = [all](const Board& board) { return all & ~(board.columns | board.rising | board.falling); };
  std::vector<Board> boards(size), next(size);
  double log10 = 0;
  for (int row = 0; row < n; ++row) {
    uint64_t total = 0;
    for (const Board& board : boards) total += count_of(open(board));
    if (total == 0) return -HUGE_VAL;
    log10 += std::log10(static_cast<double>(total) / static_cast<double>(size));

    // Evenly spaced picks among all open squares of all boards.
    const double spacing = static_cast<double>(total) / static_cast<double>(size);
    const double first = std::uniform_real_distribution<double>(0, spacing)(random);
    size_t parent = 0;
    uint64_t passed = 0;
    for (size_t child = 0; child < size; ++child) {
      const uint64_t pick = std::min(static_cast<uint64_t>(first + spacing * static_cast<double>(child)), total - 1);
      while (passed + count_of(open(boards[parent])) <= pick) passed += count_of(open(boards[parent++]));
      const Board& board = boards[parent];
      Mask squares = open(board);
      for (uint64_t skipped = (random() >> 32) * count_of(squares) >> 32; skipped > 0; --skipped)
        squares &= squares - 1;
      const Mask queen = squares & -squares;
      next[child] = {board.columns | queen, (board.rising | queen) >> 1, (board.falling | queen) << 1};
    }
    boards.swap(next);
  }
  return log10;
}

int main(int count, char** words) {
  if (count < 3) return 2;
  const int n = std::atoi(words[1]);
  const size_t size = count > 3 ? std::atoi(words[3]) : 100000;
  std::mt19937_64 random(n);
  for (int runs = std::atoi(words[2]); runs > 0; --runs) {
    std::printf("%.9f\n", n <= 64 ? log10_estimate<uint64_t>(n, size, random) : log10_estimate<Wide>(n, size, random));
  }
}
