// Region puzzles. At first one queen's region, the sea, covers the board, and every other queen is an island of one
// square: a puzzle that solves itself. From then on a square changes its region only if the steps still get through,
// and within the greatest score that is wanted. So the board is a puzzle with one solution throughout.
//
//   grow      the islands take squares from the sea
//   resize    borders shift until no region is too small or too large
//   harden    borders shift, and the score never falls, until it is high enough
#include "puzzle/generating.hpp"
#include "puzzle/region_map.hpp"

namespace nq::puzzle {
namespace {

constexpr uint32_t kTopSpeed = 4;     // islands grow at speeds from 1 to this, so that their sizes vary
constexpr uint32_t kLargestGain = 6;  // in squares at once; more seldom leaves a puzzle, and would cost a check
constexpr uint32_t kIdlePasses = 4;   // over all borders, in a row and without progress, before a try fails

// Smaller boards have too few puzzles to be choosy about.
constexpr uint32_t kSizeLimitsFromN = 7, kSmallestRegion = 2, kLargestRegionPercent = 40;

struct SizeLimits {
  SizeLimits(uint32_t n, uint32_t wanted_smallest)
      : smallest(wanted_smallest != 0    ? wanted_smallest
                 : n >= kSizeLimitsFromN ? kSmallestRegion
                                         : 1),
        largest(n >= kSizeLimitsFromN ? n * n * kLargestRegionPercent / 100 : n * n) {}

  /// How far a region is from the limits. Squared, so that a region that is nearly right gives to one that is not.
  uint32_t misfit(uint32_t size) const {
    const uint32_t squares = size < smallest ? smallest - size : size > largest ? size - largest : 0;
    return squares * squares;
  }

  uint32_t smallest, largest;
};

class Painter {
 public:
  Painter(Layout& layout, const Attempt& attempt)
      : layout_(layout),
        attempt_(attempt),
        random_(attempt.random),
        sea_(random_.below(layout.n())),
        map_(layout, attempt.answer, sea_),
        sizes_(layout.n(), attempt.recipe.smallest_region),
        limit_{attempt.recipe.scores.most, NQ_MEDIUM} {}

  std::optional<Puzzle> paint() {
    const std::optional<Effort> at_first = effort_now();
    if (!at_first) return std::nullopt;
    effort_ = *at_first;
    grow();
    // Hard steps are slow to try, so they come last.
    if (attempt_.recipe.difficulty == NQ_HARD) limit_.hardest_step = NQ_HARD;
    if (!shift_borders(&Painter::misfit)) return std::nullopt;
    hardening_ = true;
    if (!shift_borders(&Painter::shortfall)) return std::nullopt;

    Puzzle puzzle{attempt_.board, attempt_.answer.solution(), attempt_.recipe.difficulty, effort_.score};
    puzzle.problem.regions = map_.regions();
    return puzzle;
  }

 private:
  /// A region's bid for a cell beside it.
  struct Claim {
    Cell cell;
    uint32_t region;
  };

  std::optional<Effort> effort_now() const {
    ++attempt_.maps_checked;
    return effort_to_solve(starting_position(layout_, attempt_.board).value(), limit_, attempt_.poller);
  }

  uint32_t misfit() const {
    uint32_t sum = 0;
    for (uint32_t region = 0; region < layout_.n(); ++region) sum += sizes_.misfit(map_.size_of(region));
    return sum;
  }

  // The points that are missing. A hard puzzle lacks one more while it has no hard step.
  uint32_t shortfall_of(Effort effort) const {
    const uint32_t least = attempt_.recipe.scores.least;
    const bool lacks_hard_step = limit_.hardest_step == NQ_HARD && effort.hardest_step != NQ_HARD;
    return least - std::min(least, effort.score) + (lacks_hard_step ? 1 : 0);
  }
  uint32_t shortfall() const { return shortfall_of(effort_); }

  /// Grants a claim if the puzzle gets no worse by it, and returns what has changed.
  std::optional<Transfer> grant(Claim claim) {
    const std::optional<Transfer> transfer = map_.transfer_of(claim.cell, claim.region);
    if (!transfer || transfer->cells.count() > kLargestGain) return std::nullopt;
    const uint32_t misfit_before = misfit();
    map_.apply(*transfer);
    const std::optional<Effort> effort = misfit() <= misfit_before ? effort_now() : std::nullopt;
    if (!effort || (hardening_ && shortfall_of(*effort) > shortfall())) {
      map_.undo(*transfer);
      return std::nullopt;
    }
    effort_ = *effort;
    return transfer;
  }

  // Each island claims each cell once.
  void claim_sea_beside(Cell cell) {
    const uint32_t island = layout_.region_of(cell);
    map_.sides_of(cell).each_also_in(map_.cells_of(sea_), [&](Cell side) {
      if (claimed_[island].has(side)) return;
      claimed_[island].add(side);
      claims_.push_back({side, island});
    });
  }

  void take_from_sea(Claim claim) {
    if (layout_.region_of(claim.cell) != sea_) return;
    if (const std::optional<Transfer> gain = grant(claim)) gain->cells.each([&](Cell cell) { claim_sea_beside(cell); });
  }

  void grow() {
    std::array<uint32_t, kLargestN> speeds{};
    for (uint32_t region = 0; region < layout_.n(); ++region) {
      speeds[region] = 1 + random_.below(kTopSpeed);
      if (region != sea_) claim_sea_beside(map_.queen_of(region));
    }
    // The islands reach the smallest size in step, or the slow ones would be walled in below it.
    for (uint32_t size = 1; size < sizes_.smallest; ++size) {
      std::vector<Claim> claims = claims_;
      random_.shuffle(std::span(claims));
      for (const Claim claim : claims) {
        if (map_.size_of(claim.region) <= size) take_from_sea(claim);
      }
    }
    while (!claims_.empty()) {
      std::swap(claims_[random_.below(claims_.size())], claims_.back());
      const Claim claim = claims_.back();
      if (random_.below(kTopSpeed) >= speeds[claim.region]) continue;
      claims_.pop_back();
      take_from_sea(claim);
    }
  }

  std::vector<Claim> claims_across_borders() const {
    std::vector<Claim> claims;
    for (Cell cell = 0; cell < layout_.cells(); ++cell) {
      (map_.sides_of(cell) - layout_.region_around(cell)).each([&](Cell side) {
        claims.push_back({cell, layout_.region_of(side)});
      });
    }
    random_.shuffle(std::span(claims));
    return claims;
  }

  /// Tries claims in random order until `distance` is 0. Those that leave it as it is make way for others.
  bool shift_borders(uint32_t (Painter::*distance)() const) {
    uint32_t left = (this->*distance)();
    for (uint32_t idle = 0; left > 0 && idle < kIdlePasses; ++idle) {
      for (const Claim claim : claims_across_borders()) {
        if (!grant(claim) || (this->*distance)() == left) continue;
        left = (this->*distance)();
        idle = 0;
        if (left == 0) break;
      }
    }
    return left == 0;
  }

  Layout& layout_;
  const Attempt& attempt_;
  Random& random_;
  const uint32_t sea_;
  RegionMap map_;
  const SizeLimits sizes_;
  Effort limit_;   // what a map may take
  Effort effort_;  // what this one takes
  bool hardening_ = false;
  std::vector<CellSet> claimed_ = std::vector<CellSet>(layout_.n(), CellSet(layout_.n()));  // by island
  std::vector<Claim> claims_;
};

}  // namespace

std::optional<Puzzle> paint_regions(Layout& layout, const Attempt& attempt) { return Painter(layout, attempt).paint(); }

}  // namespace nq::puzzle
