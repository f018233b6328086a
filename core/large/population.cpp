#include "large/population.hpp"

#include <bit>
#include <cmath>
#include <numbers>
#include <numeric>

namespace nq::large {
namespace {

constexpr size_t kLevelBytes = size_t{16} << 20;
constexpr uint32_t kLargestPopulation = 1 << 17;
constexpr size_t kBlocksBetweenPolls = 64;

// The constants of the schedule are fitted at n = 27 to 1000, where the optimum is flat.
constexpr size_t kRowsWithAllChildren = 9, kRowsWithoutScores = 6;
static_assert(kRowsWithAllChildren <= kLateRows);

size_t rows_until_next_weighing(size_t rows_left) {
  return std::min<size_t>((rows_left - kRowsWithAllChildren) / 3 + 1, 96);
}

// Chance plays its greatest part in the last rows, and next to none in the first.
double share_of_size(size_t rows_left) {
  const auto left = static_cast<double>(rows_left);
  if (rows_left <= kRowsWithoutScores) return 2;  // under most rules, more than are still alive
  if (rows_left <= kRowsWithAllChildren) return 1 / (1 + 0.3 * (left - kRowsWithoutScores - 1));
  return 0.04 + 0.75 / (1 + 0.1 * (left - kRowsWithAllChildren));
}

template <class Item>
void grow_to(std::vector<Item>& items, size_t size) {
  if (items.size() < size) items.resize(size + size / 4);
}

}  // namespace

uint32_t largest_population(const Guide& guide) {
  return static_cast<uint32_t>(std::min<size_t>(kLargestPopulation, kLevelBytes / (4 * guide.layout.words)));
}

double run_nanoseconds(const Guide& guide, uint32_t size) {
  double levels = 0;
  for (size_t left = 1; left <= guide.steps.size(); ++left) levels += std::min(share_of_size(left), 1.0);
  return size * levels * (8 + 4.0 * guide.layout.row_words);
}

Population::Trail& Population::trail_at(size_t depth, size_t boards) {
  Trail& trail = trail_[std::min(depth, trail_.size() - 1)];
  trail.has_parents = false;
  grow_to(trail.parents, boards + Lanes::kCount);
  grow_to(trail.columns, boards + Lanes::kCount);
  return trail;
}

void Population::begin() {
  size_ = 1;
  grow_to(boards_, layout_.words);
  std::fill_n(boards_.begin(), layout_.words, Lanes{});
  word_of(0, layout_.weight) = std::bit_cast<uint32_t>(1.0F);
}

// Gives each board its open squares and its promise. Returns the sum of the promises.
float Population::weigh(size_t depth, const Poll& poll) {
  const size_t rows_left = guide_.steps.size() - depth;
  const Kernels::Weigh weigh = size_ == 1                        ? kernels_.find_open_squares
                               : rows_left <= kRowsWithoutScores ? kernels_.find_dead_ends
                               : rows_left <= kLateRows          ? kernels_.weigh_late
                                                                 : kernels_.weigh_early;
  for (size_t block = 0; block < blocks(); ++block) {
    if (block % kBlocksBetweenPolls == kBlocksBetweenPolls - 1) poll();
    weigh(guide_, depth, block_at(block));
  }
  for (size_t spare = size_; spare % Lanes::kCount != 0; ++spare) word_of(spare, Layout::kMerit) = kDead;

  uint32_t reference = kDead;
  for (size_t board = 0; board < size_ && reference == kDead; ++board) reference = word_of(board, Layout::kMerit);
  std::array<float, Lanes::kCount> sums{};
  for (size_t block = 0; block < blocks(); ++block) kernels_.promise(reference, block_at(block), sums.data());
  return std::accumulate(sums.begin(), sums.end(), 0.0F);
}

bool Population::children_fit(size_t room) {
  size_t children = 0;
  for (size_t board = 0; board < size_ && children <= room; ++board) {
    if (word_of(board, Layout::kMerit) == 0) continue;
    for (uint32_t word = 0; word < layout_.row_words; ++word) {
      children += std::popcount(word_of(board, Layout::kOpen + word));
    }
  }
  return children <= room;
}

// Lays the boards end to end from a random start, each as long as the copies that it is due, and makes a copy at each
// whole number. That has far less noise than a lottery for each.
std::span<const uint32_t> Population::choose_parents(float per_promise, float most_copies, Random& random) {
  constexpr uint32_t kAtOnce = 4;
  grow_to(chosen_, static_cast<size_t>(most_copies) + size_ + 2 * kAtOnce);
  uint32_t* const chosen = chosen_.data();
  uint64_t position = random.bits() >> (64 - kCopyFractionBits), count = 0;
  for (size_t block = 0; block < blocks(); ++block) kernels_.allot(layout_, per_promise, most_copies, block_at(block));
  for (size_t block = 0, board = 0; block < blocks(); ++block) {
    for (const uint32_t due : block_at(block)[Layout::kMerit].of) {
      position += due;
      do {  // the next board overwrites the copies that are too many
        std::fill_n(chosen + count, kAtOnce, static_cast<uint32_t>(board));
      } while ((count += kAtOnce) < position >> kCopyFractionBits);
      count = position >> kCopyFractionBits;
      ++board;
    }
  }
  return {chosen, static_cast<size_t>(count)};
}

// Replaces the boards by copies of the trail's parents.
void Population::inherit(Trail& trail, size_t children) {
  trail.has_parents = true;
  size_ = children;
  for (size_t spare = size_; spare % Lanes::kCount != 0; ++spare) {
    trail.parents[spare] = trail.parents[size_ - 1];
    trail.columns[spare] = 0;
  }
  grow_to(spare_boards_, blocks() * layout_.words);
  boards_.swap(spare_boards_);
  for (size_t block = 0; block < blocks(); ++block) {
    kernels_.inherit(layout_, spare_boards_.data(), &trail.parents[block * Lanes::kCount], block_at(block));
  }
}

// There are at most `most`.
void Population::have_all_children(size_t depth, std::span<const uint32_t> parents, size_t most) {
  Trail& trail = trail_at(depth, most);
  uint32_t *const parent_of = trail.parents.data(), *const column_of = trail.columns.data();
  const size_t words = layout_.words, row_words = layout_.row_words;
  size_t children = 0;
  for (const uint32_t parent : parents) {
    const Lanes* const open_words = &boards_[parent / Lanes::kCount * words + Layout::kOpen];
    for (uint32_t word = 0; word < row_words; word += 2) {
      uint64_t open = open_words[word].of[parent % Lanes::kCount];
      if (word + 1 < row_words) open |= uint64_t{open_words[word + 1].of[parent % Lanes::kCount]} << 32;
      do {  // three at a time and without a branch, which the processor could not predict
#pragma GCC unroll 3
        for (int turn = 0; turn < 3; ++turn, open &= open - 1) {
          parent_of[children] = parent;
          column_of[children] = 32 * word + std::countr_zero(open | uint64_t{1} << 63);
          children += open != 0 ? 1 : 0;
        }
      } while (open != 0);
    }
  }
  inherit(trail, children);
  for (size_t block = 0; block < blocks(); ++block) {
    kernels_.place(layout_, guide_.steps[depth], column_of + block * Lanes::kCount, block_at(block));
  }
}

void Population::pick_queens(size_t depth, size_t rows, std::span<const uint32_t> parents, Random& random,
                             const Poll& poll) {
  for (size_t row = 0; row < rows; ++row) {
    const Step& step = guide_.steps[depth + row];
    Trail& trail = trail_at(depth + row, parents.size());
    if (row == 0) {
      std::ranges::copy(parents, trail.parents.begin());
      inherit(trail, parents.size());
    }
    auto seed = static_cast<uint32_t>(random.bits());
    for (size_t block = 0; block < blocks(); ++block, seed += Lanes::kCount) {
      if (block % kBlocksBetweenPolls == kBlocksBetweenPolls - 1) poll();
      kernels_.pick(guide_, step, seed, block_at(block), &trail.columns[block * Lanes::kCount]);
      kernels_.place(layout_, step, &trail.columns[block * Lanes::kCount], block_at(block));
    }
  }
}

// Returns the natural logarithm of the sum.
double Population::add_up_weights() {
  const auto exponent_of = [&](size_t board) { return static_cast<int32_t>(word_of(board, layout_.weight + 1)); };
  int32_t highest = INT32_MIN;
  for (size_t board = 0; board < size_; ++board) highest = std::max(highest, exponent_of(board));
  sums_.resize(size_);
  double sum = 0;
  for (size_t board = 0; board < size_; ++board) {
    const double mantissa = std::bit_cast<float>(word_of(board, layout_.weight));
    sums_[board] = sum += std::ldexp(mantissa, exponent_of(board) - highest);
  }
  return std::log(sum) + highest * std::numbers::ln2;
}

Outcome Population::run(uint32_t size, Random& random, const Poll& poll) {
  constexpr float kKeepAll = 1e20F;
  begin();
  bool exhaustive = true;
  for (size_t left = guide_.steps.size(); left > 0;) {
    const size_t depth = guide_.steps.size() - left;
    poll();
    const float promise = weigh(depth, poll);
    if (promise == 0) return {false, exhaustive};
    const float wanted = std::max<float>(size * share_of_size(left), Lanes::kCount);
    exhaustive = exhaustive && children_fit(static_cast<size_t>(wanted));
    if (exhaustive || left <= kRowsWithAllChildren) {
      const auto parents = choose_parents(exhaustive ? kKeepAll : wanted / promise, 1, random);
      have_all_children(depth, parents, exhaustive ? static_cast<size_t>(wanted) : parents.size() * left);
      --left;
    } else {
      const size_t rows = rows_until_next_weighing(left);
      pick_queens(depth, rows, choose_parents(wanted / promise, wanted, random), random, poll);
      left -= rows;
    }
  }
  if (size_ == 0) return {false, exhaustive};
  return {true, exhaustive, add_up_weights()};
}

void Population::draw(Random& random, std::span<uint32_t> columns) const {
  size_t board = std::upper_bound(sums_.begin(), sums_.end() - 1, random.fraction() * sums_.back()) - sums_.begin();
  for (size_t depth = trail_.size(); depth-- > 0;) {
    const Trail& trail = trail_[depth];
    columns[guide_.steps[depth].row] = trail.columns[board];
    if (trail.has_parents) board = trail.parents[board];
  }
}

}  // namespace nq::large
