#include "puzzle/deducing.hpp"

#include "puzzle/groups.hpp"

namespace nq::puzzle {
namespace {

// Each of these sweeps once over the board, and says whether it closed anything.

bool close_cells_that_empty(Position& position, Poller& poller) {
  bool closed = false;
  position.waiting.each([&](Unit unit) {
    poller.step();
    const CellSet cells = cells_that_empty(position, unit);
    if (!cells.any()) return;
    closed = true;
    position.open -= cells;
  });
  return closed;
}

// k lines within k regions leave the other regions within the other lines, so one direction finds all.
bool close_beside_groups(Position& position) {
  if (!position.layout->has_regions()) return false;
  CellSet cells(position.layout->n());
  for (const UnitKind line : {kRow, kColumn}) {
    const Pairing pairing(position, kRegion, line);
    if (!pairing.complete()) {
      cells = position.open;
      break;
    }
    each_bit(position.waiting.of[kRegion], [&](uint32_t region) {
      const Group group = pairing.least_group_around(region);
      if (group.inner != position.waiting.of[kRegion]) cells |= group.closes(position);
    });
  }
  position.open -= cells;
  return cells.any();
}

bool close_failed_suppositions(Position& position, Poller& poller) {
  // A queen that a harmless supposition forces is harmless itself, as it leads to no more than that one did.
  CellSet harmless(position.layout->n());
  bool closed = false;
  CellSet(position.open).each([&](Cell cell) {
    if (harmless.has(cell)) return;
    poller.step();
    Position supposed = position.with_queen(cell);
    CellSet forced = harmless;
    if (place_forced_queens(supposed, [&](Unit, Cell queen) { forced.add(queen); }).any()) {
      position.open.remove(cell);
      closed = true;
    } else {
      harmless = forced;
    }
  });
  return closed;
}

}  // namespace

CellSet cells_that_empty(const Position& position, Unit unit) {
  const Layout& layout = *position.layout;
  CellSet attackers = position.open - layout.cells_in(unit);
  position.open.find_also_in(layout.cells_in(unit), [&](Cell cell) {
    return !attackers.keep_within(layout.reach_of(cell), layout.region_around(cell));
  });
  return attackers;
}

Outcome deduce(Position& position, uint32_t hardest_step, Poller& poller) {
  for (;;) {
    poller.step();
    if (place_forced_queens(position, [](Unit, Cell) {}).any()) return Outcome::kFailed;
    if (position.solved()) return Outcome::kSolved;
    if (hardest_step >= NQ_MEDIUM && close_cells_that_empty(position, poller)) continue;
    if (hardest_step >= NQ_HARD && (close_beside_groups(position) || close_failed_suppositions(position, poller)))
      continue;
    return Outcome::kStuck;
  }
}

}  // namespace nq::puzzle
