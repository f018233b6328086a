#include "puzzle/hints.hpp"

#include "puzzle/completing.hpp"

namespace nq::puzzle {
namespace {

using Works = std::function<bool(std::span<const Square> moves)>;

// The moves do not work together, though without any all is well. The one to blame is the latest
// without which they do work. If there is none such, it is the one with which they first went wrong.
size_t move_to_blame(const Squares& moves, const Works& works) {
  for (size_t index = moves.size(); index-- > 0;) {
    Squares others = moves;
    others.erase(others.begin() + static_cast<ptrdiff_t>(index));
    if (works(others)) return index;
  }
  size_t good = 0;
  while (works(std::span(moves).first(good + 1))) ++good;
  return good;
}

class Tutor {
 public:
  Tutor(Play play, Poller& poller)
      : play_(std::move(play)),
        poller_(poller),
        layout_(play_.puzzle.rules()),
        completer_(layout_, random_, poller),
        start_(starting_position(layout_, play_.puzzle)) {}

  void run(const std::function<void(const Hint&)>& visit) {
    std::optional<Position> witness = completion_with(play_.queens, play_.marks);
    if (!witness && !completion_with({}, {})) return visit(no_solution());
    for (; !witness; witness = completion_with(play_.queens, play_.marks)) {
      visit(completion_with(play_.queens, {}) ? erase_wrong_mark() : take_back_wrong_queen());
    }

    Position position = position_with(play_.queens, play_.marks).value();
    while (!position.solved()) {
      const std::optional<Hint> step = easiest_step(play_, position, poller_);
      if (!step) return visit(stuck(completer_.complete_otherwise(position, *witness).has_value()));
      visit(*step);
      const bool places = step->kind == NQ_HINT_LAST_SQUARE;
      position = (places ? extended(position, step->decides, {}) : extended(position, {}, step->decides)).value();
    }
    visit({NQ_HINT_SOLVED, "The puzzle is solved.", {}, layout_.squares_of(position.queen_cells())});
  }

 private:
  std::optional<Position> position_with(std::span<const Square> queens, std::span<const Square> marks) const {
    return start_ ? extended(*start_, queens, marks) : std::nullopt;
  }

  std::optional<Position> completion_with(std::span<const Square> queens, std::span<const Square> marks) {
    return completer_.complete(position_with(queens, marks));
  }

  Hint no_solution() const {
    const Play untouched{play_.puzzle, {}, {}, play_.base};
    const std::vector<Conflict> conflicts = conflicts_of(untouched, poller_);
    if (conflicts.empty()) return {NQ_HINT_NO_SOLUTION, "The puzzle has no solution."};
    const Conflict& conflict = conflicts.front();
    Squares queens{conflict.first, conflict.second};
    sort_without_repeats(queens);
    return {
        NQ_HINT_NO_SOLUTION, formatted("The puzzle has no solution: {}.", describe(untouched, conflict)), {}, queens};
  }

  static Hint stuck(bool several) {
    return {NQ_HINT_STUCK, several
                               ? "No step applies: the board can be completed in several ways, so the choice is yours."
                               : "No step applies: the board has one completion, but only a deeper search finds it."};
  }

  Hint take_back_wrong_queen() {
    const Works works = [&](std::span<const Square> queens) { return completion_with(queens, {}).has_value(); };
    const Square queen = play_.queens[move_to_blame(play_.queens, works)];
    const std::vector<Conflict> conflicts = conflicts_of({play_.puzzle, play_.queens, {}}, poller_);
    std::erase(play_.queens, queen);

    Hint hint{NQ_HINT_WRONG_QUEEN, formatted("Take back the queen on {}: ", play_.name_of(queen)), {queen}};
    const auto conflict = std::ranges::find_if(
        conflicts, [&](const Conflict& each) { return each.first == queen || each.second == queen; });
    if (conflict != conflicts.end()) {
      const Square other = conflict->first == queen ? conflict->second : conflict->first;
      hint.sentence += other == queen ? "that square is blocked."
                                      : formatted("it attacks the queen on {} {}.", play_.name_of(other),
                                                  play_.puzzle.rules().attack_text(conflict->kind, queen, other));
      hint.rests_on = {other};
    } else if (works({&queen, 1})) {
      hint.sentence += "no solution has it together with your other queens.";
      hint.rests_on = play_.queens;
    } else {
      hint.sentence += "no solution has a queen there.";
    }
    return hint;
  }

  Hint erase_wrong_mark() {
    const Works works = [&](std::span<const Square> marks) { return completion_with(play_.queens, marks).has_value(); };
    const Square mark = play_.marks[move_to_blame(play_.marks, works)];
    std::erase(play_.marks, mark);

    Hint hint{NQ_HINT_WRONG_MARK, formatted("Erase the mark on {}: ", play_.name_of(mark)), {mark}};
    if (!position_with(play_.queens, {&mark, 1})) {
      hint.sentence += "a queen stands there.";
    } else if (completion_with({}, {&mark, 1})) {
      hint.sentence += "together with your other moves, it leaves no solution.";
      hint.rests_on = play_.queens;
      hint.rests_on.insert(hint.rests_on.end(), play_.marks.begin(), play_.marks.end());
    } else {
      hint.sentence += "the puzzle needs a queen there.";
    }
    return hint;
  }

  Play play_;
  Poller& poller_;
  Layout layout_;
  Random random_{0};
  Completer completer_;
  std::optional<Position> start_;
};

}  // namespace

void give_hints(Play play, Poller& poller, const std::function<void(const Hint&)>& visit) {
  Tutor(std::move(play), poller).run(visit);
}

}  // namespace nq::puzzle
