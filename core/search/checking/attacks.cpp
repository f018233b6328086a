#include "search/checking/attacks.hpp"

#include <map>

namespace nq {
namespace {

constexpr size_t kLinesForEachQueen = 256;  // with more, a table of all lines costs more than a map

struct OnLine {
  uint32_t queens, last;
};

template <class Lines>
uint64_t attacks_along(uint32_t kind, Lines lines, const Rules& rules, std::span<const Square> queens,
                       const AttackVisitor& visit, Poller& poller) {
  uint64_t pairs = 0;
  for (uint32_t i = 0; i < queens.size(); ++i) {
    poller.step();
    OnLine& line = lines[rules.line_of(kind, queens[i])];
    if (line.queens > 0) visit(kind, queens[line.last], queens[i]);
    pairs += line.queens++;
    line.last = i;
  }
  return pairs;
}

// One bit a line shows that all is well, which is the usual case, in a sixty-fourth of the memory.
bool share_a_line(uint32_t kind, const Rules& rules, std::span<const Square> queens, Poller& poller) {
  std::vector<bool> taken(size_t{2} * rules.n());
  return std::ranges::any_of(queens, [&](Square queen) {
    poller.step();
    auto flag = taken[rules.line_of(kind, queen)];
    return flag || !(flag = true);
  });
}

uint64_t attacks_by_leaps(const Rules& rules, std::span<const Square> queens, const AttackVisitor& visit,
                          Poller& poller) {
  uint64_t pairs = 0;
  for (const Rules::Leap leap : rules.leaps()) {
    for (const Square queen : queens) {
      poller.step();
      for (const uint32_t column : {queen.column - leap.columns, queen.column + leap.columns}) {
        const Square target{queen.row + leap.rows, column};
        if (!std::binary_search(queens.begin(), queens.end(), target)) continue;
        visit(rules.leap_kind(), queen, target);
        ++pairs;
      }
    }
  }
  return pairs;
}

// Two queens may share a region and a line, or both diagonals of a torus. They are one pair all the same.
uint64_t pairs_counted_twice(const Rules& rules, std::span<const Square> queens, Poller& poller) {
  uint64_t twice = 0;
  const uint32_t n = rules.n();
  for (size_t i = 0; i < queens.size(); ++i) {
    poller.step();
    const Square queen = queens[i], opposite{queen.row + n / 2, (queen.column + n / 2) % n};
    if (rules.rule() == NQ_RULES_TORUS && n % 2 == 0 && std::binary_search(queens.begin(), queens.end(), opposite))
      ++twice;
    for (size_t j = 0; rules.regions() != nullptr && j < i; ++j) {
      twice += rules.region_of(queen) == rules.region_of(queens[j]) && rules.attack(queens[j], queen) != NQ_FAULT_REGION
                   ? 1
                   : 0;
    }
  }
  return twice;
}

}  // namespace

uint64_t find_attacks(const Rules& rules, std::span<const Square> queens, const AttackVisitor& visit,
                      const Poll& poll) {
  Poller poller(poll);
  uint64_t pairs = 0;
  const size_t lines = size_t{2} * rules.n();
  for (const uint32_t kind : rules.lines()) {
    if (lines > kLinesForEachQueen * queens.size()) {
      pairs += attacks_along(kind, std::map<uint32_t, OnLine>(), rules, queens, visit, poller);
    } else if (share_a_line(kind, rules, queens, poller)) {
      pairs += attacks_along(kind, std::vector<OnLine>(lines), rules, queens, visit, poller);
    }
  }
  pairs += attacks_by_leaps(rules, queens, visit, poller);
  return pairs > 0 && !rules.classic() ? pairs - pairs_counted_twice(rules, queens, poller) : pairs;
}

}  // namespace nq
