// If k regions lie within k rows, their queens use those rows up, and no other region may have a
// queen there. The same holds for columns, and for k lines that lie within k regions.
#pragma once

#include "puzzle/position.hpp"

namespace nq::puzzle {

/// The open cells of some units of one kind all lie in as many units of another.
struct Group {
  UnitKind inner_kind, outer_kind;
  uint32_t inner, outer;  // one bit a unit

  uint32_t size() const { return std::popcount(inner); }
  bool operator==(const Group&) const = default;

  /// The open cells of the outer units that are not in the inner ones.
  CellSet closes(const Position& position) const;
};

/// Pairs each waiting unit of one kind with one of another kind with which it shares an open cell.
/// Every solution gives such a pairing. With one in hand, groups need no search through subsets: the
/// least group around a unit is what can be reached from it by way of shared cells and partners.
class Pairing {
 public:
  Pairing(const Position& position, UnitKind inner_kind, UnitKind outer_kind);

  /// If not, the position has no completion.
  bool complete() const { return complete_; }

  /// The pairing must be complete.
  Group least_group_around(uint32_t inner_index) const;

 private:
  bool find_partner(uint32_t inner_index, uint32_t& tried);

  UnitKind inner_kind_, outer_kind_;
  std::array<uint32_t, kLargestN> meets_{};    // by inner unit: the outer ones with which it shares an open cell
  std::array<uint32_t, kLargestN> partner_{};  // by outer unit: its inner one
  uint32_t paired_ = 0;                        // the outer units that have a partner
  bool complete_ = true;
};

/// The smallest of the groups that close a cell, in a position that has a completion.
std::vector<Group> smallest_groups(const Position& position);

}  // namespace nq::puzzle
