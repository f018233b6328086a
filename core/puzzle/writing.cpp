#include "puzzle/writing.hpp"

#include "text/terminal.hpp"

namespace nq::puzzle {
namespace {

/// `text_of(item)` for each, with the separator between them.
template <class Items, class TextOf>
std::string joined(const Items& items, const char* separator, TextOf text_of) {
  std::string text;
  for (const auto& item : items) text.append(text.empty() ? "" : separator).append(text_of(item));
  return text;
}

std::vector<std::string> rows_of_regions(const Problem& puzzle) {
  std::vector<std::string> rows(puzzle.n);
  for (uint32_t row = 0; row < puzzle.n; ++row) {
    for (uint32_t column = 0; column < puzzle.n; ++column)
      rows[row] += region_letter(puzzle.regions->of({row, column}));
  }
  return rows;
}

std::vector<std::string> rows_of_clues(const Problem& puzzle) {
  std::vector<std::string> rows(puzzle.n, std::string(puzzle.n, '.'));
  for (const Square square : puzzle.blocked) rows[square.row][square.column] = '#';
  for (const Square square : puzzle.queens) {
    char& mark = rows[square.row][square.column];
    if (mark == '#') throw Failure(NQ_ERROR_ARGUMENT, "a grid cannot show a queen on a blocked square; use jsonl");
    mark = 'Q';
  }
  return rows;
}

// Marks that stand alone and do not attack each other could be queens, so a reader has to be told.
bool needs_heading(const Problem& puzzle) {
  if (!puzzle.queens.empty() || puzzle.blocked.empty()) return false;
  Squares blocked = puzzle.blocked;
  sort_without_repeats(blocked);
  const Poll no_poll;
  Poller poller(no_poll);
  return !Rules(puzzle.n).any_attack(blocked, poller);
}

// A grid shows whether there are regions, and that implies the default rules.
std::string rules_line(const Problem& puzzle) {
  const uint32_t rule = puzzle.rules().rule();
  const uint32_t implied = Problem{puzzle.n, {}, {}, {}, puzzle.regions}.rules().rule();
  return rule == implied ? "" : formatted("rules: {}\n", kRuleNames[rule]);
}

std::string as_grids(const Problem& puzzle) {
  const auto line = [](const std::string& row) { return row + '\n'; };
  std::string clues = (needs_heading(puzzle) ? "# blocked squares:\n" : "") + joined(rows_of_clues(puzzle), "", line);
  if (!puzzle.regions) return clues;
  std::string regions = joined(rows_of_regions(puzzle), "", line);
  if (puzzle.queens.empty() && puzzle.blocked.empty()) return regions;
  return regions + '\n' + clues;
}

std::string as_json(const Puzzle& puzzle) {
  const Problem& problem = puzzle.problem;
  const auto pair = [](Square square) { return formatted("[{},{}]", square.row, square.column); };
  const auto quoted = [](const std::string& row) { return '"' + row + '"'; };
  const auto number = [](uint32_t column) { return formatted("{}", column); };
  std::string text = formatted(R"({{"n":{},"rules":"{}","base":0,"queens":[{}],"blocked":[{}])", problem.n,
                               kRuleNames[problem.rules().rule()], joined(problem.queens, ",", pair),
                               joined(problem.blocked, ",", pair));
  if (problem.regions) text += formatted(R"(,"regions":[{}])", joined(rows_of_regions(problem), ",", quoted));
  if (!puzzle.solution.empty()) text += formatted(R"(,"solution":[{}])", joined(puzzle.solution, ",", number));
  if (puzzle.difficulty != 0) {
    text += formatted(R"(,"difficulty":"{}","score":{})", kDifficultyNames[puzzle.difficulty], puzzle.score);
  }
  return text + '}';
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
  const auto heading = [&] { return (first_ ? "" : "\n") + rules_line(problem); };
  switch (format_) {
    case NQ_FORMAT_GRID: sink_(heading() + as_grids(problem)); break;
    case NQ_FORMAT_CHECKERED:
    case NQ_FORMAT_OUTLINED:
      sink_(heading() + checkered_picture(problem, problem.queens, format_ == NQ_FORMAT_CHECKERED));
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
