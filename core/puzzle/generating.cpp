#include "puzzle/generating.hpp"

#include "puzzle/completing.hpp"
#include "puzzle/rating.hpp"

namespace nq::puzzle {
namespace {

// A kind of puzzle that one try in 200 brings is missed once in 20,000 times.
constexpr uint32_t kMostTriesInARow = 2000;

// A try at regions that fails may check thousands of maps first. This many take some seconds at n = 9.
constexpr uint32_t kMostMapsInARow = 300'000;

// If two different puzzles should ever share a fingerprint, the second is merely passed over.
uint64_t fingerprint(const Problem& puzzle) {
  constexpr uint64_t kOffset = 0xcbf29ce484222325, kPrime = 0x100000001b3;  // of FNV-1a
  uint64_t hash = kOffset;
  for (const char byte : canonical_form(puzzle)) hash = (hash ^ static_cast<uint8_t>(byte)) * kPrime;
  return hash;
}

Problem with_rules_for(Problem board, uint32_t kind) {
  if (kind == NQ_KIND_REGIONS && !board.rule) board.rule = NQ_RULES_TOUCH;
  return board;
}

void require_possible(const Problem& board, const Recipe& recipe) {
  if (recipe.scores.empty()) {
    throw Failure(NQ_ERROR_ARGUMENT, "the least score, {}, is above the greatest, {}", recipe.scores.least,
                  recipe.scores.most);
  }
  if (recipe.kind == NQ_KIND_REGIONS && board.regions) {
    throw Failure(NQ_ERROR_ARGUMENT,
                  "the board has regions already; leave them out, or add queens or blocked squares to them");
  }
  if (recipe.kind != NQ_KIND_REGIONS && recipe.smallest_region != 0) {
    throw Failure(NQ_ERROR_ARGUMENT, "the smallest region applies only to puzzles of the kind \"regions\"");
  }
  if (recipe.smallest_region > board.n) {
    throw Failure(NQ_ERROR_ARGUMENT, "{0} regions share {1} squares, so the smallest has at most {0}, not {2}", board.n,
                  board.n * board.n, recipe.smallest_region);
  }
}

// For new regions a difficulty is a range of scores, which may not meet the recipe's.
std::vector<Recipe> variants_of(const Recipe& recipe, uint32_t queens_to_place) {
  std::vector<Recipe> variants;
  for (uint32_t difficulty = NQ_EASY; difficulty <= NQ_HARD; ++difficulty) {
    if (recipe.difficulty != 0 && recipe.difficulty != difficulty) continue;
    Recipe variant = recipe;
    variant.difficulty = difficulty;
    if (recipe.kind == NQ_KIND_REGIONS)
      variant.scores = recipe.scores.within(region_scores(difficulty, queens_to_place));
    if (!variant.scores.empty()) variants.push_back(variant);
  }
  if (!variants.empty()) return variants;
  const ScoreRange medium = region_scores(NQ_MEDIUM, queens_to_place);
  throw Failure(NQ_ERROR_ARGUMENT,
                "no {} puzzle has such a score: on this board, easy is up to {}, medium up to {}, and hard above",
                kDifficultyNames[recipe.difficulty], medium.least - 1, medium.most);
}

}  // namespace

Generator::Generator(Problem board, Recipe recipe, uint64_t seed, Poller& poller)
    : board_(with_rules_for(std::move(board), recipe.kind)),
      recipe_(recipe),
      random_(seed),
      poller_(poller),
      layout_(board_.rules()),
      painted_layout_(layout_),
      start_(starting_position(layout_, board_)) {
  require_possible(board_, recipe);
  variants_ = variants_of(recipe, start_ ? std::max(start_->queens_to_place(), 1U) : board_.n);
}

std::optional<Puzzle> Generator::try_once(uint32_t& maps_checked) {
  const std::optional<Position> answer = Completer(layout_, random_, poller_).complete(start_);
  if (!start_ || !answer) throw Interrupted{NQ_NONE};
  const Attempt attempt{board_, *answer, variants_[random_.below(variants_.size())], random_, poller_, maps_checked};
  return recipe_.kind == NQ_KIND_REGIONS ? paint_regions(painted_layout_, attempt) : add_clues(*start_, attempt);
}

// With a score of 0, all queens are given.
bool Generator::is_wanted(const Puzzle& puzzle) const {
  return puzzle.score > 0 && recipe_.scores.has(puzzle.score) &&
         (recipe_.difficulty == 0 || recipe_.difficulty == puzzle.difficulty);
}

Puzzle Generator::next() {
  for (uint32_t tries = 0, maps_checked = 0; tries < kMostTriesInARow && maps_checked < kMostMapsInARow; ++tries) {
    std::optional<Puzzle> puzzle = try_once(maps_checked);
    if (puzzle && is_wanted(*puzzle) && seen_.insert(fingerprint(puzzle->problem)).second) return *std::move(puzzle);
  }
  throw Interrupted{NQ_GAVE_UP};
}

}  // namespace nq::puzzle
