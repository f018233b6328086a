// The truth that the library is held to: published values, and a plain search that shares no code with it.
#pragma once

#include <nqueens/nqueens.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <ostream>
#include <random>
#include <vector>

namespace test {

using Solution = std::vector<uint32_t>;
using Solutions = std::vector<Solution>;

// Indexed by n. OEIS A000170, A002562, A032522 and A033148.
constexpr std::array<uint64_t, 17> kTotals{0,   1,   0,    0,     2,     10,     4,       40,      92,
                                           352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512};
constexpr std::array<uint64_t, 15> kClasses{0, 1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752};
constexpr std::array<uint64_t, 21> kHalfTurn{0,  1,  0,   0,   2,    2,    4,    8,     4,     16,    12,
                                             48, 80, 136, 420, 1240, 3000, 8152, 18104, 44184, 144620};
constexpr std::array<uint64_t, 21> kQuarterTurn{0, 1, 0, 0, 2, 2, 0, 0, 0, 0, 0, 0, 8, 8, 0, 0, 64, 128, 0, 0, 480};

struct Puzzle {
  uint32_t n = 0;
  std::vector<nq_square> queens = {};
  std::vector<nq_square> blocked = {};
};

inline std::ostream& operator<<(std::ostream& out, const Puzzle& puzzle) {
  out << "n = " << puzzle.n;
  for (const nq_square square : puzzle.queens) out << " --queen " << square.row << ',' << square.column;
  for (const nq_square square : puzzle.blocked) out << " --block " << square.row << ',' << square.column;
  return out;
}

/// The columns and diagonals that queens have taken.
class Lines {
 public:
  explicit Lines(size_t n) : n_(n), taken_(5 * n) {}

  bool free(size_t row, size_t column) const {
    return (taken_[column] | taken_[n_ + row + column] | taken_[4 * n_ + column - row]) == 0;
  }
  void mark(size_t row, size_t column, uint8_t taken) {
    taken_[column] = taken_[n_ + row + column] = taken_[4 * n_ + column - row] = taken;
  }

 private:
  size_t n_;
  std::vector<uint8_t> taken_;
};

inline bool solves(const Puzzle& puzzle, const Solution& board) {
  if (board.size() != puzzle.n) return false;
  Lines lines(puzzle.n);
  for (uint32_t row = 0; row < puzzle.n; ++row) {
    if (board[row] >= puzzle.n || !lines.free(row, board[row])) return false;
    lines.mark(row, board[row], 1);
  }
  const auto occupied = [&](nq_square square) { return board[square.row] == square.column; };
  return std::all_of(puzzle.queens.begin(), puzzle.queens.end(), occupied) &&
         std::none_of(puzzle.blocked.begin(), puzzle.blocked.end(), occupied);
}

/// Every solution in order. The given queens go on first, and the rest is backtracking.
inline Solutions brute_force(const Puzzle& puzzle) {
  const uint32_t n = puzzle.n;
  Solution board(n, n);
  Lines lines(n);
  for (const nq_square queen : puzzle.queens) {
    board[queen.row] = queen.column;
    lines.mark(queen.row, queen.column, 1);
  }
  std::vector<bool> blocked(size_t{n} * n);
  for (const nq_square square : puzzle.blocked) blocked[size_t{square.row} * n + square.column] = true;

  Solutions all;
  const auto fill = [&](const auto& next, uint32_t row) -> void {
    while (row < n && board[row] != n) ++row;
    if (row == n) {
      if (solves(puzzle, board)) all.push_back(board);
      return;
    }
    for (uint32_t column = 0; column < n; ++column) {
      if (!lines.free(row, column) || blocked[size_t{row} * n + column]) continue;
      board[row] = column;
      lines.mark(row, column, 1);
      next(next, row + 1);
      lines.mark(row, column, 0);
    }
    board[row] = n;
  };
  fill(fill, 0);
  return all;
}

/// The least of a board's 8 turns and reflections.
inline Solution least_image(Solution board) {
  Solution least = board;
  for (int step = 0; step < 8; ++step) {
    Solution image(board.rbegin(), board.rend());
    if (step % 2 == 0) {
      for (uint32_t row = 0; row < board.size(); ++row) image[board[row]] = row;
    }
    board = image;
    least = std::min(least, board);
  }
  return least;
}

inline Solutions slice(const Solutions& all, size_t first, size_t count = SIZE_MAX) {
  first = std::min(first, all.size());
  return {all.data() + first, all.data() + first + std::min(count, all.size() - first)};
}

inline Solutions later_than(const Solutions& all, const Solution& board) {
  return {std::upper_bound(all.begin(), all.end(), board), all.end()};
}

/// Seeded boards, the same with every standard library.
class Dice {
 public:
  explicit Dice(uint32_t seed) : random_(seed) {}

