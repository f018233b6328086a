// Inclusion and exclusion over the pairs of queens that touch. Marking some of those pairs cuts a board into chains,
// each along a piece of a diagonal:
//
//   . . Q . .
//   . . . Q .      a falling chain of 3, and a rising one of 2
//   . . . . Q
//   . Q . . .
//   Q . . . .
//
// With each chain shrunk to one square, any board of rooks may remain. So the solutions that a symmetry leaves
// unchanged are a sum over the boards of rooks that it leaves unchanged, and over the lengths and directions of their
// chains. The sign changes with each marked pair, where a pair and its images count as one. The coefficient of x^k in
// a polynomial holds that sum for chains that fill k rows.
//
// The numbers wrap round, which does no harm as long as the final sums fit.
#include "search/counting/touch_symmetry.hpp"

#include <array>

namespace nq {
namespace {

using Polynomial = std::array<Count, kLargestSymmetricN + 1>;

Count sign_of(uint32_t marked_pairs) { return marked_pairs % 2 == 0 ? 1 : ~Count{0}; }

// sum += times * a * b
void add_product(Polynomial& sum, const Polynomial& a, const Polynomial& b, Count times = 1) {
  for (size_t i = 0; i < sum.size(); ++i) {
    for (size_t j = 0; i + j < sum.size(); ++j) sum[i + j] += times * a[i] * b[j];
  }
}

// A chain, rising or falling, that comes in this many copies.
Polynomial chain_with_images(uint32_t copies) {
  Polynomial chain{};
  for (uint32_t length = 1; length * copies < chain.size(); ++length) {
    chain[size_t{length} * copies] = length == 1 ? 1 : 2 * sign_of(length - 1);
  }
  return chain;
}

// Under a turn the chains come in groups of 2 or 4 round a centre. Group k has 2k places among the rooks of the
// groups so far under a half turn, and 4k - 2 under a quarter turn.
Count unchanged_by_turn(uint32_t n, uint32_t copies, const Polynomial& centre) {
  const Polynomial group = chain_with_images(copies);
  Polynomial boards = centre;
  Count total = boards[n];
  for (uint32_t k = 1; k * copies <= n; ++k) {
    const Polynomial before = std::exchange(boards, {});
    add_product(boards, before, group, copies == 2 ? 2 * k : 4 * k - 2);
    total += boards[n];
  }
  return total;
}

// The last of k rooks stands on the diagonal, or pairs off with one of the k - 1 others.
Count unchanged_by_reflection(uint32_t n) {
  // A chain on the diagonal runs along it, or across it, where its two halves are each other's image.
  Polynomial on_diagonal{0, 1};
  for (uint32_t length = 2; length <= n; ++length) on_diagonal[length] = sign_of(length - 1) + sign_of(length / 2);
  const Polynomial pair = chain_with_images(2);

  Polynomial two_fewer{}, one_fewer{1};
  Count total = 0;
  for (uint32_t k = 1; k <= n; ++k) {
    Polynomial boards{};
    add_product(boards, one_fewer, on_diagonal);
    add_product(boards, two_fewer, pair, k - 1);
    total += boards[n];
    two_fewer = std::exchange(one_fewer, boards);
  }
  return total;
}

}  // namespace

SymmetricCounts symmetric_under_touch(uint32_t n) {
  // The centre holds nothing or one queen. Under a half turn it may also hold a chain, which is its own image.
  const Polynomial at_most_one{1, 1};
  Polynomial any_chain = at_most_one;
  for (uint32_t length = 2; length <= n; ++length) any_chain[length] = 2 * sign_of(length / 2);
  return {unchanged_by_turn(n, 2, any_chain), unchanged_by_turn(n, 4, at_most_one), unchanged_by_reflection(n)};
}

}  // namespace nq
