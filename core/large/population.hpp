// Partial boards that grow a row at a time, as in a breadth-first search that keeps only a sample of each level.
//
// A board's weight is one over the chance that it was made, and its promise is that times the guide's guess. Boards are
// chosen as parents in proportion to their promise. While many rows are left, each copy of a parent picks its next few
// queens at random. In the last rows, where most boards die, a parent has all its children. The weights of the full
// boards add up to an unbiased estimate of the count.
#pragma once

#include "large/kernels.hpp"
#include "large/random.hpp"

namespace nq::large {

/// What one run found.
struct Outcome {
  bool found = false;
  bool exhaustive = false;  // no board was dropped, so the count is exact
  double log_count = 0;     // natural, if found
};

/// The size past which a run would take too much memory or time.
uint32_t largest_population(const Guide& guide);

/// A rough cost of one run.
double run_nanoseconds(const Guide& guide, uint32_t size);

class Population {
 public:
  Population(const Guide& guide, bool keeps_queens, uint32_t simd)
      : guide_(guide),
        layout_(guide.layout),
        kernels_(kernels_for(simd)),
        trail_(keeps_queens ? guide.steps.size() : 1) {}

  /// `size` is the number of parents at the widest level.
  Outcome run(uint32_t size, Random& random, const Poll& poll);

  /// One of the last run's solutions, by their weights. Only if it keeps its queens.
  void draw(Random& random, std::span<uint32_t> columns) const;

 private:
  /// How the boards of one depth came about.
  struct Trail {
    bool has_parents = false;  // else each board grew from the one in its place
    std::vector<uint32_t> parents, columns;
  };

  size_t blocks() const { return (size_ + Lanes::kCount - 1) / Lanes::kCount; }
  Lanes* block_at(size_t block) { return &boards_[block * layout_.words]; }
  uint32_t& word_of(size_t board, uint32_t word) {
    return block_at(board / Lanes::kCount)[word].of[board % Lanes::kCount];
  }
  Trail& trail_at(size_t depth, size_t boards);

  void begin();
  float weigh(size_t depth, const Poll& poll);
  bool children_fit(size_t room);
  std::span<const uint32_t> choose_parents(float per_promise, float most_copies, Random& random);
  void inherit(Trail& trail, size_t children);
  void have_all_children(size_t depth, std::span<const uint32_t> parents, size_t most);
  void pick_queens(size_t depth, size_t rows, std::span<const uint32_t> parents, Random& random, const Poll& poll);
  double add_up_weights();

  const Guide& guide_;
  const Layout& layout_;
  const Kernels& kernels_;
  std::vector<Trail> trail_;  // by depth, or only the latest

  size_t size_ = 0;  // in boards; the vectors only grow
  std::vector<Lanes> boards_, spare_boards_;
  std::vector<uint32_t> chosen_;
  std::vector<double> sums_;  // of the weights of the full boards, up to each
};

}  // namespace nq::large
