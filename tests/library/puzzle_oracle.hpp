// What inspect, hint and generate are held to: the rules, a search and the steps of a person, each
// written straight from its definition, and sharing no code with the library.
#pragma once

#include <bit>
#include <nqueens/nqueens.hpp>
#include <set>

#include "client.hpp"

namespace oracle {

/// A square as row * n + column.
using Cells = std::set<int>;

inline const nqueens::Context& context() {
  static const nqueens::Context shared;
  return shared;
}

struct Board {
  explicit Board(const nqueens::Problem& problem, const nqueens::Play& play = {})
      : n(static_cast<int>(problem.size())), rules(problem.rules()), regions(problem.regions()) {
    for (const auto& squares : {problem.queens(), play.queens}) queens.merge(cells_of(squares));
    for (const auto& squares : {problem.blocked(), play.marks}) closed.merge(cells_of(squares));
  }

  Cells cells_of(const std::vector<nq_square>& squares) const {
    Cells cells;
    for (const nq_square square : squares) cells.insert(static_cast<int>(square.row * n + square.column));
    return cells;
  }

  bool attacks(int a, int b) const {
    const int down = std::abs(a / n - b / n), across = std::abs(a % n - b % n);
    if (down == 0 || across == 0 || (!regions.empty() && regions[a] == regions[b])) return true;
    if (rules == NQ_RULES_TOUCH) return down == 1 && across == 1;
    return down == across || (rules == NQ_RULES_TORUS && down + across == n) ||
           (rules == NQ_RULES_SUPER && down * across == 2);
  }

  std::vector<Cells> solutions() const {
    std::vector<Cells> all;
    std::vector<int> placed;
    const auto fill = [&](const auto& next, int row) -> void {
      if (row == n) return void(all.emplace_back(placed.begin(), placed.end()));
      for (int cell = row * n; cell < (row + 1) * n; ++cell) {
        const auto forbids = [&](int other) { return other != cell && attacks(cell, other); };
        if (std::ranges::any_of(placed, forbids) || std::ranges::any_of(queens, forbids) || closed.contains(cell))
          continue;
        placed.push_back(cell);
        next(next, row + 1);
        placed.pop_back();
      }
    };
    fill(fill, 0);
    return all;
  }

  /// Kind 0 is the row, 1 the column and 2 the region.
  int unit_of(int cell, int kind) const { return kind == 0 ? cell / n : kind == 1 ? cell % n : int(regions[cell]); }

  std::vector<int> open_cells() const {
    std::vector<int> open;
    for (int cell = 0; cell < n * n; ++cell) {
      const auto attacked_by = [&](int queen) { return attacks(cell, queen); };
      if (!closed.contains(cell) && std::ranges::none_of(queens, attacked_by)) open.push_back(cell);
    }
    return open;
  }

  /// The open cells of each row, column and region that has no queen.
  std::vector<std::vector<int>> choices() const {
    std::vector<std::vector<int>> all;
    const std::vector<int> open = open_cells();
    for (int kind = 0; kind < (regions.empty() ? 2 : 3); ++kind) {
      for (int unit = 0; unit < n; ++unit) {
        const auto inside = [&](int cell) { return unit_of(cell, kind) == unit; };
        if (std::ranges::none_of(queens, inside)) std::ranges::copy_if(open, back_inserter(all.emplace_back()), inside);
      }
    }
    return all;
  }

  Cells last_squares() const {
    Cells cells;
    for (const auto& choice : choices()) {
      if (choice.size() == 1) cells.insert(choice.front());
    }
    return cells;
  }

  /// The cells on which a queen, and if `with_easy_steps` those that it forces, leave a unit with none.
  Cells failing_cells(bool with_easy_steps) const {
    Cells cells;
    for (const int cell : open_cells()) {
      Board supposed = *this;
      for (Cells next{cell}; !next.empty(); next = with_easy_steps ? supposed.last_squares() : Cells()) {
        supposed.queens.insert(*next.begin());
        if (std::ranges::none_of(supposed.choices(), &std::vector<int>::empty)) continue;
        cells.insert(cell);
        break;
      }
    }
    return cells;
  }

  /// The cells that some k regions within k lines close. It tries every set of regions.
  Cells cells_beside_groups() const {
    Cells cells;
    const std::vector<int> open = open_cells();
    unsigned waiting = 0;
    for (const int cell : open) waiting |= regions.empty() ? 0 : 1U << regions[cell];
    for (unsigned group = waiting; group != 0; group = (group - 1) & waiting) {
      for (const int kind : {0, 1}) {
        unsigned lines = 0;
        for (const int cell : open) lines |= (group >> regions[cell] & 1) << unit_of(cell, kind);
        if (std::popcount(lines) != std::popcount(group)) continue;
        for (const int cell : open) {
          if ((lines >> unit_of(cell, kind) & 1) > (group >> regions[cell] & 1)) cells.insert(cell);
        }
      }
    }
    return cells;
  }

