#include "halves/plan.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace nq::halves {
namespace {

constexpr uint64_t kMostPieces = 1 << 18;
constexpr uint64_t kShortestRun = 32;  // neighbouring sets share most of their tables

uint64_t binomial(uint32_t n, uint32_t k) {
  uint64_t ways = k <= n ? 1 : 0;
  for (uint32_t i = 0; i < k && ways != 0; ++i) ways = ways * (n - i) / (i + 1);
  return ways;
}

// The rank-th least word with k set bits.
uint64_t combination(uint64_t rank, uint32_t k) {
  uint64_t word = 0;
  for (uint32_t place = 32; k > 0; --k) {
    while (binomial(place, k) > rank) --place;
    rank -= binomial(place, k);
    word |= uint64_t{1} << place;
  }
  return word;
}

uint64_t next_combination(uint64_t word) {
  const uint64_t carried = word + (word & -word);
  return word == 0 ? 0 : carried | (word ^ carried) >> (2 + std::countr_zero(word));
}

// The members of `set` that the bits of `choice` pick.
uint32_t picked(uint32_t set, uint64_t choice) {
  uint32_t members = 0;
  for (; set != 0; set &= set - 1, choice >>= 1) members |= set & -set & -static_cast<uint32_t>(choice & 1);
  return members;
}

uint32_t usable_columns(const Rows& rows) { return std::accumulate(rows.begin(), rows.end(), 0U, std::bit_or()); }

}  // namespace

Plan::Plan(const nq_job* job) : n_(job->n) {
  const uint32_t half = n_ / 2, centre = 1U << half;
  const bool empty = is_empty_board(job);
  for (uint32_t column = 0; column < (n_ % 2 == 1 ? n_ : 1); ++column) {
    const uint32_t queen = n_ % 2 == 1 ? 1U << column : 0;
    if ((queen & ~job->allowed[half]) != 0) continue;
    Case which = case_with_middle_queen(job, queen);
    which.symmetric = empty && (queen == 0 || queen == centre);
    if (empty && !which.symmetric) {
      // The queens of the middle row and the middle column attack each other when equally far from the
      // centre. So of 8 symmetric boards, exactly one has the first left of the centre, and the second
      // above it and nearer.
      if (column > half) continue;
      which.weight = 8;
      for (uint32_t row = 0; row < half; ++row) {
        which.bottom[row] &= ~centre;
        if (row <= column) which.top[row] &= ~centre;
      }
    }
    add(std::move(which));
  }
  run_ = std::max(kShortestRun, (sets_ + kMostPieces - 1) / kMostPieces);
}

Case Plan::case_with_middle_queen(const nq_job* job, uint32_t queen) const {
  Case which;
  which.columns = (~0U >> (32 - n_)) ^ queen;
  for (uint32_t row = 0; row < n_ / 2; ++row) {
    const uint32_t distance = n_ / 2 - row;
    const uint32_t safe = which.columns & ~(queen << distance | queen >> distance);
    which.top.push_back(job->allowed[row] & safe);
    which.bottom.push_back(job->allowed[n_ - 1 - row] & safe);
  }
  return which;
}

void Plan::add(Case which) {
  const uint32_t top = usable_columns(which.top), bottom = usable_columns(which.bottom);
  which.top_only = top & ~bottom;
  which.undecided = top & bottom;
  const uint32_t forced = std::popcount(which.top_only);
  if ((top | bottom) != which.columns || forced > n_ / 2) return;
  which.top_takes = n_ / 2 - forced;
  which.sets = binomial(std::popcount(which.undecided), which.top_takes);
  sets_ += which.sets;
  cases_.push_back(std::move(which));
}

// A set stands for its images under mirror and flip if it is the least of them.
unsigned Plan::weight_of(const Case& which, uint32_t top) const {
  if (!which.symmetric) return which.weight;
  uint32_t mirrored = 0;
  for (uint32_t column = 0; column < n_; ++column) mirrored = mirrored << 1 | (top >> column & 1);
  const std::array images{top, mirrored, which.columns ^ top, which.columns ^ mirrored};
  return std::ranges::min(images) == top ? 4 / std::ranges::count(images, top) : 0;
}

void Plan::visit_piece(uint64_t piece, const Visitor& visit) const {
  const uint64_t first = piece * run_, last = std::min(sets_, first + run_);
  uint64_t offset = 0;
  for (const Case& which : cases_) {
    const uint64_t begin = std::max(first, offset), end = std::min(last, offset + which.sets);
    uint64_t choice = begin < end ? combination(begin - offset, which.top_takes) : 0;
    for (uint64_t index = begin; index < end; ++index, choice = next_combination(choice)) {
      const uint32_t top = which.top_only | picked(which.undecided, choice);
      if (const unsigned weight = weight_of(which, top)) {
        visit(which, top, weight, static_cast<double>(index + 1 - first) / static_cast<double>(last - first));
      }
    }
    offset += which.sets;
  }
}

}  // namespace nq::halves
