// A forecast for the searches that branch on the row or column with the fewest open squares.
#pragma once

#include "common/forecast.hpp"

namespace nq {

class ScarcestLineNode {
 public:
  explicit ScarcestLineNode(const nq_job* job) : ScarcestLineNode(job, 2 * job->n) {
    for (uint32_t i = 0; i < job->n; ++i) {
      uint64_t column = 0;
      for (uint32_t row = 0; row < job->n; ++row) column |= (job->allowed[row] >> i & 1) << row;
      add({job->allowed[i], i, false});
      add({column, i, true});
    }
  }

  uint64_t choices() const { return lines_[scarcest_].open; }

  ScarcestLineNode child(uint32_t position) const {
    const Line& chosen = lines_[scarcest_];
    ScarcestLineNode next(job_, lines_.size());
    for (const Line& line : lines_) {
      // All rules treat rows and columns alike, so a column is a row with the queen's coordinates swapped.
      const bool parallel = line.is_column == chosen.is_column;
      const uint32_t across = parallel ? chosen.index : position, along = parallel ? position : chosen.index;
      const uint32_t distance = std::max(across, line.index) - std::min(across, line.index);
      if (distance != 0) next.add({line.open & ~attacked(along, distance), line.index, line.is_column});
    }
    return next;
  }

 private:
  struct Line {
    uint64_t open;
    uint32_t index;
    bool is_column;
  };

  ScarcestLineNode(const nq_job* job, size_t lines) : job_(job) { lines_.reserve(lines); }

  void add(Line line) {
    if (const int open = std::popcount(line.open); open < fewest_) {
      fewest_ = open;
      scarcest_ = lines_.size();
    }
    lines_.push_back(line);
  }

  // What a queen at this position of her line attacks in a parallel line.
  uint64_t attacked(uint32_t position, uint32_t distance) const {
    const uint64_t queen = uint64_t{1} << position;
    const auto aside = [queen](uint32_t squares) { return queen << squares | queen >> squares; };
    switch (job_->rules) {
      case NQ_RULES_TORUS: return queen | aside(distance) | aside(job_->n - distance);
      case NQ_RULES_SUPER: return queen | aside(distance) | (distance <= 2 ? aside(3 - distance) : 0);
      case NQ_RULES_TOUCH: return queen | (distance == 1 ? aside(1) : 0);
      default: return queen | aside(distance);
    }
  }

  const nq_job* job_;
  std::vector<Line> lines_;  // those without a queen
  size_t scarcest_ = 0;
  int fewest_ = NQ_MASK_N + 1;
};

/// Takes some tens of microseconds at n = 20.
inline double nodes_by_scarcest_line(const nq_job* job) {
  return cost_of_tree(ScarcestLineNode(job), job->n, [](uint32_t) { return 1.0; });
}

}  // namespace nq
