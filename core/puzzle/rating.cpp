#include "puzzle/rating.hpp"

#include "puzzle/completing.hpp"
#include "puzzle/scoring.hpp"

namespace nq::puzzle {

void require_puzzle_size(uint32_t n) {
  if (n > kLargestN) throw Failure(NQ_ERROR_LIMIT, "puzzles take n up to {}, not {}", kLargestN, n);
}

nq_rating rate(const Problem& puzzle, Poller& poller) {
  require_puzzle_size(puzzle.n);
  const Layout layout(puzzle.rules());
  Random random(0);
  Completer completer(layout, random, poller);
  const std::optional<Position> start = starting_position(layout, puzzle);
  const std::optional<Position> solution = completer.complete(start);
  nq_rating rating{};
  rating.size = sizeof rating;
  rating.n = puzzle.n;
  if (!start || !solution) return rating;

  // Steps lose no solution. So if they reach one, there is no other to search for.
  const std::optional<Effort> effort = effort_to_solve(*start, kAnyEffort, poller);
  rating.solutions = effort || !completer.complete_otherwise(*start, *solution) ? 1 : 2;
  if (effort) {
    rating.difficulty = difficulty_of(*start, *effort);
    rating.score = effort->score;
  }
  return rating;
}

// The least of the 8 images, with one byte for each square: its region, numbered by first squares, and its clues.
std::string canonical_form(const Problem& puzzle) {
  constexpr uint8_t kQueen = 64, kBlocked = 128;
  const uint32_t n = puzzle.n;
  std::vector<uint8_t> clues(size_t{n} * n);
  for (const Square square : puzzle.queens) clues[square.row * n + square.column] |= kQueen;
  for (const Square square : puzzle.blocked) clues[square.row * n + square.column] |= kBlocked;

  std::string least, image(clues.size(), '\0');
  for (unsigned symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    std::array<uint8_t, kLargestN> renumbered{};
    uint8_t regions_met = 0;
    for (uint32_t row = 0; row < n; ++row) {
      for (uint32_t column = 0; column < n; ++column) {
        const Square square = image_of({row, column}, n, symmetry);
        uint8_t& region = renumbered[puzzle.regions ? puzzle.regions->of(square) : 0];
        if (region == 0) region = ++regions_met;
        image[row * n + column] = static_cast<char>(region | clues[square.row * n + square.column]);
      }
    }
    if (least.empty() || image < least) least = image;
  }
  return least + static_cast<char>(puzzle.rules().rule());
}

}  // namespace nq::puzzle
