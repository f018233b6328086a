#include "puzzle/region_map.hpp"

namespace nq::puzzle {

RegionMap::RegionMap(Layout& layout, const Position& answer, uint32_t largest)
    : layout_(layout), answer_(answer), sides_(layout.cells(), CellSet(layout.n())) {
  const uint32_t n = layout.n();
  const auto join = [this](Cell a, Cell b) {
    sides_[a].add(b);
    sides_[b].add(a);
  };
  for (Cell cell = 0; cell < layout.cells(); ++cell) {
    if (cell >= n) join(cell, cell - n);
    if (cell % n > 0) join(cell, cell - 1);
    layout.set_region(cell, largest);
  }
  for (uint32_t region = 0; region < n; ++region) layout.set_region(queen_of(region), region);
  for (uint32_t region = 0; region < n; ++region) sizes_[region] = cells_of(region).count();
}

// Those of the cells that no path among them joins to `from`.
CellSet RegionMap::cut_off(CellSet cells, Cell from) const {
  std::array<uint16_t, size_t{kLargestN} * kLargestN> pending;
  size_t count = 0;
  const auto reach = [&](Cell cell) {
    cells.remove(cell);
    pending[count++] = static_cast<uint16_t>(cell);
  };
  for (reach(from); count > 0;) sides_of(pending[--count]).each_also_in(cells, reach);
  return cells;
}

std::optional<Transfer> RegionMap::transfer_of(Cell cell, uint32_t to) const {
  const uint32_t from = layout_.region_of(cell);
  if (from == to || cell == queen_of(from) || !(sides_of(cell) & cells_of(to)).any()) return std::nullopt;
  CellSet rest = cells_of(from);
  rest.remove(cell);
  Transfer transfer{from, to, cut_off(rest, queen_of(from))};
  transfer.cells.add(cell);
  return transfer;
}

void RegionMap::apply(const Transfer& transfer) {
  transfer.cells.each([&](Cell cell) {
    layout_.set_region(cell, transfer.to);
    --sizes_[transfer.from];
    ++sizes_[transfer.to];
  });
}

std::shared_ptr<const Regions> RegionMap::regions() const {
  std::array<uint32_t, kLargestN> letters{};
  std::vector<uint32_t> labels;
  for (uint32_t cell = 0, met = 0; cell < layout_.cells(); ++cell) {
    uint32_t& letter = letters[layout_.region_of(cell)];
    if (letter == 0) letter = static_cast<unsigned char>(region_letter(met++));
    labels.push_back(letter);
  }
  return std::make_shared<const Regions>(layout_.n(), labels);
}

}  // namespace nq::puzzle
