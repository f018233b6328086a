// The steps that a person takes, applied in bulk and without explanations.
//
// A step that applies to a position also applies, or is no longer needed, once more cells are closed.
// So every order of steps ends in the same position, and the grade found here is the hardest step
// among the hints, which come one at a time and easiest first.
#pragma once

#include "puzzle/position.hpp"

namespace nq::puzzle {

enum class Outcome { kSolved, kStuck, kFailed };

struct Deduced {
  Outcome outcome;
  uint32_t grade;  ///< The hardest step that was needed, NQ_EASY to NQ_HARD; 0 if none was.
};

/// Takes steps up to this difficulty until none applies. It fails only if there is no completion.
Deduced deduce(Position& position, uint32_t difficulty, Poller& poller);

/// The easy step: places a queen wherever a unit has one cell left, and tells `hear(unit, cell)`.
/// Returns the units that are left with no cell, if it comes to that.
template <class Hear>
UnitSet place_forced_queens(Position& position, Hear hear) {
  for (;;) {
    const auto [with_none, with_one] = scarce_units<2>(position);
    if (with_none.any() || !with_one.any()) return with_none;
    with_one.each([&](Unit unit) {
      const Cell cell = position.first_open_in(unit);
      if (cell == kNoCell) return;  // a queen of this round took it, or attacks it
      position.place(cell);
      hear(unit, cell);
    });
  }
}

/// The medium step: the open cells from which a queen would attack all that is left of the unit.
CellSet cells_that_empty(const Position& position, Unit unit);

}  // namespace nq::puzzle
