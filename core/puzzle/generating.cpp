#include "puzzle/generating.hpp"

#include "puzzle/completing.hpp"

namespace nq::puzzle {
namespace {

// A kind of puzzle that one try in 200 brings is missed once in 20,000 times.
constexpr uint32_t kMostTriesInARow = 2000;

// The same for a puzzle and its turns and reflections, whatever its regions are called. If two others
// should ever share a fingerprint, the second is merely passed over.
uint64_t fingerprint(const Problem& puzzle) {
  constexpr uint64_t kOffset = 0xcbf29ce484222325, kPrime = 0x100000001b3;  // of FNV-1a
  constexpr uint8_t kQueen = 64, kBlocked = 128;
  const uint32_t n = puzzle.n;
  std::vector<uint8_t> contents(n * n);
  for (const Square square : puzzle.queens) contents[square.row * n + square.column] |= kQueen;
  for (const Square square : puzzle.blocked) contents[square.row * n + square.column] |= kBlocked;

  uint64_t least = UINT64_MAX;
  for (unsigned symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    std::array<uint8_t, kLargestN> renumbered{};
    uint8_t regions_met = 0;
    uint64_t hash = kOffset;
    for (uint32_t row = 0; row < n; ++row) {
      for (uint32_t column = 0; column < n; ++column) {
        const Square square = image_of({row, column}, n, symmetry);
        uint8_t& region = renumbered[puzzle.regions ? puzzle.regions->of(square) : 0];
        if (region == 0) region = ++regions_met;
        hash = (hash ^ (region | contents[square.row * n + square.column])) * kPrime;
      }
    }
    least = std::min(least, hash);
  }
  return least;
}

Problem with_rules_for(Problem board, uint32_t kind) {
  if (kind == NQ_KIND_REGIONS && !board.rule) board.rule = NQ_RULES_TOUCH;
  return board;
}

}  // namespace

Generator::Generator(Problem board, uint32_t kind, uint32_t difficulty, uint64_t seed, Poller& poller)
    : board_(with_rules_for(std::move(board), kind)),
      kind_(kind),
      difficulty_(difficulty),
      dice_(seed),
      poller_(poller),
      layout_(board_.rules()),
      painted_layout_(layout_),
      start_(starting_position(layout_, board_)) {}

Puzzle Generator::try_once() {
  const std::optional<Position> answer = Completer(layout_, dice_, poller_).complete(start_);
  if (!start_ || !answer) throw Interrupted{NQ_NONE};
  const uint32_t difficulty = difficulty_ != 0 ? difficulty_ : NQ_EASY + dice_.below(3);
  const Attempt attempt{board_, *answer, difficulty, dice_, poller_};
  return kind_ == NQ_KIND_REGIONS ? paint_regions(painted_layout_, attempt) : add_clues(*start_, kind_, attempt);
}

Puzzle Generator::next() {
  for (uint32_t tries = 0; tries < kMostTriesInARow; ++tries) {
    Puzzle puzzle = try_once();
    if (puzzle.difficulty < std::max<uint32_t>(difficulty_, NQ_EASY)) continue;
    if (seen_.insert(fingerprint(puzzle.problem)).second) return puzzle;
  }
  throw Interrupted{NQ_GAVE_UP};
}

}  // namespace nq::puzzle
