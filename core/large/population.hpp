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
    float gains;
    Score counts;
  };

  /// The boards that have one number of queens, and an open square in the next row.
  struct Level {
    size_t size = 0;
    std::vector<uint64_t> records;
    std::vector<Member> members;
    double promise = 0;
    Score first_score = 0;
  };

  struct Child {
    uint32_t parent, column;
    double weight;
  };

  /// A board that came to the endgame and has completions.
  struct Survivor {
    Child child;
    uint64_t completions;
    double sum;  // of the estimates of the survivors up to this one
  };

  const uint64_t* record_of(size_t parent) const { return &level_.records[parent * layout_.words]; }
  void begin_level(size_t boards);
  void admit(const Step& step, double weight, Score counts);
  bool children_fit(size_t room) const;
  void keep_all_children();
  void sample_children(const Step& step, double wanted, Random& random);
  void grow(const Step& step, const Step& next, const Poll& poll);
  const uint64_t* endgame_record(Child child);
  void finish(const Poll& poll);

  const Guide& guide_;
  const Layout& layout_;
  const Weigher weigher_;
  Endgame endgame_;
  std::vector<uint64_t> empty_board_;
  Score empty_counts_ = 0;
  Level level_, next_;
  std::vector<Child> kept_;
  size_t kept_count_ = 0;
  double log_unit_ = 0;  // of the weights
  std::vector<Survivor> survivors_;
};

}  // namespace nq::large