  /// The difficulty of the easiest step that applies, or 0; and all cells that such steps decide.
  std::pair<uint32_t, Cells> easiest_steps() const {
    if (Cells cells = last_squares(); !cells.empty()) return {NQ_EASY, cells};
    if (Cells cells = failing_cells(false); !cells.empty()) return {NQ_MEDIUM, cells};
    Cells cells = failing_cells(true);
    cells.merge(cells_beside_groups());
    return {cells.empty() ? 0 : NQ_HARD, cells};
  }

  /// The hardest step on the way to the solution, or 0 if the steps do not get there.
  uint32_t hardest_step() const {
    uint32_t hardest = 0;
    for (Board board = *this; std::ssize(board.queens) < n;) {
      auto [difficulty, cells] = board.easiest_steps();
      if (difficulty == 0) return 0;
      (difficulty == NQ_EASY ? board.queens : board.closed).merge(cells);
      hardest = std::max(hardest, difficulty);
    }
    return hardest;
  }

  int n;
  uint32_t rules;
  std::vector<uint32_t> regions;
  Cells queens, closed;
};

struct Game {
  nqueens::Problem puzzle;
  nqueens::Play play;
};

/// Any rules, with or without regions, clues and moves. Most have few solutions, and many have none.
inline Game random_game(test::Dice& dice) {
  const uint32_t rules = dice.below(4);
  const uint32_t n = rules == NQ_RULES_SUPER ? 10 : rules == NQ_RULES_TORUS ? 5 + dice.below(3) : 4 + dice.below(4);
  Game game{context().problem(n), {}};
  game.puzzle.set_rules(rules);
  if (rules == NQ_RULES_TOUCH ? !dice.one_in(4) : dice.one_in(4)) {
    // Each square takes the label of the one to its left, of the one above, or any; each label has a square.
    std::vector<uint32_t> labels(n * n);
    for (uint32_t cell = 0; cell < n * n; ++cell) {
      labels[cell] = cell < n || dice.one_in(3) ? dice.below(n) : labels[cell - (dice.one_in(2) ? 1 : n)];
    }
    for (uint32_t row = 0; row < n; ++row) labels[row * n + dice.below(n)] = row;
    game.puzzle.set_regions(labels);
  }
  for (uint32_t left = dice.below(n + 2); left > 0; --left) {
    const nq_square square = dice.square(n);
    dice.one_in(20) ? game.puzzle.add_queen(square.row, square.column) : game.puzzle.block(square.row, square.column);
  }
  for (uint32_t left = dice.one_in(2) ? 0 : dice.below(2 * n); left > 0; --left) {
    (dice.one_in(5) ? game.play.queens : game.play.marks).push_back(dice.square(n));
  }
  return game;
}

/// One of the 8 turns and reflections. The regions get other labels.
inline nqueens::Problem image_of(const nqueens::Problem& puzzle, int symmetry) {
  const uint32_t n = puzzle.size();
  const auto moved = [&](nq_square square) {
    for (int turn = 0; turn < symmetry % 4; ++turn) square = {square.column, n - 1 - square.row};
    return symmetry < 4 ? square : nq_square{square.column, square.row};
  };
  nqueens::Problem image = context().problem(n);
  for (const nq_square square : puzzle.queens()) image.add_queen(moved(square).row, moved(square).column);
  for (const nq_square square : puzzle.blocked()) image.block(moved(square).row, moved(square).column);
  const std::vector<uint32_t> regions = puzzle.regions();
  std::vector<uint32_t> labels = regions;
  for (uint32_t cell = 0; cell < regions.size(); ++cell) {
    const nq_square to = moved({cell / n, cell % n});
    labels[to.row * n + to.column] = 1000 - regions[cell];
  }
  image.set_regions(labels).set_rules(puzzle.rules());
  return image;
}

inline nq_rating rating_of(const nqueens::Problem& puzzle, const uint32_t* solution = nullptr) {
  nq_rating rating{};
  rating.size = sizeof rating;
  test::must(nq_rate, puzzle.handle(), solution, nullptr, &rating);
  return rating;
}

inline nqueens::Options seeded(uint64_t seed) {
  nqueens::Options options;
  options.seed = seed;
  return options;
}

inline std::vector<nqueens::Hint> all_hints(const nqueens::Problem& puzzle, const nqueens::Play& play = {}) {
  std::vector<nqueens::Hint> hints;
  nqueens::each_hint(puzzle, play, [&](nqueens::Hint hint) { hints.push_back(std::move(hint)); });
  return hints;
}

}  // namespace oracle
