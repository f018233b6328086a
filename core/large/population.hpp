// Partial boards that grow a row at a time, as in a breadth-first search that keeps only a sample of each level.
//
// A board's weight is one over the chance that it was kept, and its promise is that times the guide's guess. A child
// is kept with a chance in proportion to its promise, or surely if that is large, and never twice. The last rows are
// counted exactly. Those counts times the weights add up to an unbiased estimate of the whole count.
#pragma once

#include "large/endgame.hpp"
#include "large/random.hpp"
#include "large/weighing.hpp"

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
  explicit Population(const Guide& guide) : guide_(guide), layout_(guide.layout), weigher_(guide), endgame_(guide) {}

  /// `size` is the number of boards at the widest level.
  Outcome run(uint32_t size, Random& random, const Poll& poll);

  /// One of the last run's solutions, by their weights.
  void draw(Random& random, std::span<uint32_t> columns);

 private:
  struct Member {
    double weight, promise;
    float gains;  // as in its Guess
    Score taken;  // what the counts of its taken columns add to a score
  };

  /// The boards that have one number of queens.
  struct Level {
    size_t size = 0;
    std::vector<uint64_t> records;
    std::vector<EightCounts> counts;
    std::vector<Member> members;
    double promise = 0;
  };

  struct Child {
    uint32_t parent, column;
    double chance;  // times 2^44
  };

  /// A board that came to the endgame and has completions.
  struct Survivor {
    size_t board;
    uint64_t completions;
    double sum;  // of the estimates of the survivors up to this one
  };

  const uint64_t* record_of(size_t parent) const { return &level_.records[parent * layout_.words]; }
  void begin_level(size_t boards);
  const EightCounts* counts_of(size_t parent) const { return &level_.counts[parent * layout_.blocks]; }
  bool children_fit(size_t room) const;
  void keep_all_children();
  void sample_children(size_t depth, uint32_t size, Random& random);
  template <uint32_t kWords>  // of a row, or 0 for any number
  void grow(const Step& step, const Step& next, const Poll& poll);
  double weight_of(Child child) const;
  void write_child(Child child, uint32_t row, uint64_t* record) const;
  void finish(const Poll& poll);

  const Guide& guide_;
  const Layout& layout_;
  const Weigher weigher_;
  Endgame endgame_;
  const std::vector<EightCounts> first_counts_ = weigher_.first_counts();
  Level level_, next_;
  std::vector<Child> kept_;
  size_t kept_count_ = 0;
  double log_unit_ = 0;  // of the weights
  std::vector<Survivor> survivors_;
};

}  // namespace nq::large
