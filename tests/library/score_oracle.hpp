// The score and the difficulty, written straight from the formula in docs/puzzles.md.
#pragma once

#include <cmath>
#include <map>

#include "puzzle_oracle.hpp"

namespace oracle {

/// The squares that each move of one round decides.
using Moves = std::vector<Cells>;

inline Moves one_move_each(const Cells& cells) {
  Moves moves;
  for (const int cell : cells) moves.push_back({cell});
  return moves;
}

/// By k: all sets of k regions within k lines, and of k lines within k regions, that close a square.
inline std::map<int, Moves> groups_by_size(const Board& board) {
  std::map<int, Moves> groups;
  if (board.regions.empty()) return groups;
  const std::vector<int> open = board.open_cells();
  for (const auto& [inner, outer] : {std::pair{2, 0}, {2, 1}, {0, 2}, {1, 2}}) {
    unsigned waiting = 0;
    for (const int cell : open) waiting |= 1U << board.unit_of(cell, inner);
    for (unsigned group = waiting; group != 0; group = (group - 1) & waiting) {
      unsigned holders = 0;
      for (const int cell : open) holders |= (group >> board.unit_of(cell, inner) & 1) << board.unit_of(cell, outer);
      if (std::popcount(holders) != std::popcount(group)) continue;
      Cells closed;
      for (const int cell : open) {
        if ((holders >> board.unit_of(cell, outer) & 1) > (group >> board.unit_of(cell, inner) & 1))
          closed.insert(cell);
      }
      if (!closed.empty()) groups[std::popcount(group)].push_back(closed);
    }
  }
  return groups;
}

inline Moves units_left_with_none(const Board& board) {
  Moves moves;
  const std::vector<int> open = board.open_cells();
  for (const std::vector<int>& unit : board.choices()) {
    Cells closed;
    for (const int cell : open) {
      if (std::ranges::all_of(unit, [&](int other) { return other != cell && board.attacks(cell, other); })) {
        closed.insert(cell);
      }
    }
    if (!closed.empty()) moves.push_back(closed);
  }
  return moves;
}

/// By the number of waves of forced queens after which they fail.
inline std::map<int, Cells> suppositions_by_waves(const Board& board) {
  std::map<int, Cells> failing;
  for (const int cell : board.open_cells()) {
    Board supposed = board;
    Cells wave{cell};
    for (int waves = 0; !wave.empty(); ++waves, wave = supposed.last_squares()) {
      for (const int queen : wave) {
        const auto attacks = [&](int other) { return board.attacks(queen, other); };
        if (std::ranges::none_of(supposed.queens, attacks)) supposed.queens.insert(queen);
      }
      if (std::ranges::none_of(supposed.choices(), &std::vector<int>::empty)) continue;
      failing[waves].insert(cell);
      break;
    }
  }
  return failing;
}

/// The weight and the moves of the next round. There are none if the steps are stuck.
inline std::pair<int, Moves> next_round(const Board& board) {
  if (const Cells cells = board.last_squares(); !cells.empty()) return {1, one_move_each(cells)};
  const std::map<int, Moves> groups = groups_by_size(board);
  if (groups.contains(1)) return {3, groups.at(1)};
  if (Moves moves = units_left_with_none(board); !moves.empty()) return {5, moves};
  if (!groups.empty()) return {6 * groups.begin()->first, groups.begin()->second};
  const std::map<int, Cells> failing = suppositions_by_waves(board);
  if (failing.empty()) return {};
  return {10 + 5 * failing.begin()->first, one_move_each(failing.begin()->second)};
}

/// For a board that has a solution. 0 if the steps do not reach it.
inline uint32_t score_of(Board board) {
  double total = 0;
  while (std::ssize(board.queens) < board.n) {
    auto [weight, moves] = next_round(board);
    if (moves.empty()) return 0;
    for (size_t found = 0; found < moves.size(); ++found) {
      total += weight / static_cast<double>(moves.size() - found);
      (weight == 1 ? board.queens : board.closed).merge(moves[found]);
    }
  }
  return static_cast<uint32_t>(std::ceil(total - 1e-9));
}

inline uint32_t difficulty_of(const Board& board) {
  if (board.regions.empty()) return board.hardest_step();
  const size_t score = score_of(board), to_place = board.n - board.queens.size();
  return score == 0 ? 0 : score <= 3 * to_place ? NQ_EASY : score <= 6 * to_place ? NQ_MEDIUM : NQ_HARD;
}

}  // namespace oracle
