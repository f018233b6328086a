// The work on a block of boards. Each lane works alone, so vectors of any width give the same result.
#pragma once

#include "large/guide.hpp"

namespace nq::large {

/// In place of a score, if a board plainly has no completion.
constexpr uint32_t kDead = UINT32_MAX;

/// Copies of a board are counted in steps of 1 / 2^12.
constexpr int kCopyFractionBits = 12;

/// The most rows that may be left for `weigh_late` and `find_dead_ends`: a nibble counts this far.
constexpr size_t kLateRows = 15;

struct Kernels {
  /// Copies 16 parents, by their numbers among `boards`. The numbers do not fall.
  void (*inherit)(const Layout& layout, const Lanes* boards, const uint32_t* parents, Lanes* block);

  /// Puts a queen in each board's column of the step's row.
  void (*place)(const Layout& layout, const Step& step, const uint32_t* columns, Lanes* block);

  /// Picks an open square of the step's row by the gains, and divides the weight by the chance of that.
  /// The block uses the 16 seeds from `seed` on.
  void (*pick)(const Guide& guide, const Step& step, uint32_t seed, Lanes* block, uint32_t* columns);

  /// Each writes the open squares of boards with `depth` queens, and their scores or kDead. The first two score all
  /// living boards alike, and the others by their weight times the guide's guess.
  using Weigh = void (*)(const Guide& guide, size_t depth, Lanes* block);
  Weigh find_open_squares, find_dead_ends, weigh_early, weigh_late;

  /// Turns scores into promises, as floats that are 1 at `reference`, and adds those to `sums`.
  void (*promise)(uint32_t reference, Lanes* block, float* sums);

  /// Turns promises into the copies that are due, at most `most`, and divides the weights by those.
  void (*allot)(const Layout& layout, float per_promise, float most, Lanes* block);
};

/// `simd` is the widest NQ_SIMD_* to use.
const Kernels& kernels_for(uint32_t simd);

}  // namespace nq::large
