// The yardstick for every speed ratio: the recursive bitmask search that most people write.
// The benchmark builds it with -O3 -march=native, so it has every advantage that a compiler gives.
//   textbook count N    counts, searching half of the first row
//   textbook boards N   builds every board as strings, and prints how many
//   textbook lines N    prints every solution as columns
#include <array>
#include <bit>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

namespace {

int n;
uint32_t all_columns;
std::array<int, 32> queens;

uint64_t count(uint32_t columns, uint32_t left, uint32_t right) {
  if (columns == all_columns) return 1;
  uint64_t total = 0;
  for (uint32_t open = all_columns & ~(columns | left | right); open != 0; open &= open - 1) {
    const uint32_t queen = open & -open;
    total += count(columns | queen, (left | queen) << 1, (right | queen) >> 1);
  }
  return total;
}

template <class Visit>
void search(int row, uint32_t columns, uint32_t left, uint32_t right, const Visit& visit) {
  if (row == n) return visit();
  for (uint32_t open = all_columns & ~(columns | left | right); open != 0; open &= open - 1) {
    const uint32_t queen = open & -open;
    queens[row] = std::countr_zero(queen);
    search(row + 1, columns | queen, (left | queen) << 1, (right | queen) >> 1, visit);
  }
}

uint64_t count_with_mirror() {
  uint64_t total = 0;
  for (int column = 0; column <= n - 1 - column; ++column) {
    const uint32_t queen = 1U << column;
    total += count(queen, queen << 1, queen >> 1) * (column < n - 1 - column ? 2 : 1);
  }
  return total;
}

size_t build_boards() {
  std::vector<std::vector<std::string>> boards;
  search(0, 0, 0, 0, [&] {
    boards.emplace_back(n, std::string(n, '.'));
    for (int row = 0; row < n; ++row) boards.back()[row][queens[row]] = 'Q';
  });
  return boards.size();
}

void print_lines() {
  search(0, 0, 0, 0, [] {
    std::array<char, 96> line;
    size_t length = 0;
    for (int row = 0; row < n; ++row) {
      if (queens[row] >= 10) line[length++] = static_cast<char>('0' + queens[row] / 10);
      line[length++] = static_cast<char>('0' + queens[row] % 10);
      line[length++] = row == n - 1 ? '\n' : ' ';
    }
    std::fwrite(line.data(), 1, length, stdout);
  });
}

}  // namespace

int main(int argc, char** argv) {
  n = argc == 3 ? std::atoi(argv[2]) : 0;
  if (n < 1 || n > 31) {
    std::fputs("usage: textbook count|boards|lines N\n", stderr);
    return 2;
  }
  all_columns = (1U << n) - 1;
  const std::string job = argv[1];
  if (job == "lines") {
    print_lines();
  } else {
    std::puts(std::to_string(job == "count" ? count_with_mirror() : build_boards()).c_str());
  }
}
