// Region puzzles. At first one queen's region, the sea, covers the board, and every other queen is an
// island of one square: a puzzle that solves itself. No two queens touch, so the sea is in one part.
// Then the islands take squares from it, and keep each if the deductions still get through. So the
// board is a puzzle with one solution throughout.
#include "puzzle/deducing.hpp"
#include "puzzle/generating.hpp"

namespace nq::puzzle {
namespace {

constexpr uint32_t kTopSpeed = 4;       // islands grow at speeds from 1 to this, so that their sizes vary
constexpr uint32_t kLargestGain = 6;    // in squares at once; more seldom leaves a puzzle, and would cost a check
constexpr uint32_t kSmallestLoser = 3;  // the squares that a region keeps at least
constexpr uint32_t kRowsPerHardShift = 5;

/// The cells above, below and beside each cell.
class Sides {
 public:
  explicit Sides(uint32_t n) : sides_(n * n, CellSet(n)) {
    const auto join = [this](Cell a, Cell b) {
      sides_[a].add(b);
      sides_[b].add(a);
    };
    for (Cell cell = 0; cell < n * n; ++cell) {
      if (cell >= n) join(cell, cell - n);
      if (cell % n > 0) join(cell, cell - 1);
    }
  }

  const CellSet& of(Cell cell) const { return sides_[cell]; }

  /// Those of the cells that no path among them joins to `from`.
  CellSet cut_off(CellSet cells, Cell from) const {
    std::array<uint16_t, kLargestN * kLargestN> pending;
    size_t count = 0;
    const auto reach = [&](Cell cell) {
      cells.remove(cell);
      pending[count++] = static_cast<uint16_t>(cell);
    };
    for (reach(from); count > 0;) of(pending[--count]).each_also_in(cells, reach);
    return cells;
  }

 private:
  std::vector<CellSet> sides_;
};

// Region r is the one that holds the answer's queen in row r.
class Painter {
 public:
  Painter(Layout& layout, const Attempt& attempt)
      : layout_(layout), attempt_(attempt), dice_(attempt.dice), sea_(dice_.below(layout.n())) {
    for (Cell cell = 0; cell < layout.cells(); ++cell) layout.set_region(cell, sea_);
    for (uint32_t region = 0; region < layout.n(); ++region) {
      layout.set_region(queen_of(region), region);
      speeds_[region] = 1 + dice_.below(kTopSpeed);
    }
  }

  /// Leaves a puzzle in the layout, and returns its grade.
  uint32_t paint() {
    const uint32_t quick = std::min<uint32_t>(attempt_.difficulty, NQ_MEDIUM);
    give_second_squares(quick);
    grow(quick);
    if (attempt_.difficulty == NQ_HARD) harden();
    return grade_;
  }

 private:
  struct Claim {
    Cell cell;
    uint32_t region;
  };

  Cell queen_of(uint32_t region) const { return attempt_.answer.queens[region]; }
  const CellSet& cells_of(uint32_t region) const { return layout_.cells_in({kRegion, region}); }

  // Each island claims each cell once.
  void claim_sea_beside(Cell cell) {
    const uint32_t island = layout_.region_of(cell);
    sides_.of(cell).each_also_in(cells_of(sea_), [&](Cell side) {
      if (claimed_[island].has(side)) return;
      claimed_[island].add(side);
      claims_.push_back({side, island});
    });
  }

  // Regions stay connected: with a cell go the parts of its region that it cuts off from their queen.
  bool try_claim(Claim claim, uint32_t difficulty) {
    const uint32_t loser = layout_.region_of(claim.cell);
    if (loser == claim.region || claim.cell == queen_of(loser)) return false;
    if (!(sides_.of(claim.cell) & cells_of(claim.region)).any()) return false;
    CellSet rest = cells_of(loser);
    rest.remove(claim.cell);
    CellSet gain = sides_.cut_off(rest, queen_of(loser));
    gain.add(claim.cell);
    if (gain.count() > kLargestGain || (rest - gain).count() < kSmallestLoser) return false;

    gain.each([&](Cell cell) { layout_.set_region(cell, claim.region); });
    Position position = starting_position(layout_, attempt_.board).value();
    const Deduced deduced = deduce(position, difficulty, attempt_.poller);
    if (deduced.outcome != Outcome::kSolved) {
      gain.each([&](Cell cell) { layout_.set_region(cell, loser); });
      return false;
    }
    grade_ = deduced.grade;
    gain.each([&](Cell cell) { claim_sea_beside(cell); });
    return true;
  }

  // Each island gets one before any grows further, or the slow ones would be walled in as single squares.
  void give_second_squares(uint32_t difficulty) {
    for (uint32_t region = 0; region < layout_.n(); ++region) {
      if (region != sea_) claim_sea_beside(queen_of(region));
    }
    std::vector<Claim> claims = claims_;
    dice_.shuffle(std::span(claims));
    for (const Claim claim : claims) {
      if (cells_of(claim.region).count() == 1 && layout_.region_of(claim.cell) == sea_) try_claim(claim, difficulty);
    }
  }

  void grow(uint32_t difficulty) {
    while (!claims_.empty()) {
      std::swap(claims_[dice_.below(claims_.size())], claims_.back());
      const Claim claim = claims_.back();
      if (dice_.below(kTopSpeed) >= speeds_[claim.region]) continue;
      claims_.pop_back();
      if (layout_.region_of(claim.cell) == sea_) try_claim(claim, difficulty);
    }
  }

  // Hard steps are slow to try, so they come last: borders shift until a few shifts have left a hard puzzle.
  void harden() {
    std::vector<Claim> claims;
    for (Cell cell = 0; cell < layout_.cells(); ++cell) {
      (sides_.of(cell) - layout_.region_around(cell)).each([&](Cell side) {
        claims.push_back({cell, layout_.region_of(side)});
      });
    }
    dice_.shuffle(std::span(claims));
    uint32_t wanted = std::max(1U, layout_.n() / kRowsPerHardShift);
    for (const Claim claim : claims) {
      if (try_claim(claim, NQ_HARD) && grade_ == NQ_HARD && --wanted == 0) return;
    }
  }

  Layout& layout_;
  const Attempt& attempt_;
  Dice& dice_;
  const Sides sides_{layout_.n()};
  const uint32_t sea_;
  uint32_t grade_ = NQ_EASY;
  std::array<uint32_t, kLargestN> speeds_{};
  std::vector<CellSet> claimed_ = std::vector<CellSet>(layout_.n(), CellSet(layout_.n()));  // by island
  std::vector<Claim> claims_;
};

Puzzle painted_puzzle(const Layout& layout, const Attempt& attempt, uint32_t grade) {
  // The letters go by first square, as people would hand them out.
  std::array<uint32_t, kLargestN> letters{};
  std::vector<uint32_t> labels;
  for (uint32_t cell = 0, met = 0; cell < layout.cells(); ++cell) {
    uint32_t& letter = letters[layout.region_of(cell)];
    if (letter == 0) letter = static_cast<unsigned char>(region_letter(met++));
    labels.push_back(letter);
  }
  Puzzle puzzle{attempt.board, attempt.answer.solution(), grade};
  puzzle.problem.regions = std::make_shared<const Regions>(layout.n(), labels);
  return puzzle;
}

}  // namespace

Puzzle paint_regions(Layout& layout, const Attempt& attempt) {
  const uint32_t grade = Painter(layout, attempt).paint();
  return painted_puzzle(layout, attempt, grade);
}

}  // namespace nq::puzzle
