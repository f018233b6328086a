// What the counter hands to the code that is compiled for each instruction set.
#pragma once

#include "colors/keys.hpp"
#include "colors/tiles.hpp"

namespace nq::colors {

/// A run of a family's sets of columns, for each parity.
struct Block {
  std::span<const LineSet> columns[2];
};

/// One colour's two quarters.
struct Colour {
  const Keys& even;
  const Tiles& odd;
  uint64_t bound() const { return uint64_t{even.longest()} * odd.longest(); }  // on any tally
};

/// The terms of the count with these rows for the light queens: one for each choice of columns in the block.
struct Terms {
  LineSet even_rows, odd_rows;
  Block block;
  Colour light, dark;
};

class Adder {
 public:
  virtual ~Adder() = default;
  virtual Count sum(const nq_job* job, const Plan& plan, const Terms& terms) = 0;
};

std::unique_ptr<Adder> best_adder(const nq_job* job);

}  // namespace nq::colors
