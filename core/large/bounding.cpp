#include "large/bounding.hpp"

#include <limits>

#include "large/bits.hpp"

namespace nq::large {
namespace {
constexpr Cost kHighestPrice = kCostRange;

/// How long to move the prices, and after how many steps without a better bound to halve the steps' length.
struct Effort {
  int steps, patience;
};

// A child starts from its parent's prices. More steps there save nodes, but no time.
constexpr Effort kFromNoPrices{200, 10}, kFromGoodPrices{12, 3};
constexpr float kDirectionKept = 0.5F;
constexpr double kWorkOfANode = 0.2;  // against 1 for a subtree with all the room

template <class Visit>
void for_each_open(const Node& node, Visit visit) {
  for_each_bit(node.rows,
               [&](uint32_t row) { for_each_bit(node.open[row], [&](uint32_t column) { visit(row, column); }); });
}

}  // namespace

Bounder::Bounder(const Rules& rules, const Costs& costs, const Groups& groups)
    : rules_(rules),
      costs_(costs),
      groups_(groups),
      charged_(Costs::index_of(rules.n(), 0)),
      regret_(charged_.size()),
      price_(groups.count()),
      state_(groups.count()) {}

// Places each queen that is alone in her row or column. False if a row or column is left without a square.
bool Bounder::place_forced(Node& node) const {
  for (uint64_t before = 0; before != node.rows;) {
    before = node.rows;
    uint64_t once = 0, twice = 0;
    for_each_bit(before, [&](uint32_t row) {
      twice |= once & node.open[row];
      once |= node.open[row];
    });
    if (std::popcount(once) < std::popcount(before)) return false;
    for (uint64_t rows = before; rows != 0; rows &= rows - 1) {
      const uint32_t row = std::countr_zero(rows);
      uint64_t& open = node.open[row];
      if (open == 0) return false;
      const uint64_t forced = (open & (open - 1)) == 0 ? open : open & ~twice;
      if (forced == 0) continue;
      if ((forced & (forced - 1)) != 0) return false;
      open = forced;
      node.rows ^= uint64_t{1} << row;
      const Square queen{row, static_cast<uint32_t>(std::countr_zero(open))};
      for_each_bit(node.rows, [&](uint32_t other) { node.open[other] &= ~rules_.attacked_in_row(queen, other); });
    }
  }
  return true;
}

// A group with fewer than two open squares needs no price.
void Bounder::load_prices(const Node& node) {
  for (const uint16_t group : listed_) {
    price_[group] = 0;
    state_[group] = {};
  }
  listed_.clear();
  for (const auto& [group, price] : node.prices) {
    listed_.push_back(group);
    state_[group].listed = true;
  }
  for_each_open(node, [&](uint32_t row, uint32_t column) {
    for (const uint16_t group : groups_.of(Costs::index_of(row, column))) state_[group].queens += state_[group].listed;
  });
  for (const auto& [group, price] : node.prices) price_[group] = std::exchange(state_[group].queens, 0) > 1 ? price : 0;
}

void Bounder::charge(const Node& node) {
  for_each_open(node, [&](uint32_t row, uint32_t column) {
    const uint32_t square = Costs::index_of(row, column);
    Cost charged = costs_.at(row, column);
    for (const uint16_t group : groups_.of(square)) charged += price_[group];
    charged_[square] = charged;
  });
}

// Counts the assignment's queens in each group, and says whether none has two.
bool Bounder::is_solution(const Node& node) {
  for (const uint16_t group : listed_) state_[group].queens = 0;
  bool overfull = false;
  for_each_bit(node.rows, [&](uint32_t row) {
    for (const uint16_t group : groups_.of(Costs::index_of(row, node.assignment.column_of(row)))) {
      if (group == 0) break;
      if (!std::exchange(state_[group].listed, true)) listed_.push_back(group);
      overfull |= ++state_[group].queens > 1;
    }
  });
  return !overfull;
}

// A step along the subgradient, smoothed by the steps before, and as long as would close the gap (Polyak's rule).
bool Bounder::move_prices(Cost gap, double length_factor) {
  float length = 0;
  for (const uint16_t group : listed_) {
    Group& state = state_[group];
    state.direction = kDirectionKept * state.direction + static_cast<float>(state.queens - 1);
    if (price_[group] == 0) state.direction = std::max(state.direction, 0.0F);
    length += state.direction * state.direction;
  }
  if (length == 0) return false;
  const double step = length_factor * static_cast<double>(gap) / std::max(length, 1.0F);
  for (const uint16_t group : listed_) {
    price_[group] =
        std::clamp<Cost>(price_[group] + static_cast<Cost>(step * state_[group].direction), 0, kHighestPrice);
  }
  return true;
}

void Bounder::offer(const Node& node, Incumbent& best) const {
  Solution columns(rules_.n());
  for (uint32_t row = 0; row < rules_.n(); ++row) {
    columns[row] = (node.rows >> row & 1) != 0 ? node.assignment.column_of(row) : std::countr_zero(node.open[row]);
  }
  if (const Cost cost = costs_.of(columns); cost < best.cost) best = {cost, std::move(columns)};
}

// Keeps the prices for the children, and closes the squares whose regret alone would use up the room.
void Bounder::adopt_prices(Node& node, Cost room) {
  node.prices.clear();
  for (const uint16_t group : listed_) {
    if (price_[group] > 0) node.prices.emplace_back(group, price_[group]);
  }
  for_each_open(node, [&](uint32_t row, uint32_t column) {
    const Cost regret = regret_[Costs::index_of(row, column)] = node.assignment.regret(charged_.data(), row, column);
    node.open[row] &= ~(uint64_t{regret > room} << column);
  });
}

// Leaves the node with its best bound and prices. False if it holds no cheaper solution.
bool Bounder::tighten(Node& node, Incumbent& best) {
  Cost placed = 0;
  for (uint32_t row = 0; row < rules_.n(); ++row) {
    if ((node.rows >> row & 1) == 0) placed += costs_.at(row, std::countr_zero(node.open[row]));
  }
  load_prices(node);
  const auto [steps, patience] = node.priced ? kFromGoodPrices : kFromNoPrices;
  double length_factor = 1;
  Cost highest = std::numeric_limits<Cost>::min();
  for (int step = 0, stalled = 0; step < steps; ++step) {
    charge(node);
    if (!node.assignment.solve(charged_.data(), node.open, node.rows)) return false;
    Cost bound = placed;
    for_each_bit(node.rows,
                 [&](uint32_t row) { bound += charged_[Costs::index_of(row, node.assignment.column_of(row))]; });
    for (const uint16_t group : listed_) bound -= price_[group];

    if (is_solution(node)) offer(node, best);
    const Cost room = best.cost - costs_.unit() - bound;
    if (room < 0) return false;
    if (bound > highest) {
      highest = bound;
      stalled = 0;
      adopt_prices(node, room);
    } else if (++stalled % patience == 0) {
      length_factor /= 2;
    }
    if (!move_prices(std::min(best.cost - bound, kCostRange), length_factor)) break;
  }
  node.bound = highest;
  node.priced = true;
  return best.cost - costs_.unit() >= node.bound;
}

// Takes the row or column whose squares leave the least room in all, and makes a child for each.
void Bounder::branch(Node& node, Cost room, std::vector<Node>& stack) const {
  const auto work_of = [room](Cost regret) {
    return kWorkOfANode + std::max(1 - static_cast<double>(regret) / static_cast<double>(room + 1), 0.0);
  };
  std::array<double, 2 * NQ_MAX_BEST_N> work{};  // the rows, then the columns
  for_each_open(node, [&](uint32_t row, uint32_t column) {
    const double size = work_of(regret_[Costs::index_of(row, column)]);
    work[row] += size;
    work[NQ_MAX_BEST_N + column] += size;
  });
  uint32_t line = std::countr_zero(node.rows);
  for (uint32_t other = 0; other < work.size(); ++other) {
    if (work[other] > 0 && work[other] < work[line]) line = other;
  }
  std::vector<std::pair<Cost, uint32_t>> choices;
  for_each_open(node, [&](uint32_t row, uint32_t column) {
    const uint32_t square = Costs::index_of(row, column);
    if (row == line || NQ_MAX_BEST_N + column == line) choices.emplace_back(regret_[square], square);
  });
  std::sort(choices.rbegin(), choices.rend());
  for (const auto& [regret, square] : choices) {
    Node& child = stack.emplace_back(node);
    child.open[square / NQ_MAX_BEST_N] = uint64_t{1} << square % NQ_MAX_BEST_N;
    child.bound += regret;
    child.share *= work_of(regret) / work[line];
  }
}

void Bounder::expand(Node node, Incumbent& best, std::vector<Node>& stack) {
  if (node.bound > best.cost - costs_.unit()) return;
  if (!place_forced(node) || !tighten(node, best) || !place_forced(node)) return;
  if (node.rows == 0) return stack.push_back(std::move(node));  // the next look takes it as a solution
  branch(node, best.cost - costs_.unit() - node.bound, stack);
}

}  // namespace nq::large
