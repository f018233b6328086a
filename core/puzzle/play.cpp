#include "puzzle/play.hpp"

namespace nq::puzzle {
namespace {

bool holds(const Squares& squares, Square square) { return std::ranges::find(squares, square) != squares.end(); }

}  // namespace

std::vector<Conflict> conflicts_of(const Play& play, Poller& poller) {
  Squares queens = play.puzzle.queens;
  queens.insert(queens.end(), play.queens.begin(), play.queens.end());
  sort_without_repeats(queens);

  const Rules rules = play.puzzle.rules();
  std::vector<Conflict> conflicts;
  for (size_t i = 0; i < queens.size(); ++i) {
    for (size_t j = i + 1; j < queens.size(); ++j) {
      poller.step();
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
    return formatted("the queen on {} is on a {} square", play.name_of(conflict.first), square);
  }
  return formatted("the queens on {} and {} attack each other {}", play.name_of(conflict.first),
                   play.name_of(conflict.second),
                   play.puzzle.rules().attack_text(conflict.kind, conflict.first, conflict.second));
}

}  // namespace nq::puzzle
