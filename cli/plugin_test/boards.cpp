#include "plugin_test/boards.hpp"

#include <algorithm>
#include <random>

namespace cli::plugin_test {
namespace {

constexpr uint32_t kLargestSweptN = 7;   // up to here each square is blocked, and given a queen, in turn
constexpr uint32_t kRandomBoards = 24;   // for each small n
constexpr uint32_t kLargestEmptyN = 72;  // past the masks by more than the period of any construction
constexpr uint32_t kOpenRows = 7;        // of a large board

// On both sides of the word sizes that a solver may keep a row in, and of the change from masks to lists.
constexpr uint32_t kLargeSizes[] = {12, 16, 17, 31, 32, 33, 63, 64, 65, 100};

void extend(const std::vector<Columns>& open, Columns& placed, std::vector<Columns>& solutions) {
  const auto row = static_cast<uint32_t>(placed.size());
  if (row == open.size()) return solutions.push_back(placed);
  for (const uint32_t column : open[row]) {
    bool safe = true;
    for (uint32_t above = 0; safe && above < row; ++above) {
      safe = !attack_each_other({above, placed[above]}, {row, column});
    }
    if (!safe) continue;
    placed.push_back(column);
    extend(open, placed, solutions);
    placed.pop_back();
  }
}

std::vector<Columns> open_columns(const TestBoard& board) {
  std::vector<Columns> open(board.n);
  for (uint32_t row = 0; row < board.n; ++row) {
    for (uint32_t column = 0; column < board.n; ++column) {
      if (board.allows({row, column})) open[row].push_back(column);
    }
  }
  return open;
}

// The classic construction for n >= 4: the odd columns, then the even ones, mended where n % 6 is 2 or 3.
Columns staircase(uint32_t n) {
  Columns odd;
  Columns even;
  for (uint32_t column = 0; column < n; ++column) (column % 2 == 1 ? odd : even).push_back(column);
  if (n % 6 == 2) {
    std::swap(even[0], even[1]);
    std::rotate(even.begin() + 2, even.begin() + 3, even.end());
  } else if (n % 6 == 3) {
    std::rotate(odd.begin(), odd.begin() + 1, odd.end());
    std::rotate(even.begin(), even.begin() + 2, even.end());
  }
  odd.insert(odd.end(), even.begin(), even.end());
  return odd;
}

void add_small_boards(uint32_t n, std::vector<TestBoard>& boards) {
  boards.push_back({n});
  for (uint32_t square = 0; n <= kLargestSweptN && square < n * n; ++square) {
    boards.push_back({n, {}, {{square / n, square % n}}});
    boards.push_back({n, {{square / n, square % n}}});
  }
  std::mt19937 random(n);
  const auto any_square = [&] { return Square{random() % n, random() % n}; };
  for (uint32_t i = 0; i < kRandomBoards; ++i) {
    TestBoard board{n};
    for (uint32_t blocks = 0; blocks < 1 + i * n / 12; ++blocks) board.blocked.insert(any_square());
    for (uint32_t queens = 0; queens < i % 3; ++queens) board.queens.insert(any_square());
    boards.push_back(board);
  }
}

// Only the last rows are open, so that a solver which never looks ahead is still quick.
void add_large_boards(uint32_t n, std::vector<TestBoard>& boards) {
  const Columns solution = staircase(n);
  TestBoard board{n};
  for (uint32_t row = 0; row < n - kOpenRows; ++row) board.queens.insert({row, solution[row]});
  boards.push_back(board);
  board.blocked.insert({n - 1, solution.back()});
  boards.push_back(board);
}

}  // namespace

bool attack_each_other(Square a, Square b) {
  return a != b && (a.first == b.first || a.second == b.second || a.first + a.second == b.first + b.second ||
                    a.first + b.second == b.first + a.second);
}

bool TestBoard::allows(Square square) const {
  return !blocked.contains(square) &&
         std::ranges::none_of(queens, [&](Square queen) { return attack_each_other(queen, square); });
}

bool TestBoard::reaches_solvers() const { return std::ranges::none_of(open_columns(*this), &Columns::empty); }

std::vector<Columns> TestBoard::solutions() const {
  std::vector<Columns> all;
  Columns placed;
  extend(open_columns(*this), placed, all);
  return all;
}

std::string TestBoard::arguments() const {
  std::string text = std::to_string(n);
  for (const auto& [row, column] : queens) text += " --queen " + std::to_string(row) + ',' + std::to_string(column);
  for (const auto& [row, column] : blocked) text += " --block " + std::to_string(row) + ',' + std::to_string(column);
  return text;
}

std::vector<TestBoard> test_boards(uint32_t max_n) {
  std::vector<TestBoard> boards;
  for (uint32_t n = 1; n <= std::min(max_n, kLargestSmallN); ++n) add_small_boards(n, boards);
  for (const uint32_t n : kLargeSizes) {
    if (n <= max_n) add_large_boards(n, boards);
  }
  std::erase_if(boards, [](const TestBoard& board) { return !board.reaches_solvers(); });
  return boards;
}

std::vector<TestBoard> large_empty_boards(uint32_t max_n) {
  std::vector<TestBoard> boards;
  for (uint32_t n = kLargestSmallN + 1; n <= std::min(max_n, kLargestEmptyN); ++n) boards.push_back({n});
  return boards;
}

}  // namespace cli::plugin_test
