#include "puzzle/completing.hpp"

#include "puzzle/deducing.hpp"
#include "puzzle/groups.hpp"

namespace nq::puzzle {
namespace {

// In positions visited. A round of deductions costs as much as some hundreds of them.
constexpr uint32_t kAllowance = 1000;

Unit scarcest_unit(const Position& position) {
  for (const UnitSet& units : scarce_units<4>(position)) {
    if (units.any()) return units.first();
  }
  Unit scarcest{};
  uint32_t fewest = UINT32_MAX;
  position.waiting.each([&](Unit unit) {
    const uint32_t cells = position.open_in(unit).count();
    if (cells >= fewest) return;
    fewest = cells;
    scarcest = unit;
  });
  return scarcest;
}

}  // namespace

// No row has more than n cells, so neither has the scarcest unit.
Completer::Branches Completer::branches_of(const Position& position) {
  Branches branches;
  position.open.each_also_in(position.layout->cells_in(scarcest_unit(position)),
                             [&](Cell cell) { branches.cells[branches.count++] = static_cast<uint16_t>(cell); });
  random_.shuffle(std::span(branches.cells.data(), branches.count));
  for (uint32_t i = 0, front = 0; i < branches.count; ++i) {
    if (!tried_last.has(branches.cells[i])) std::swap(branches.cells[front++], branches.cells[i]);
  }
  return branches;
}

// Both searches leave the solution in `position` if they find one. This one proves nothing once the allowance is 0.
bool Completer::search(Position& position) {
  if (position.solved()) return true;
  poller_.step();
  for (const Cell cell : branches_of(position)) {
    if (allowance_ == 0) return false;
    --allowance_;
    Position next = position.with_queen(cell);
    if (!search(next)) continue;
    position = next;
    return true;
  }
  return false;
}

bool Completer::search_with_deductions(Position& position) {
  allowance_ = kAllowance;
  if (search(position)) return true;
  if (allowance_ > 0) return false;

  const Outcome outcome = deduce(position, NQ_HARD, poller_);
  if (outcome != Outcome::kStuck) return outcome == Outcome::kSolved;
  if (!Pairing(position, kRow, kColumn).complete()) return false;
  for (const Cell cell : branches_of(position)) {
    Position next = position.with_queen(cell);
    if (!search_with_deductions(next)) continue;
    position = next;
    return true;
  }
  return false;
}

std::optional<Position> Completer::complete(const std::optional<Position>& position) {
  std::optional<Position> completed = position;
  return completed && search_with_deductions(*completed) ? completed : std::nullopt;
}

// Another completion agrees with the known one up to some row, and differs there.
std::optional<Position> Completer::complete_otherwise(Position position, const Position& known) {
  while (!position.solved()) {
    const Cell queen = known.queens[std::countr_zero(position.waiting.of[kRow])];
    Position without = position;
    without.open.remove(queen);
    if (search_with_deductions(without)) return without;
    position.place(queen);
  }
  return std::nullopt;
}

}  // namespace nq::puzzle
