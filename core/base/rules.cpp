#include "base/rules.hpp"

#include <algorithm>

#include "base/failure.hpp"

namespace nq {
namespace {

constexpr std::array<Rules::Leap, 2> kKnightLeaps{{{1, 2}, {2, 1}}};
constexpr std::array<Rules::Leap, 1> kCornerLeaps{{{1, 1}}};

uint32_t apart(uint32_t a, uint32_t b) { return a > b ? a - b : b - a; }

}  // namespace

uint32_t rule_named(std::string_view name) {
  const auto found = std::ranges::find(kRuleNames, name);
  if (found != kRuleNames.end()) return static_cast<uint32_t>(found - kRuleNames.begin());
  throw Failure(NQ_ERROR_ARGUMENT, "no rules named \"{}\"; there are queens, torus, super and touch", name);
}

const char* attack_phrase(uint32_t kind) {
  switch (kind) {
    case NQ_FAULT_ROW: return "along a row";
    case NQ_FAULT_COLUMN: return "along a column";
    case NQ_FAULT_RISING: return "along a rising diagonal";
    case NQ_FAULT_FALLING: return "along a falling diagonal";
    case NQ_FAULT_KNIGHT: return "by a knight's move";
    case NQ_FAULT_TOUCH: return "by touching at a corner";
    default: return "by sharing a region";
  }
}

uint32_t Rules::knowledge() const {
  return (rule_ != NQ_RULES_QUEENS ? 1U << rule_ : 0) | (regions_ ? uint32_t{NQ_KNOWS_REGIONS} : 0);
}

std::string Rules::description() const {
  return formatted("the rules {}{}", kRuleNames[rule_], regions_ ? " with regions" : "");
}

std::vector<uint32_t> Rules::lines() const {
  std::vector<uint32_t> kinds{NQ_FAULT_ROW, NQ_FAULT_COLUMN};
  if (rule_ != NQ_RULES_TOUCH) kinds.insert(kinds.end(), {NQ_FAULT_RISING, NQ_FAULT_FALLING});
  if (regions_) kinds.push_back(NQ_FAULT_REGION);
  return kinds;
}

std::span<const Rules::Leap> Rules::leaps() const {
  if (rule_ == NQ_RULES_SUPER) return kKnightLeaps;
  if (rule_ == NQ_RULES_TOUCH) return kCornerLeaps;
  return {};
}

uint32_t Rules::attack(Square a, Square b) const {
  const uint32_t last_line = rule_ == NQ_RULES_TOUCH ? NQ_FAULT_COLUMN : NQ_FAULT_FALLING;
  for (uint32_t kind = NQ_FAULT_ROW; kind <= last_line; ++kind) {
    if (line_of(kind, a) == line_of(kind, b)) return kind;
  }
  for (const Leap leap : leaps()) {
    if (apart(a.row, b.row) == leap.rows && apart(a.column, b.column) == leap.columns) return leap_kind();
  }
  return regions_ && region_of(a) == region_of(b) ? NQ_FAULT_REGION : 0;
}

std::string Rules::attack_text(uint32_t kind, Square a, Square b) const {
  const bool diagonal = kind == NQ_FAULT_RISING || kind == NQ_FAULT_FALLING;
  const bool wraps = diagonal && Rules(n_).line_of(kind, a) != Rules(n_).line_of(kind, b);
  return formatted("{}{}", attack_phrase(kind), wraps ? " that wraps round the edge" : "");
}

uint64_t Rules::further_attacks(Square queen, uint32_t row, uint32_t distance) const {
  const auto to_either_side = [own = uint64_t{1} << queen.column](uint32_t columns) {
    return own << columns | own >> columns;
  };
  uint64_t attacked = regions_ ? regions_->in_row(region_of(queen), row) : 0;
  if (rule_ == NQ_RULES_TORUS) attacked |= to_either_side(n_ - distance);
  for (const Leap leap : leaps()) attacked |= leap.rows == distance ? to_either_side(leap.columns) : 0;
  return attacked;
}

bool Rules::any_attack(std::span<const Square> queens, Poller& poller) const {
  if (queens.size() < 2) return false;
  std::vector<bool> taken;
  for (const uint32_t kind : lines()) {
    taken.assign(size_t{2} * n_, false);
    for (const Square queen : queens) {
      poller.step();
      auto line = taken[line_of(kind, queen)];
      if (line) return true;
      line = true;
    }
  }
  // No row has two queens by now, so one that a leap reaches is at most that many places further on.
  for (const Leap leap : leaps()) {
    for (size_t i = 0; i < queens.size(); ++i) {
      poller.step();
      for (size_t j = i + 1; j < std::min<size_t>(i + leap.rows + 1, queens.size()); ++j) {
        if (attack(queens[i], queens[j]) != 0) return true;
      }
    }
  }
  return false;
}

// Polya's argument. On a torus the rows r, the columns c, the sums c + r and the differences c - r
// each take every value modulo n once. Adding up the sums shows that 0 + 1 + ... + (n - 1) is 0
// modulo n, which fails if 2 divides n. Adding up the squares of sums and differences shows the same
// of twice the sum of the squares, which fails if 3 does.
bool Rules::unsolvable() const { return rule_ == NQ_RULES_TORUS && (n_ % 2 == 0 || n_ % 3 == 0); }

}  // namespace nq
