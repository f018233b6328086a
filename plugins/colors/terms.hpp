// What the counter hands to the code that is compiled for each instruction set.
#pragma once

#include <map>

#include "colors/keys.hpp"
#include "colors/plan.hpp"
#include "colors/tiles.hpp"

namespace nq::colors {

/// A run of a family's sets of columns, for each parity.
struct Block {
  std::span<const LineSet> columns[2];

  /// The sets that go with these even rows.
  Block led_by(LineSet even_rows) const {
    return {{colors::led_by(columns[0], even_rows), colors::led_by(columns[1], even_rows)}};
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
  Block block;  // only sets that the even rows lead, and some of each parity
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
    *total = to_c(from_c(*total) + sum(job, plan, terms));
  }

 private:
  // Both sets of rows, and where the block starts and ends for each parity. Twins go by the lesser odd rows.
  using Name = std::array<uint32_t, 6>;

  // Twins are in one group of units. This holds a group's up to n = 21, in about 100 kB.
  static constexpr size_t kMostTwins = 1024;

  // Twins lie in different units, so the first one's sum is kept, in case this thread gets the other too.
  Count sum(const nq_job* job, const Plan& plan, const Terms<Even, Odd>& terms) {
    const std::optional<uint32_t> twin = plan.twin_of(terms.even_rows, terms.odd_rows);
    if (!twin) return adder_->sum(job, plan, terms);
    const auto [evens, odds] = terms.block.columns;
    const Name name{terms.even_rows.lines, std::min(terms.odd_rows.lines, *twin),
                    evens.front().lines,   evens.back().lines,
                    odds.front().lines,    odds.back().lines};
    if (const auto known = twins_.find(name); known != twins_.end()) return known->second;
    if (twins_.size() == kMostTwins) twins_.clear();
    return twins_.emplace(name, adder_->sum(job, plan, terms)).first->second;
  }

  std::unique_ptr<Adder> adder_;
  std::map<Name, Count> twins_;
};

}  // namespace nq::colors
