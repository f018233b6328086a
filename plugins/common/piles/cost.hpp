// The forecast for the search of this folder.
#pragma once

#include "common/forecast.hpp"
#include "common/piles/position.hpp"

namespace nq {

/// A node of a search that looks ahead to every row. With `in_order` the top row is filled next, else the tightest.
class PositionNode {
 public:
  PositionNode(const Attacks& attacks, const Position& position, bool in_order)
      : attacks_(&attacks), position_(position), in_order_(in_order) {
    if (!position.dead && position.rows != 0) row_ = in_order ? position.top_row() : position.tightest_row();
  }

  uint64_t choices() const { return position_.dead || position_.rows == 0 ? 0 : position_.open[row_]; }
  PositionNode child(int column) const { return {*attacks_, position_.with_queen(*attacks_, row_, column), in_order_}; }

 private:
  const Attacks* attacks_;
  Position position_;
  bool in_order_;
  uint32_t row_ = 0;
};

/// Nanoseconds. The piles make about twice as many moves as the forecast's tree has nodes, since they do not place
/// forced queens at once.
inline double cost_in_piles(const nq_job* job, bool in_order) {
  constexpr double kStart = 5e3, kDepthFirst = 130;
  const double endgame = in_order ? 1e3 : 2e3, in_pile = in_order ? 1.0 : 1.4;
  if (Freedom(job).rows <= 9) return kStart + 0.5 * nodes_in_row_order(job);
  const Attacks attacks(job->n, job->rules);
  const Position start(attacks, job->allowed);
  if (start.dead || start.rows == 0) return kStart;
  return kStart + cost_of_tree(PositionNode(attacks, start, in_order), start.rows_left(), [=](uint32_t left) {
           return left > kEndgameRows ? kDepthFirst : left == kEndgameRows ? endgame : in_pile;
         });
}

}  // namespace nq