  uint32_t below(size_t bound) { return static_cast<uint32_t>(random_() % bound); }
  bool one_in(uint32_t chances) { return below(chances) == 0; }
  nq_square square(uint32_t n) { return {below(n), below(n)}; }

  Solution permutation(uint32_t n) {
    Solution order(n);
    std::iota(order.begin(), order.end(), 0);
    for (uint32_t i = 1; i < n; ++i) std::swap(order[i], order[below(i + 1)]);
    return order;
  }

  /// Some queens and blocked squares. A third of the boards have a symmetry, which solvers like to use.
  Puzzle puzzle(uint32_t n) {
    Puzzle made{n};
    const uint32_t symmetry = below(12);
    for (uint32_t left = below(2 * n + 1); left > 0; --left) {
      const nq_square at = square(n);
      made.blocked.push_back(at);
      if (symmetry == 0) made.blocked.push_back({at.row, n - 1 - at.column});
      if (symmetry == 1) made.blocked.push_back({n - 1 - at.row, at.column});
      if (symmetry == 2) made.blocked.push_back({n - 1 - at.row, n - 1 - at.column});
      if (symmetry == 3) made.blocked.push_back({at.column, at.row});
    }
    for (uint32_t left = symmetry < 8 ? 0 : 1 + below(2); left > 0; --left) made.queens.push_back(square(n));
    return made;
  }

  /// A solution for n >= 8, by placing queens at random until all fit.
  Solution solution(uint32_t n) {
    for (;;) {
      Solution board = permutation(n);
      Lines lines(n);
      uint32_t row = 0;
      for (uint32_t misses = 0; row < n && misses < 4 * (n - row); ++misses) {
        std::swap(board[row], board[row + below(n - row)]);
        if (!lines.free(row, board[row])) continue;
        lines.mark(row, board[row], 1);
        ++row;
        misses = 0;
      }
      if (row == n) return board;
    }
  }

  /// A solution with `missing` of its queens taken off.
  Puzzle nearly_solved(uint32_t n, uint32_t missing) {
    const Solution board = solution(n);
    const Solution rows = permutation(n);
    Puzzle made{n};
    for (uint32_t i = missing; i < n; ++i) made.queens.push_back({rows[i], board[rows[i]]});
    return made;
  }

  /// A solvable board with at most `open` squares left in each row, and a given queen in all but `free_rows` rows.
  Puzzle sparse(uint32_t n, uint32_t open, uint32_t free_rows) {
    const Solution board = solution(n);
    const Solution turn = permutation(n);
    Puzzle made{n};
    for (uint32_t row = 0; row < n; ++row) {
      if (turn[row] >= free_rows) made.queens.push_back({row, board[row]});
      const Solution columns = permutation(n);
      for (uint32_t i = open - 1; i < n; ++i) {
        if (columns[i] != board[row]) made.blocked.push_back({row, columns[i]});
      }
    }
    return made;
  }

 private:
  std::mt19937 random_;
};

}  // namespace test
