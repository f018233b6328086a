// The rows, or the columns, that the light queens of an even board use. The dark queens use the others.
//
// Reversing all lines but one of the two at the edges keeps the colour of every square. The queens of the colour that
// does not use that line are only reflected, so they have as many placements as before:
//
//   L L d L d d L | d     ->     L d d L d L L | d     the light queens are reflected, and the dark ones are not
#pragma once

#include "colors/family.hpp"

namespace nq::colors {

enum Shade : uint32_t { kLight, kDark };

constexpr Shade other(Shade shade) { return shade == kLight ? kDark : kLight; }

class Lines {
 public:
  /// Bit i of `even` is line 2i, and of `odd`, line 2i + 1.
  Lines(uint32_t n, uint32_t even, uint32_t odd) : even(even), odd(odd), width_(n / 2) {}

  Shade shade_of_first() const { return (even & 1) != 0 ? kLight : kDark; }
  Shade shade_of_last() const { return odd >> (width_ - 1) != 0 ? kLight : kDark; }

  Lines reversed_after_first() const { return with(rotated(reversed(even, width_), 1), reversed(odd, width_)); }
  Lines reversed_before_last() const {
    return with(reversed(even, width_), rotated(reversed(odd, width_), width_ - 1));
  }

  /// The same as reversing before the last, and then after the first.
  Lines with_last_two_first() const { return with(rotated(even, 1), rotated(odd, 1)); }

  Lines upside_down() const { return with(reversed(odd, width_), reversed(even, width_)); }
  Lines complement() const { return with(even ^ all(), odd ^ all()); }

  /// Visits what the two reversals make of these lines, some perhaps more than once.
  template <class Visit>
  void for_each_in_necklace(Visit visit) const {
    for (Lines lines : {*this, reversed_after_first()}) {
      for (uint32_t turn = 0; turn < width_; ++turn, lines = lines.with_last_two_first()) visit(lines);
    }
  }

  bool operator==(const Lines&) const = default;

  uint32_t even, odd;

 private:
  uint32_t all() const { return (1U << width_) - 1; }
  uint32_t rotated(uint32_t bits, uint32_t by) const { return (bits << by | bits >> (width_ - by)) & all(); }
  Lines with(uint32_t other_even, uint32_t other_odd) const { return {2 * width_, other_even, other_odd}; }

  uint32_t width_;
};

}  // namespace nq::colors
