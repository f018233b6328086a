// Inspecting a half-finished board, hints, and making puzzles; puzzle.h has the details.
// Include nqueens.hpp, not this file.
#ifndef NQUEENS_CPP_PUZZLE_HPP
#define NQUEENS_CPP_PUZZLE_HPP

#include <string>
#include <vector>

#include "../puzzle.h"
#include "context.hpp"

namespace nqueens {

/** What the player has added to a puzzle, oldest first. A mark says "no queen here". */
struct Play {
  std::vector<Square> queens = {}, marks = {};
  uint32_t base = 0; /**< The number of the first row and column in sentences. */

  nq_play view() const noexcept {
    return {sizeof(nq_play), base, queens.data(), queens.size(), marks.data(), marks.size()};
  }
};

struct Inspection {
  std::vector<Fault> conflicts;
  uint32_t completions = 0; /**< 0, 1, or 2 for several. */
  bool solved = false;
  std::vector<uint8_t> squares; /**< NQ_SQUARE_*, row by row. */
  Solution completion;          /**< Empty if there is none. */
};

inline Inspection inspect(const Problem& puzzle, const Play& play = {}, const Options& options = {}) {
  const size_t n = puzzle.size() <= NQ_MAX_PUZZLE_N ? puzzle.size() : 0;  // past it the library refuses
  Inspection found;
  found.squares.resize(n * n);
  found.completion.resize(n);
  auto keep = [&](const nq_fault* fault) {
    found.conflicts.push_back({fault->kind, fault->line, fault->first, fault->second, fault->message});
  };
  nq_inspection raw{sizeof raw, 0, 0, 0, found.squares.data(), found.completion.data(), detail::callback(keep), &keep};
  const nq_play moves = play.view();
  nqueens::call(nq_inspect, puzzle.handle(), &moves, &options, &raw);
  found.completions = raw.completions;
  found.solved = raw.solved != 0;
  if (raw.completions == 0) found.completion.clear();
  return found;
}

struct Hint {
  uint32_t kind = 0;       /**< NQ_HINT_*. */
  uint32_t move = 0;       /**< NQ_MOVE_*, to be made on the squares that it decides. */
  uint32_t difficulty = 0; /**< Of a deduction; else 0. */
  std::string name, sentence;
  std::vector<Square> decides, rests_on;
  size_t forced_count = 0; /**< For a supposition, `rests_on` starts with this many queens that it forces. */
};

/** Calls `visit(Hint)` for each step, as if the player took it, until it returns false or a hint has no move. */
template <class Visit>
void each_hint(const Problem& puzzle, const Play& play, Visit&& visit, const Options& options = {}) {
  auto pass_on = [&](const nq_advice* advice) {
    return visit(Hint{advice->kind, advice->move, advice->difficulty, advice->name, advice->sentence,
                      std::vector<Square>(advice->decides, advice->decides + advice->decides_count),
                      std::vector<Square>(advice->rests_on, advice->rests_on + advice->rests_on_count),
                      advice->forced_count});
  };
  const nq_play moves = play.view();
  nqueens::call(nq_hint, puzzle.handle(), &moves, &options, detail::callback(pass_on), &pass_on);
}

/** The easiest next step. */
inline Hint hint(const Problem& puzzle, const Play& play = {}, const Options& options = {}) {
  Hint first;
  const auto keep = [&](Hint next) {
    first = std::move(next);
    return false;
  };
  each_hint(puzzle, play, keep, options);
  return first;
}

struct Recipe {
  uint32_t kind = NQ_KIND_QUEENS;
  uint32_t difficulty = 0; /**< NQ_EASY, NQ_MEDIUM or NQ_HARD. 0: any. */
  uint32_t count = 1;
  uint32_t least_score = 0, most_score = 0; /**< Both ends count. 0: no limit. */
  uint32_t smallest_region = 0;             /**< In squares, for NQ_KIND_REGIONS. 0: the default. */
};

struct Puzzle {
  Problem problem;
  Solution solution;
  uint32_t difficulty;
};

namespace detail {

inline nq_recipe to_c(const Recipe& recipe) noexcept {
  nq_recipe raw{};
  raw.size = sizeof raw;
  raw.kind = recipe.kind;
  raw.difficulty = recipe.difficulty;
  raw.count = recipe.count;
  raw.least_score = recipe.least_score;
  raw.most_score = recipe.most_score;
  raw.smallest_region = recipe.smallest_region;
  return raw;
}

/** Finding too few puzzles is an answer, not a failure. */
inline nq_status generate_some(const nq_problem* board, const nq_recipe* recipe, const nq_options* options,
                               uint32_t* made, nq_error* error) {
  const nq_status status = recipe->count > 0 ? nq_generate(board, recipe, options, made, error) : NQ_OK;
  return status == NQ_GAVE_UP ? NQ_OK : status;
}

}  // namespace detail

/** Puzzles with one solution, which keep all that `board` has. Fewer than were asked for, if no more are found.
 *  Other ones each time, unless `options.seed` is set. */
inline std::vector<Puzzle> generate(const Problem& board, Recipe recipe = {}, const Options& options = {}) {
  std::vector<Puzzle> puzzles;
  auto keep = [&](const nq_problem* made, const uint32_t* solution, uint32_t difficulty) {
    puzzles.push_back({Problem(detail::make<nq_problem>(nq_problem_copy, made)),
                       Solution(solution, solution + nq_problem_size(made)), difficulty});
  };
  nq_recipe raw = detail::to_c(recipe);
  raw.visit = detail::callback(keep);
  raw.user = &keep;
  const Options seeded = options.for_drawing();
  nqueens::call(detail::generate_some, board.handle(), &raw, &seeded, nullptr);
  return puzzles;
}

struct Generated {
  uint32_t puzzles = 0;
  bool solvable = true; /**< False if the board has no solution to make a puzzle of. */
};

/** Writes them as text instead, each as soon as it is made. */
template <class Sink>
Generated generate_text(const Problem& board, Recipe recipe, Sink&& sink, Style style = {},
                        const Options& options = {}) {
  auto pass_on = detail::text_to(sink);
  const nq_output output{sizeof output, style.format, detail::callback(pass_on), &pass_on, style.base, 0};
  nq_recipe raw = detail::to_c(recipe);
  raw.output = &output;
  const Options seeded = options.for_drawing();
  Generated made;
  made.solvable = nqueens::call(detail::generate_some, board.handle(), &raw, &seeded, &made.puzzles) != NQ_NONE;
  return made;
}

/** The puzzle itself, in a format that nq_problem_write takes. */
inline std::string to_text(const Problem& puzzle, uint32_t format = NQ_FORMAT_GRID) {
  return detail::text_of({format, 0}, nq_problem_write, puzzle.handle());
}

}  // namespace nqueens

#endif
