// An exact search for one completion of a position, which branches on the unit with the fewest open cells.
//
// That alone settles nearly every position in microseconds. Where it runs long, the cause is often one
// that a deduction sees at once, such as nine regions crowded into eight rows. So a search that uses up
// its allowance is dropped, all deductions are made, and each branch gets an allowance of its own.
#pragma once

#include "puzzle/position.hpp"
#include "puzzle/random.hpp"

namespace nq::puzzle {

class Completer {
 public:
  /// `random` chooses among the completions.
  Completer(const Layout& layout, Random& random, Poller& poller)
      : tried_last(layout.n()), random_(random), poller_(poller) {}

  /// A solved position, or nothing if there is none.
  std::optional<Position> complete(const std::optional<Position>& position);

  /// A completion other than the known one.
  std::optional<Position> complete_otherwise(Position position, const Position& known);

  /// Cells that the search avoids as far as that is easy.
  CellSet tried_last;

 private:
  /// The open cells of a unit that has the fewest, in the order in which to try them.
  struct Branches {
    std::array<uint16_t, kLargestN> cells;
    uint32_t count = 0;

    const uint16_t* begin() const { return cells.data(); }
    const uint16_t* end() const { return cells.data() + count; }
  };

  Branches branches_of(const Position& position);
  bool search(Position& position);
  bool search_with_deductions(Position& position);

  Random& random_;
  Poller& poller_;
  uint32_t allowance_ = 0;
};

}  // namespace nq::puzzle
