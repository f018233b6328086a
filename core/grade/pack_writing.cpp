#include "grade/judging.hpp"
#include "grade/pack.hpp"
#include "puzzle/rating.hpp"
#include "puzzle/writing.hpp"
#include "read/reading.hpp"
#include "text/puzzle_text.hpp"

namespace nq::grade {
namespace {

// Of what the record states, as `generate` labels a sheet.
std::string label_of(const PuzzleRecord& record) {
  std::string label;
  for (const auto& [key, value] : record.others) {
    if (key != R"("difficulty")" && key != R"("score")") continue;
    label += formatted("{}{}{}", label.empty() ? "" : ", ", key == R"("score")" ? "score " : "",
                       value.starts_with('"') ? value.substr(1, value.size() - 2) : value);
  }
  return label;
}

puzzle::WrittenPuzzle as_written(const PuzzleRecord& record, bool is_json) {
  puzzle::WrittenPuzzle written{{record.puzzle, false, label_of(record)}};
  Problem& problem = written.drawn.problem;
  const Squares answer = record.answer.value_or(Squares());
  if (!is_json && !problem.restricted() && !problem.regions) problem.queens = answer;  // or nothing would show
  written.solution = columns_of(answer, problem.n);
  if (written.solution.empty() && record.answer) {
    const auto pair = [](Square square) { return formatted("[{},{}]", square.row, square.column); };
    written.members = formatted(R"(,"solution":[{}])", joined(answer, ",", pair));
  }
  if (!record.id.empty()) written.members += R"(,"id":)" + record.id;
  for (const auto& [key, value] : record.others) written.members += formatted(",{}:{}", key, value);
  return written;
}

// A grid after a map of regions would read back as that map's squares.
void require_fit_for_grids(const PuzzleRecord& record, const PuzzleRecord& first) {
  if (static_cast<bool>(record.puzzle.regions) != static_cast<bool>(first.puzzle.regions)) {
    throw Failure(NQ_ERROR_ARGUMENT, "grids cannot hold puzzles with and without regions (line {}); jsonl can",
                  record.line);
  }
  rows_of_marks(record.puzzle);  // refuses a queen on a blocked square
}

}  // namespace

void write_pack(std::span<const PuzzleRecord> pack, uint32_t format, uint32_t base, const TextSink& sink,
                const Poll& poll) {
  const bool is_json = format == NQ_FORMAT_JSON || format == NQ_FORMAT_JSONL;
  uint32_t largest = 1;
  for (const PuzzleRecord& record : pack) {
    const std::string error = error_of(record);
    if (!error.empty() || (is_json && record.has_answer && !record.answer)) {
      throw Refusal(static_cast<uint32_t>(record.line), "{}", error.empty() ? record.reason : error);
    }
    largest = std::max(largest, record.puzzle.n);
  }
  puzzle::require_puzzle_size(largest);
  puzzle::PuzzleWriter writer(largest, pack.size(), format, base, sink);
  for (const PuzzleRecord& record : pack) {
    if (!is_json && format != NQ_FORMAT_SVG) require_fit_for_grids(record, pack[0]);
  }
  for (const PuzzleRecord& record : pack) {
    poll();
    writer.write(as_written(record, is_json));
  }
  writer.finish();
}

}  // namespace nq::grade
