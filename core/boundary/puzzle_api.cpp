// The C functions of puzzle.h.
#include <nqueens/puzzle.h>

#include "boundary/boundary.hpp"
#include "puzzle/hints.hpp"
#include "puzzle/inspecting.hpp"
#include "puzzle/rating.hpp"
#include "puzzle/writing.hpp"
#include "search/checking/checking.hpp"

using namespace nq;

namespace {

struct HintKind {
  const char* name;
  uint32_t move, difficulty;
};

// By NQ_HINT_*, from 1.
constexpr HintKind kHintKinds[] = {{"last-square", NQ_MOVE_PLACE, NQ_EASY},
                                   {"confined", NQ_MOVE_MARK, NQ_MEDIUM},
                                   {"leaves-none", NQ_MOVE_MARK, NQ_MEDIUM},
                                   {"group", NQ_MOVE_MARK, NQ_HARD},
                                   {"supposition", NQ_MOVE_MARK, NQ_HARD},
                                   {"wrong-queen", NQ_MOVE_TAKE_BACK, 0},
                                   {"wrong-mark", NQ_MOVE_ERASE, 0},
                                   {"solved", NQ_MOVE_NONE, 0},
                                   {"stuck", NQ_MOVE_NONE, 0},
                                   {"no-solution", NQ_MOVE_NONE, 0}};

/// In their order, each at its first place.
Squares distinct_squares(uint32_t n, const nq_square* squares, size_t count, const char* name, Poller& poller) {
  puzzle::CellSet seen(n);
  Squares distinct;
  for (const Square square : std::span(count > 0 ? &required(squares, name) : nullptr, count)) {
    poller.step();
    checked_square(n, square.row, square.column);
    if (!seen.has(square.row * n + square.column)) distinct.push_back(square);
    seen.add(square.row * n + square.column);
  }
  return distinct;
}

puzzle::Play read_play(const Problem& problem, const nq_play* play, Poller& poller) {
  const nq_play given = read_sized(play, "play");
  if (given.base > 1) throw Failure(NQ_ERROR_ARGUMENT, "base must be 0 or 1");
  return {problem, distinct_squares(problem.n, given.queens, given.queen_count, "play.queens", poller),
          distinct_squares(problem.n, given.marks, given.mark_count, "play.marks", poller), given.base};
}

puzzle::PuzzleWriter puzzle_writer_of(uint32_t n, size_t most_puzzles, const nq_output* output) {
  const nq_output given = read_sized(&required(output, "output"), "output");
  if (given.base > 1 || given.reserved != 0) throw Failure(NQ_ERROR_ARGUMENT, "base must be 0 or 1, and reserved 0");
  return {n, most_puzzles, given.format, given.base, sink_of(given.write, given.user)};
}

nq_recipe read_recipe(const nq_recipe* recipe) {
  nq_recipe given = read_sized(&required(recipe, "recipe"), "recipe");
  const auto refuse_if = [](bool wrong, const char* message) {
    if (wrong) throw Failure(NQ_ERROR_ARGUMENT, "{}", message);
  };
  refuse_if(given.kind > NQ_KIND_REGIONS, "kind must be one of NQ_KIND_*");
  refuse_if(given.difficulty > NQ_HARD, "difficulty must be 0, NQ_EASY, NQ_MEDIUM or NQ_HARD");
  refuse_if(given.visit == nullptr && given.output == nullptr, "the recipe needs a visit function or an output");
  refuse_if(given.reserved != 0, "recipe.reserved must be 0");
  given.count = std::max(given.count, 1U);
  if (given.most_score == 0) given.most_score = UINT32_MAX;
  return given;
}

/// The frame of the calls that take options: body(call, problem, poller).
template <class Body>
nq_status with_puzzle_call(const nq_problem* problem, const nq_options* options, nq_error* error, Body body) {
  return searching(problem, options, kPlain, error, [&](Call& call, const Problem& asked) {
    puzzle::require_puzzle_size(asked.n);
    if (!call.settings().automatic) throw Failure(NQ_ERROR_SOLVER, "inspect, hint, rate and generate use no solver");
    const Poll poll = call.poll_function();
    Poller poller(poll);
    return body(call, asked, poller);
  });
}

}  // namespace

