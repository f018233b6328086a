#include "puzzle/play.hpp"

namespace nq::puzzle {
namespace {

bool holds(const Squares& squares, Square square) { return std::ranges::find(squares, square) != squares.end(); }

}  // namespace

std::vector<Conflict> conflicts_of(const Play& play, Pace& pace) {
  Squares queens = play.puzzle.queens;
  queens.insert(queens.end(), play.queens.begin(), play.queens.end());
  sort_without_repeats(queens);

  const Rules rules = play.puzzle.rules();
  std::vector<Conflict> conflicts;
  for (size_t i = 0; i < queens.size(); ++i) {
    for (size_t j = i + 1; j < queens.size(); ++j) {
      pace.step();
      if (const uint32_t kind = rules.attack(queens[i], queens[j])) conflicts.push_back({kind, queens[i], queens[j]});
    }
  }
  for (const Square queen : queens) {
    if (!holds(play.puzzle.blocked, queen) && !holds(play.marks, queen)) continue;
    conflicts.push_back({NQ_FAULT_BLOCKED, queen, queen});
  }
  return conflicts;
}

std::string describe(const Play& play, const Conflict& conflict) {
  if (conflict.kind == NQ_FAULT_BLOCKED) {
    const char* const square = holds(play.puzzle.blocked, conflict.first) ? "blocked" : "marked";
    return cat("the queen on ", play.name_of(conflict.first), " is on a ", square, " square");
  }
  return cat("the queens on ", play.name_of(conflict.first), " and ", play.name_of(conflict.second),
             " attack each other ", attack_phrase(conflict.kind));
}

}  // namespace nq::puzzle
