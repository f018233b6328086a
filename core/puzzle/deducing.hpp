// The steps that a person takes, applied in bulk and without explanations.
//
// A step that applies to a position also applies, or is no longer needed, once more cells are closed.
// So every order of steps ends in the same position: these deductions, the hints and the score's rounds
// all get equally far.
#pragma once

#include "puzzle/position.hpp"

namespace nq::puzzle {

enum class Outcome { kSolved, kStuck, kFailed };

/// Takes steps up to this difficulty until none applies. kFailed means that there is no completion.
Outcome deduce(Position& position, uint32_t hardest_step, Poller& poller);

/// The easy step, for units that have one cell left: places their queens, and calls `visit(unit, cell)` for each.
template <class Visit>
void place_last_squares(Position& position, const UnitSet& units, Visit visit) {
  units.each([&](Unit unit) {
    const Cell cell = position.first_open_in(unit);
    if (cell == kNoCell) return;  // an earlier one of these queens took it, or attacks it
    position.place(cell);
    visit(unit, cell);
  });
}

/// Takes the easy step for as long as it applies. Returns the units that are left with no cell, if it comes to that.
template <class Visit>
UnitSet place_forced_queens(Position& position, Visit visit) {
  for (;;) {
    const auto [with_none, with_one] = scarce_units<2>(position);
    if (with_none.any() || !with_one.any()) return with_none;
    place_last_squares(position, with_one, visit);
  }
}

/// The medium step: the open cells from which a queen would attack all that is left of the unit.
CellSet cells_that_empty(const Position& position, Unit unit);

}  // namespace nq::puzzle
