// One node of the search for the cheapest solution.
//
// Rows and columns alone are an assignment problem. Every other rule says that some group of squares holds at most one
// queen. Put a price on each group, charge each square the prices of its groups, and refund every price once: no
// solution costs more by that, so the cheapest assignment is a lower bound, whatever the prices (a Lagrangian bound).
// Raising the prices of overfull groups and lowering those of empty ones makes the bound tight.
#pragma once

#include "large/assignment.hpp"
#include "large/groups.hpp"

namespace nq::large {

struct Node {
  Masks open{};
  uint64_t rows = 0;  // those whose queen has not yet struck what she attacks
  Cost bound = 0;
  double share = 1;     // of the whole search, as a guess
  bool priced = false;  // whether the prices are good already
  Assignment assignment;
  std::vector<std::pair<uint16_t, Cost>> prices;
};

/// The cheapest solution so far. Only cheaper ones are sought, so `cost` is set even while there is none.
struct Incumbent {
  Cost cost = 0;
  Solution columns;
};

class Bounder {
 public:
  Bounder(const Rules& rules, const Costs& costs, const Groups& groups);

  /// Improves `best`, and pushes children that hold every cheaper solution of the node, the most hopeful last.
  void expand(Node node, Incumbent& best, std::vector<Node>& stack);

 private:
  bool place_forced(Node& node) const;
  void load_prices(const Node& node);
  void charge(const Node& node);
  bool tighten(Node& node, Incumbent& best);
  bool is_solution(const Node& node);
  void offer(const Node& node, Incumbent& best) const;
  void adopt_prices(Node& node, Cost room);
  bool move_prices(Cost gap, double length_factor);
  void branch(Node& node, Cost room, std::vector<Node>& stack) const;

  const Rules& rules_;
  const Costs& costs_;
  const Groups& groups_;
  std::vector<Cost> charged_;  // by square
  std::vector<Cost> regret_;   // by square, at the node's best bound

  struct Group {
    float direction = 0;
    uint16_t queens = 0;
    bool listed = false;
  };
  std::vector<Cost> price_;
  std::vector<Group> state_;
  std::vector<uint16_t> listed_;  // the groups that have had a price or a queen at this node
};

}  // namespace nq::large
