#include "text/puzzle_text.hpp"

namespace nq {
namespace {

std::vector<std::string> rows_of_regions(const Problem& puzzle) {
  std::vector<std::string> rows(puzzle.n);
  for (uint32_t row = 0; row < puzzle.n; ++row) {
    for (uint32_t column = 0; column < puzzle.n; ++column)
      rows[row] += region_letter(puzzle.regions->of({row, column}));
  }
  return rows;
}

// Marks that stand alone and do not attack each other could be queens, so a reader has to be told.
bool needs_label(const Problem& puzzle) {
  if (!puzzle.queens.empty() || puzzle.blocked.empty()) return false;
  Squares blocked = puzzle.blocked;
  sort_without_repeats(blocked);
  const Poll no_poll;
  Poller poller(no_poll);
  return blocked.size() == puzzle.n || !Rules(puzzle.n).any_attack(blocked, poller);
}

}  // namespace

bool has_unusual_rules(const Problem& puzzle) {
  return puzzle.rules().rule() != Problem{puzzle.n, {}, {}, {}, puzzle.regions}.rules().rule();
}

std::string rules_line(const Problem& puzzle) { return formatted("rules: {}\n", kRuleNames[puzzle.rules().rule()]); }

std::vector<std::string> rows_of_marks(const Problem& puzzle) {
  std::vector<std::string> rows(puzzle.n, std::string(puzzle.n, '.'));
  for (const Square square : puzzle.blocked) rows[square.row][square.column] = '#';
  for (const Square square : puzzle.queens) {
    char& mark = rows[square.row][square.column];
    if (mark == '#') throw Failure(NQ_ERROR_ARGUMENT, "a grid cannot hold a queen on a blocked square; jsonl can");
    mark = 'Q';
  }
  return rows;
}

std::string puzzle_as_grids(const Problem& puzzle) {
  const auto line = [](const std::string& row) { return row + '\n'; };
  std::string clues = (needs_label(puzzle) ? "# blocked squares:\n" : "") + joined(rows_of_marks(puzzle), "", line);
  if (!puzzle.regions) return clues;
  std::string regions = joined(rows_of_regions(puzzle), "", line);
  return puzzle.queens.empty() && puzzle.blocked.empty() ? regions : regions + '\n' + clues;
}

std::string puzzle_as_json(const Problem& puzzle, Columns solution, std::string_view more) {
  const auto pair = [](Square square) { return formatted("[{},{}]", square.row, square.column); };
  const auto in_quotes = [](const std::string& row) { return '"' + row + '"'; };
  const auto number = [](uint32_t column) { return formatted("{}", column); };
  std::string text =
      formatted(R"({{"n":{},"rules":"{}","base":0,"queens":[{}],"blocked":[{}])", puzzle.n,
                kRuleNames[puzzle.rules().rule()], joined(puzzle.queens, ",", pair), joined(puzzle.blocked, ",", pair));
  if (puzzle.regions) text += formatted(R"(,"regions":[{}])", joined(rows_of_regions(puzzle), ",", in_quotes));
  if (!solution.empty()) text += formatted(R"(,"solution":[{}])", joined(solution, ",", number));
  return formatted("{}{}}}", text, more);
}

}  // namespace nq
