#include "halves/plan.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace nq::halves {
namespace {

constexpr uint64_t kMostPieces = 1 << 18;
constexpr uint64_t kShortestRun = 32;  // neighbouring sets share most of their tables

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
  which.sets = Sharing(which.columns, usable_columns(which.top), usable_columns(which.bottom), n_ / 2);
  sets_ += which.sets.ways();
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
    const uint64_t begin = std::max(first, offset), end = std::min(last, offset + which.sets.ways());
    uint64_t choice = begin < end ? which.sets.choice(begin - offset) : 0;
    for (uint64_t index = begin; index < end; ++index, choice = Sharing::next(choice)) {
      const uint32_t top = which.sets.lines_of_first(choice);
      if (const unsigned weight = weight_of(which, top)) {
        visit(which, top, weight, static_cast<double>(index + 1 - first) / static_cast<double>(last - first));
      }
    }
    offset += which.sets.ways();
  }
}

}  // namespace nq::halves
