// The sizes of search trees, from which a solver works out its `cost`. For boards up to n = 64, under any rules;
// regions are not seen. A forecast depends on the board alone, and is mostly good to a factor of two.
//
// A few nodes stand for each level of the tree. Their mean number of children says how much wider the next level is,
// and an even sample of those children stands for that level in turn. A narrow level is counted exactly.
#pragma once

#include <algorithm>
#include <limits>
#include <vector>

#include "common/host.hpp"
#include "common/random.hpp"

namespace nq {

/// Two costs that are no forecasts: the solver cannot take the board, or should get it only if no other can.
constexpr double kDeclined = -1;
constexpr double kLastResort = std::numeric_limits<double>::infinity();

/// The sum of `cost_of_node(queens still to place)` over the tree. A Node has a mask of `choices()`, and a
/// `child(choice)` for each set bit.
template <class Node, class NodeCost>
double cost_of_tree(const Node& root, uint32_t queens, NodeCost cost_of_node) {
  constexpr uint32_t kSample = 24;
  std::vector<Node> level{root}, next;
  level.reserve(kSample);
  next.reserve(kSample);
  Random random(0);
  double width = 1, total = 0;
  for (;; level.swap(next), next.clear()) {
    uint32_t children = 0;
    for (const Node& parent : level) children += std::popcount(parent.choices());
    width *= children / static_cast<double>(level.size());
    total += width * cost_of_node(--queens);
    if (children == 0 || queens == 0) return total;

    // Each child adds `wanted` to a counter, and is kept when that passes `children`.
    const uint32_t wanted = std::min(children, kSample);
    uint32_t counter = random.below(children);
    for (const Node& parent : level) {
      for (uint64_t rest = parent.choices(); rest != 0; rest &= rest - 1) {
        if ((counter += wanted) < children) continue;
        counter -= children;
        next.push_back(parent.child(std::countr_zero(rest)));
      }
    }
  }
}

/// A node of the search that fills the rows from the top.
class RowOrderNode {
 public:
  explicit RowOrderNode(const nq_job* job) : job_(job), open_(job->allowed[0]) {}

  uint64_t choices() const { return open_; }

  RowOrderNode child(int column) const {
    const uint64_t queen = uint64_t{1} << column;
    RowOrderNode next = *this;
    next.columns_ |= queen;
    next.previous_ = queen;
    next.rising_ = (rising_ | queen) >> 1;
    next.falling_ = (falling_ | queen) << 1;
    if (job_->rules == NQ_RULES_TORUS) {
      next.rising_ |= ((rising_ | queen) & 1) << (job_->n - 1);
      next.falling_ |= (falling_ | queen) >> (job_->n - 1) & 1;
    }
    uint64_t attacked = job_->rules == NQ_RULES_TOUCH ? queen << 1 | queen >> 1 : next.rising_ | next.falling_;
    if (job_->rules == NQ_RULES_SUPER) attacked |= queen << 2 | queen >> 2 | previous_ << 1 | previous_ >> 1;
    next.open_ = job_->allowed[++next.row_] & ~(next.columns_ | attacked);
    return next;
  }

 private:
  const nq_job* job_;
  uint32_t row_ = 0;
  uint64_t open_, columns_ = 0, rising_ = 0, falling_ = 0, previous_ = 0;
};

/// The cost of a search from the top, given that of a node by the number of rows below it. A few microseconds.
template <class NodeCost>
double cost_in_row_order(const nq_job* job, NodeCost cost_of_node) {
  return cost_of_tree(RowOrderNode(job), job->n, cost_of_node);
}

inline double nodes_in_row_order(const nq_job* job) {
  return cost_in_row_order(job, [](uint32_t) { return 1.0; });
}

}  // namespace nq
