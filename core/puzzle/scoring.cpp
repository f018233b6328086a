#include "puzzle/scoring.hpp"

#include "puzzle/deducing.hpp"
#include "puzzle/groups.hpp"

namespace nq::puzzle {
namespace {

constexpr uint32_t kLastSquareWeight = 1;
constexpr uint32_t kConfinedWeight = 3;
constexpr uint32_t kLeavesNoneWeight = 5;
constexpr uint32_t kGroupWeightPerRegion = 6;
constexpr uint32_t kSuppositionWeight = 10, kSuppositionWeightPerWave = 5;

constexpr uint64_t kPoint = 1'000'000;  // costs are whole millionths, so that every system gets the same sum

// In points for each queen to place. Easy and hard then hold about a quarter each of the puzzles that people draw.
constexpr uint32_t kEasyPoints = 3, kMediumPoints = 6;

/// All moves of one weight.
struct Round {
  explicit Round(const Position& position, uint32_t of_weight) : weight(of_weight), cells(position.layout->n()) {}

  void add_move(const CellSet& decided) {
    if (!decided.any()) return;
    ++moves;
    cells |= decided;
  }

  uint64_t cost() const {
    uint64_t sum = 0;
    for (uint32_t left = moves; left > 0; --left) sum += weight * kPoint / left;
    return sum;
  }

  uint32_t weight;
  uint32_t moves = 0;
  CellSet cells;  // on which they place queens, or else which they close
};

// A move is a queen, even if it is the last square of several units.
Round last_square_round(const Position& position) {
  Round round(position, kLastSquareWeight);
  scarce_units<2>(position)[1].each([&](Unit unit) { round.cells.add(position.first_open_in(unit)); });
  round.moves = round.cells.count();
  return round;
}

// A move is a unit. No unit has fewer than two open cells, so at most one other unit holds them all.
Round confined_round(const Position& position) {
  const Layout& layout = *position.layout;
  Round round(position, kConfinedWeight);
  if (!layout.has_regions()) return round;
  position.waiting.each([&](Unit unit) {
    UnitSet holders = position.waiting;
    holders.of[unit.kind] = 0;
    position.open.find_also_in(layout.cells_in(unit), [&](Cell cell) {
      holders = holders & layout.units_of(cell);
      return !holders.any();
    });
    if (holders.any()) round.add_move(position.open_in(holders.first()) - layout.cells_in(unit));
  });
  return round;
}

// A move is a unit that would be left with no cell.
Round leaves_none_round(const Position& position) {
  Round round(position, kLeavesNoneWeight);
  position.waiting.each([&](Unit unit) { round.add_move(cells_that_empty(position, unit)); });
  return round;
}

// A move is one of the smallest groups.
Round group_round(const Position& position) {
  Round round(position, 0);
  for (const Group& group : smallest_groups(position)) {
    round.weight = kGroupWeightPerRegion * group.size();
    round.add_move(group.closes(position));
  }
  return round;
}

// A move is a cell. Only the suppositions that fail after the fewest waves of forced queens count.
Round supposition_round(const Position& position, Poller& poller) {
  Round round(position, 0);
  uint32_t fewest_waves = UINT32_MAX;
  position.open.each([&](Cell cell) {
    poller.step();
    Position supposed = position.with_queen(cell);
    for (uint32_t waves = 0; waves <= fewest_waves; ++waves) {
      const auto [with_none, with_one] = scarce_units<2>(supposed);
      if (with_none.any()) {
        if (waves < fewest_waves) round = Round(position, kSuppositionWeight + kSuppositionWeightPerWave * waves);
        fewest_waves = waves;
        round.cells.add(cell);
        return;
      }
      if (!with_one.any()) return;
      place_last_squares(supposed, with_one, [](Unit, Cell) {});
    }
  });
  round.moves = round.cells.count();
  return round;
}

/// Makes the moves of the easiest round, and raises `hardest_step` to theirs. Returns their cost: 0 if there are none.
uint64_t play_round(Position& position, uint32_t hardest_allowed, uint32_t& hardest_step, Poller& poller) {
  Round round = last_square_round(position);
  if (round.moves > 0) {
    round.cells.each([&](Cell cell) { position.place(cell); });
    return round.cost();
  }
  if (hardest_allowed < NQ_MEDIUM) return 0;
  hardest_step = std::max<uint32_t>(hardest_step, NQ_MEDIUM);
  round = confined_round(position);
  if (round.moves == 0) round = leaves_none_round(position);
  if (round.moves == 0 && hardest_allowed == NQ_HARD) {
    hardest_step = NQ_HARD;
    round = group_round(position);
    if (round.moves == 0) round = supposition_round(position, poller);
  }
  position.open -= round.cells;
  return round.cost();
}

}  // namespace

std::optional<Effort> effort_to_solve(Position position, Effort limit, Poller& poller) {
  Effort effort;
  for (uint64_t total = 0; !position.solved();) {
    poller.step();
    const uint64_t cost = play_round(position, limit.hardest_step, effort.hardest_step, poller);
    total += cost;
    effort.score = static_cast<uint32_t>((total + kPoint - 1) / kPoint);
    if (cost == 0 || effort.score > limit.score) return std::nullopt;
  }
  return effort;
}

ScoreRange region_scores(uint32_t difficulty, uint32_t queens_to_place) {
  const uint32_t easy = kEasyPoints * queens_to_place, medium = kMediumPoints * queens_to_place;
  if (difficulty == NQ_EASY) return {0, easy};
  if (difficulty == NQ_MEDIUM) return {easy + 1, medium};
  return {medium + 1, UINT32_MAX};
}

uint32_t difficulty_of(const Position& start, Effort effort) {
  if (!start.layout->has_regions()) return effort.hardest_step;
  uint32_t difficulty = NQ_EASY;
  while (!region_scores(difficulty, start.queens_to_place()).has(effort.score)) ++difficulty;
  return difficulty;
}

}  // namespace nq::puzzle
