#include "puzzle/writing.hpp"

#include "text/puzzle_text.hpp"
#include "text/terminal.hpp"

namespace nq::puzzle {
namespace {

std::string as_json(const Puzzle& puzzle) {
  const std::string rating =
      formatted(R"(,"difficulty":"{}","score":{})", kDifficultyNames[puzzle.difficulty], puzzle.score);
  return puzzle_as_json(puzzle.problem, puzzle.solution, puzzle.difficulty != 0 ? rating : "");
}

DrawnPuzzle as_drawn(const Puzzle& puzzle) {
  if (puzzle.difficulty == 0) return {puzzle.problem};
  return {puzzle.problem, true, formatted("{}, score {}", kDifficultyNames[puzzle.difficulty], puzzle.score)};
}

}  // namespace

PuzzleWriter::PuzzleWriter(uint32_t n, size_t most_puzzles, uint32_t format, uint32_t base, TextSink sink)
    : format_(format), base_(base), sink_(std::move(sink)) {
  switch (format) {
    case NQ_FORMAT_GRID:
    case NQ_FORMAT_CHECKERED:
    case NQ_FORMAT_OUTLINED:
    case NQ_FORMAT_JSON:
    case NQ_FORMAT_JSONL: break;
    case NQ_FORMAT_SVG: require_drawable(n, most_puzzles); break;
    default: throw Failure(NQ_ERROR_ARGUMENT, "a puzzle is written as a grid, json, jsonl or svg");
  }
}

void PuzzleWriter::write(const Puzzle& puzzle) {
  const Problem& problem = puzzle.problem;
  const std::string heading = (first_ ? "" : "\n") + (has_unusual_rules(problem) ? rules_line(problem) : "");
  switch (format_) {
    case NQ_FORMAT_GRID: sink_(heading + puzzle_as_grids(problem)); break;
    case NQ_FORMAT_CHECKERED:
    case NQ_FORMAT_OUTLINED:
      sink_(heading + checkered_picture(problem, problem.queens, format_ == NQ_FORMAT_CHECKERED));
      break;
    case NQ_FORMAT_JSON: sink_((first_ ? "[" : ",") + as_json(puzzle)); break;
    case NQ_FORMAT_JSONL: sink_(as_json(puzzle) + '\n'); break;
    default: sheet_.push_back(as_drawn(puzzle));
  }
  first_ = false;
}

void PuzzleWriter::finish() {
  if (format_ == NQ_FORMAT_JSON) sink_(first_ ? "[]\n" : "]\n");
  if (format_ == NQ_FORMAT_SVG) draw_puzzles(sheet_, sink_, base_);
}

}  // namespace nq::puzzle
