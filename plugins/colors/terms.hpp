// What the counter hands to the code that is compiled for each instruction set.
#pragma once

#include "colors/keys.hpp"
#include "colors/tiles.hpp"

namespace nq::colors {

/// A run of a family's sets of columns, for each parity.
struct Block {
  std::span<const LineSet> columns[2];

  /// The sets that go with these even rows.
  Block led_by(LineSet even_rows) const {
    return {{columns[0].first(Plan::count_led_by(columns[0], even_rows)),
             columns[1].first(Plan::count_led_by(columns[1], even_rows))}};
  }
};

/// One colour's two quarters.
template <class Even, class Odd>
struct Colour {
  const Even& even;
  const Odd& odd;
  uint64_t bound() const { return uint64_t{even.longest()} * odd.longest(); }  // on any tally
};

/// The terms of the count with these rows for the light queens: one for each choice of columns in the block.
template <class Even, class Odd>
struct Terms {
  LineSet even_rows, odd_rows;
  Block block;
  Colour<Even, Odd> light, dark;
};

class Adder {
 public:
  virtual ~Adder() = default;
  virtual Count sum(const nq_job* job, const Plan& plan, const Terms<Keys, Tiles>& terms) = 0;
};

std::unique_ptr<Adder> best_adder(const nq_job* job);

/// The job's best Adder, in the shape that Counter takes.
class TotalAdder {
 public:
  using Even = Keys;
  using Odd = Tiles;

  explicit TotalAdder(const nq_job* job) : adder_(best_adder(job)) {}
  void add(const nq_job* job, const Plan& plan, const Terms<Even, Odd>& terms, nq_u128* total) {
    *total = to_c(from_c(*total) + adder_->sum(job, plan, terms));
  }

 private:
  std::unique_ptr<Adder> adder_;
};

}  // namespace nq::colors