nq_status nq_inspect(const nq_problem* problem, const nq_play* play, const nq_options* options,
                     nq_inspection* inspection, nq_error* error) {
  return with_puzzle_call(problem, options, error, [&](Call& call, const Problem& asked, Poller& poller) -> nq_status {
    nq_inspection result = read_sized(&required(inspection, "inspection"), "inspection");
    if (result.size == 0) throw Failure(NQ_ERROR_ARGUMENT, "inspection.size is 0; set it to the struct's sizeof");
    call.poll();
    const puzzle::Play moves = read_play(asked, play, poller);
    const std::vector<puzzle::Conflict> conflicts = conflicts_of(moves, poller);
    const puzzle::Prospects prospects = prospects_of(moves, result.squares != nullptr, poller);
    for (size_t i = 0; i < conflicts.size() && result.report != nullptr; ++i) {
      poller.step();
      const std::string message = describe(moves, conflicts[i]);
      const nq_fault fault{sizeof fault,       conflicts[i].kind,   0,
                           conflicts[i].first, conflicts[i].second, message.c_str()};
      result.report(result.user, &fault);
    }
    result.completions = prospects.completions;
    result.solved = prospects.solved ? 1 : 0;
    result.conflicts = static_cast<uint32_t>(conflicts.size());
    std::ranges::copy(prospects.squares, result.squares);
    if (result.columns != nullptr) std::ranges::copy(prospects.completion, result.columns);
    write_sized(*inspection, result);
    return NQ_OK;
  });
}

nq_status nq_hint(const nq_problem* problem, const nq_play* play, const nq_options* options, nq_advice_fn visit,
                  void* user, nq_error* error) {
  return with_puzzle_call(problem, options, error, [&](Call& call, const Problem& asked, Poller& poller) -> nq_status {
    required(visit, "visit");
    give_hints(read_play(asked, play, poller), poller, [&](const puzzle::Hint& hint) {
      call.poll();
      const HintKind& kind = kHintKinds[hint.kind - 1];
      const nq_advice advice{sizeof advice,        hint.kind,           kind.move,
                             kind.difficulty,      kind.name,           hint.sentence.c_str(),
                             hint.decides.data(),  hint.decides.size(), hint.rests_on.data(),
                             hint.rests_on.size(), hint.forced_count};
      if (visit(user, &advice) != 0) throw Interrupted{NQ_STOPPED};
    });
    return NQ_OK;
  });
}

nq_status nq_rate(const nq_problem* puzzle, const uint32_t* solution, const nq_options* options, nq_rating* rating,
                  nq_error* error) {
  return with_puzzle_call(puzzle, options, error, [&](Call& call, const Problem& asked, Poller& poller) -> nq_status {
    if (required(rating, "rating").size < sizeof rating->size) {
      throw Failure(NQ_ERROR_ARGUMENT, "rating.size is {}; set it to the struct's sizeof", rating->size);
    }
    call.poll();
    nq_rating result = puzzle::rate(asked, poller);
    if (solution != nullptr) {
      const Columns columns(solution, asked.n);
      const bool right = std::ranges::max(columns) < asked.n && solves(call, asked, columns);
      result.stored = right ? NQ_STORED_RIGHT : NQ_STORED_WRONG;
    }
    write_sized(*rating, result);
    return NQ_OK;
  });
}

nq_status nq_generate(const nq_problem* board, const nq_recipe* recipe, const nq_options* options, uint32_t* made,
                      nq_error* error) {
  if (made != nullptr) *made = 0;
  const std::shared_ptr<Context> context = board != nullptr ? board->context : nullptr;
  return with_puzzle_call(board, options, error, [&](Call& call, const Problem& asked, Poller& poller) {
    const nq_recipe given = read_recipe(recipe);
    std::optional<puzzle::PuzzleWriter> writer;
    if (given.output != nullptr) writer = puzzle_writer_of(asked.n, given.count, given.output);
    const puzzle::Recipe wanted{
        given.kind, given.difficulty, {given.least_score, given.most_score}, given.smallest_region};
    puzzle::Generator generator(asked, wanted, call.settings().seed, poller);
    nq_status status = NQ_OK;
    try {
      for (uint32_t done = 0; done < given.count && status == NQ_OK;) {
        call.poll();
        const puzzle::Puzzle next = generator.next();
        call.set_progress(static_cast<double>(++done) / given.count);
        if (made != nullptr) *made = done;
        if (writer) writer->write(as_written(next));
        const nq_problem handle{context, next.problem};
        if (given.visit != nullptr && given.visit(given.user, &handle, next.solution.data(), next.difficulty) != 0) {
          status = NQ_STOPPED;
        }
      }
    } catch (const Interrupted& interruption) {
      if (interruption.status == NQ_STOPPED) throw;  // the output wants no more
      status = interruption.status;
    }
    if (writer) writer->finish();
    return status;
  });
}

nq_status nq_problem_copy(const nq_problem* problem, nq_problem** copy, nq_error* error) {
  return guarded(error, [&] {
    required(copy, "copy") = nullptr;
    *copy = new nq_problem(required(problem, "problem"));
  });
}

nq_status nq_problem_write(const nq_problem* puzzle, const nq_output* output, nq_error* error) {
  return guarded(error, [&] {
    const Problem asked = required(puzzle, "puzzle").problem;
    puzzle::require_puzzle_size(asked.n);
    puzzle::PuzzleWriter writer = puzzle_writer_of(asked.n, 1, output);
    writer.write({{asked}});
    writer.finish();
  });
}
