// The deductions of deducing.hpp, one at a time, each in its plainest form and with its reason in words.
#include "puzzle/deducing.hpp"
#include "puzzle/groups.hpp"
#include "puzzle/hints.hpp"

namespace nq::puzzle {
namespace {

constexpr const char* kUnitNouns[] = {"row", "column", "region"};
constexpr size_t kLongestList = 4;  // of squares that the sentence has already described

/// "a", "a and b", "a, b and c".
std::string listed(const std::vector<std::string>& items, const char* last_joint) {
  std::string text;
  for (size_t i = 0; i < items.size(); ++i) text += (i == 0 ? "" : i + 1 < items.size() ? ", " : last_joint) + items[i];
  return text;
}

std::string listed(const Play& play, const Squares& squares, const char* last_joint) {
  std::vector<std::string> names;
  for (const Square square : squares) names.push_back(play.name_of(square));
  return listed(names, last_joint);
}

/// "row 3", "regions A and C".
std::string units_named(const Play& play, UnitKind kind, uint32_t indices) {
  std::vector<std::string> names;
  each_bit(indices, [&](uint32_t index) {
    names.push_back(kind == kRegion ? play.puzzle.regions->name(index) : formatted("{}", index + play.base));
  });
  std::sort(names.begin(), names.end(), [](const std::string& a, const std::string& b) {
    return a.size() != b.size() ? a.size() < b.size() : a < b;
  });
  return formatted("{}{}{}", kUnitNouns[kind], names.size() == 1 ? " " : "s ", listed(names, " and "));
}

std::string unit_named(const Play& play, Unit unit) { return units_named(play, unit.kind, 1U << unit.index); }

Hint last_square(const Play& play, const Position& position, Unit unit) {
  const Layout& layout = *position.layout;
  const Square queen = layout.square_of(position.first_open_in(unit));
  const Squares whole = layout.squares_of(layout.cells_in(unit));
  std::string sentence =
      formatted("{}{}, so place a queen on {}.", unit_named(play, unit),
                whole.size() == 1 ? " is a single square" : " has one square left", play.name_of(queen));
  sentence.front() += 'A' - 'a';
  return {NQ_HINT_LAST_SQUARE, sentence, {queen}, whole};
}

Hint group_step(const Play& play, const Position& position, const Group& group) {
  const Layout& layout = *position.layout;
  const Squares closed = layout.squares_of(group.closes(position));
  const CellSet whole = layout.cells_in(group.inner_kind, group.inner);
  const bool one = group.size() == 1;
  const std::string sentence =
      formatted("The queen{} of {} must be in {}, so mark the rest of {}{}{}{}.", one ? "" : "s",
                units_named(play, group.inner_kind, group.inner), units_named(play, group.outer_kind, group.outer),
                one ? "that " : "those ", kUnitNouns[group.outer_kind], one ? "" : "s",
                closed.size() <= kLongestList ? ": " + listed(play, closed, " and ") : "");
  return {one ? NQ_HINT_CONFINED : NQ_HINT_GROUP, sentence, closed, layout.squares_of(position.open & whole)};
}

// The fewer cells a unit has left, the easier it is to see what attacks them all.
std::optional<Hint> leaves_none(const Play& play, const Position& position) {
  std::optional<Unit> plainest;
  position.waiting.each([&](Unit unit) {
    if (plainest && position.open_in(*plainest).count() <= position.open_in(unit).count()) return;
    if (cells_that_empty(position, unit).any()) plainest = unit;
  });
  if (!plainest) return std::nullopt;
  const Squares closed = position.layout->squares_of(cells_that_empty(position, *plainest));
  const char* const them = closed.size() == 1 ? "it" : closed.size() == 2 ? "both" : "them all";
  return Hint{NQ_HINT_LEAVES_NONE,
              formatted("A queen on {} would leave no square for {}, so mark {}.", listed(play, closed, " or "),
                        unit_named(play, *plainest), them),
              closed, position.layout->squares_of(position.open_in(*plainest))};
}

/// A queen that is supposed, those that it forces, and the unit that they leave with no cell.
struct Refutation {
  struct Forced {
    Unit unit;
    Cell cell;
  };

  Cell supposed;
  std::vector<Forced> forced;
  Unit emptied;

  bool holds(const Position& position) const {
    Position next = position.with_queen(supposed);
    for (const Forced& queen : forced) {
      if (next.open_in(queen.unit).count() != 1) return false;
      next.place(queen.cell);
    }
    return !next.open_in(emptied).any();
  }
};

std::optional<Refutation> refute(const Position& position, Cell cell) {
  Refutation refutation{cell, {}, {}};
  Position next = position.with_queen(cell);
  const UnitSet emptied = place_forced_queens(next, [&](Unit unit, Cell queen) {
    refutation.forced.push_back({unit, queen});
  });
  if (!emptied.any()) return std::nullopt;
  refutation.emptied = emptied.first();

  // Leave out the forced queens that play no part in it.
  for (size_t index = refutation.forced.size(); index-- > 0;) {
    Refutation shorter = refutation;
    shorter.forced.erase(shorter.forced.begin() + static_cast<ptrdiff_t>(index));
    if (shorter.holds(position)) refutation = std::move(shorter);
  }
  return refutation;
}

std::optional<Hint> shortest_supposition(const Play& play, const Position& position, Poller& poller) {
  std::optional<Refutation> shortest;
  position.open.each([&](Cell cell) {
    poller.step();
    if (shortest && shortest->forced.size() == 1) return;  // with none, it would have been a medium step
    std::optional<Refutation> found = refute(position, cell);
    if (found && (!shortest || found->forced.size() < shortest->forced.size())) shortest = std::move(found);
  });
  if (!shortest) return std::nullopt;

  const Layout& layout = *position.layout;
  const Square supposed = layout.square_of(shortest->supposed);
  Hint hint{NQ_HINT_SUPPOSITION, "", {supposed}, {}, shortest->forced.size()};
  std::string chain;
  for (const auto& [unit, cell] : shortest->forced) {
    hint.rests_on.push_back(layout.square_of(cell));
    chain += formatted("{}{} onto {}, ", chain.empty() ? "the queen of " : "then that of ", unit_named(play, unit),
                       play.name_of(layout.square_of(cell)));
  }
  position.open_in(shortest->emptied).each([&](Cell cell) { hint.rests_on.push_back(layout.square_of(cell)); });
  hint.sentence = formatted("A queen on {} would force {}and leave no square for {}, so mark {}.",
                            play.name_of(supposed), chain, unit_named(play, shortest->emptied), play.name_of(supposed));
  return hint;
}

}  // namespace

std::optional<Hint> easiest_step(const Play& play, const Position& position, Poller& poller) {
  if (const UnitSet with_one = scarce_units<2>(position)[1]; with_one.any()) {
    return last_square(play, position, with_one.first());
  }
  const std::vector<Group> groups = smallest_groups(position);
  if (!groups.empty() && groups.front().size() == 1) return group_step(play, position, groups.front());
  if (std::optional<Hint> hint = leaves_none(play, position)) return hint;
  if (!groups.empty()) return group_step(play, position, groups.front());
  return shortest_supposition(play, position, poller);
}

}  // namespace nq::puzzle
