#include "puzzle/groups.hpp"

namespace nq::puzzle {

CellSet Group::closes(const Position& position) const {
  const Layout& layout = *position.layout;
  return (position.open & layout.cells_in(outer_kind, outer)) - layout.cells_in(inner_kind, inner);
}

Pairing::Pairing(const Position& position, UnitKind inner_kind, UnitKind outer_kind)
    : inner_kind_(inner_kind), outer_kind_(outer_kind) {
  position.open.each([&](Cell cell) {
    const UnitSet& units = position.layout->units_of(cell);
    meets_[std::countr_zero(units.of[inner_kind])] |= units.of[outer_kind];
  });
  each_bit(position.waiting.of[inner_kind], [&](uint32_t index) {
    uint32_t tried = 0;
    complete_ = complete_ && find_partner(index, tried);
  });
}

// Takes a free partner, or one whose own partner can find another.
bool Pairing::find_partner(uint32_t inner_index, uint32_t& tried) {
  while (const uint32_t choices = meets_[inner_index] & ~tried) {
    const uint32_t free = choices & ~paired_;
    const int outer = std::countr_zero(free != 0 ? free : choices);
    tried |= 1U << outer;
    if (free == 0 && !find_partner(partner_[outer], tried)) continue;
    partner_[outer] = inner_index;
    paired_ |= 1U << outer;
    return true;
  }
  return false;
}

Group Pairing::least_group_around(uint32_t inner_index) const {
  Group group{inner_kind_, outer_kind_, 0, 0};
  for (uint32_t reached = meets_[inner_index]; reached != group.outer;) {
    const int outer = std::countr_zero(reached & ~group.outer);
    group.outer |= 1U << outer;
    group.inner |= 1U << partner_[outer];
    reached |= meets_[partner_[outer]];
  }
  return group;
}

std::vector<Group> smallest_groups(const Position& position) {
  constexpr UnitKind kKinds[][2] = {{kRegion, kRow}, {kRegion, kColumn}, {kRow, kRegion}, {kColumn, kRegion}};
  std::vector<Group> smallest;
  if (!position.layout->has_regions()) return smallest;
  for (const auto& [inner_kind, outer_kind] : kKinds) {
    const Pairing pairing(position, inner_kind, outer_kind);
    each_bit(position.waiting.of[inner_kind], [&](uint32_t index) {
      const Group group = pairing.least_group_around(index);
      const uint32_t size_to_match = smallest.empty() ? kLargestN : smallest.front().size();
      if (group.size() > size_to_match || !group.closes(position).any()) return;
      if (group.size() < size_to_match) smallest.clear();
      if (std::ranges::find(smallest, group) == smallest.end()) smallest.push_back(group);
    });
  }
  return smallest;
}

}  // namespace nq::puzzle
