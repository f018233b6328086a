#include "base/board.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace nq {
namespace {

constexpr uint64_t bit(uint32_t column) { return uint64_t{1} << column; }

}  // namespace

Board::Board(const Problem& problem, const Attend& attend)
    : n_(problem.n), rules_(problem.rules()), impossible_(rules_.unsolvable()) {
  Pace pace(attend);
  if (has_masks()) {
    allowed_.assign(n_, ~uint64_t{0} >> (64 - n_));
    for (const auto [row, column] : problem.blocked) allowed_[row] &= ~bit(column);
    for (const Square queen : problem.queens) strike_attacks_of(queen);
    impossible_ |= std::ranges::count(allowed_, 0) > 0;
    return;
  }
  sort_without_repeats(queens_ = copy_of(problem.queens, attend), attend);
  sort_without_repeats(blocked_ = copy_of(problem.blocked, attend), attend);
  const auto is_blocked = [&](Square square) {
    pace.step();
    return std::binary_search(blocked_.begin(), blocked_.end(), square);
  };
  impossible_ |= rules_.any_attack(queens_, pace) || std::ranges::any_of(queens_, is_blocked);
}

void Board::strike_attacks_of(Square queen) {
  for (uint32_t row = 0; row < n_; ++row) {
    allowed_[row] &= ~rules_.attacked_in_row(queen, row);
    impossible_ |= allowed_[row] == 0;
  }
}

bool Board::conflicts(Square square) const {
  const auto attacks = [&](Square queen) { return queen != square && rules_.attack(queen, square) != 0; };
  return std::binary_search(blocked_.begin(), blocked_.end(), square) || std::ranges::any_of(queens_, attacks);
}

std::vector<uint32_t> Board::open_columns(uint32_t row) const {
  std::vector<uint32_t> columns;
  if (impossible_) return columns;
  const auto given = std::ranges::lower_bound(queens_, row, {}, &Square::row);
  if (given != queens_.end() && given->row == row) return {given->column};
  for (uint32_t column = 0; column < n_; ++column) {
    if (has_masks() ? (allowed_[row] & bit(column)) != 0 : !conflicts({row, column})) columns.push_back(column);
  }
  return columns;
}

std::optional<uint32_t> Board::first_open_row() const {
  for (uint32_t row = 0; row < n_; ++row) {
    if (has_masks() ? std::popcount(allowed_[row]) > 1 : row >= queens_.size() || queens_[row].row != row) return row;
  }
  return std::nullopt;
}

double Board::breadth() const {
  if (!has_masks()) return std::numeric_limits<double>::infinity();
  double product = 1;
  for (const uint64_t mask : allowed_) product *= std::popcount(mask);
  return product;
}

Board Board::mirrored() const {
  Board image = *this;
  for (uint64_t& mask : image.allowed_) {
    uint64_t reversed = 0;
    for (; mask != 0; mask &= mask - 1) reversed |= bit(n_ - 1 - std::countr_zero(mask));
    mask = reversed;
  }
  return image;
}

bool Board::is_mirror_symmetric() const {
  return has_masks() && mirrored().allowed_ == allowed_ && rules_.keep(kMirror);
}

Board Board::with_queen(Square square) const {
  Board narrower = *this;
  if (has_masks()) {
    narrower.strike_attacks_of(square);
    return narrower;
  }
  narrower.impossible_ |= conflicts(square);
  const auto place = std::lower_bound(narrower.queens_.begin(), narrower.queens_.end(), square);
  if (place == narrower.queens_.end() || *place != square) narrower.queens_.insert(place, square);
  return narrower;
}

Board Board::right_of(Square square) const {
  Board narrower = *this;
  if (has_masks()) {
    narrower.allowed_[square.row] &= ~uint64_t{1} << square.column;
    narrower.impossible_ |= narrower.allowed_[square.row] == 0;
    return narrower;
  }
  for (uint32_t column = 0; column <= square.column; ++column) narrower.blocked_.push_back({square.row, column});
  sort_without_repeats(narrower.blocked_);
  narrower.impossible_ |= std::ranges::any_of(
      queens_, [square](Square queen) { return queen.row == square.row && queen.column <= square.column; });
  return narrower;
}

void Board::describe(nq_job& job) const {
  job.n = n_;
  job.allowed = has_masks() ? allowed_.data() : nullptr;
  job.queens = queens_.data();
  job.queen_count = queens_.size();
  job.blocked = blocked_.data();
  job.blocked_count = blocked_.size();
  job.rules = rules_.rule();
  job.regions = rules_.regions() != nullptr ? rules_.regions()->numbers().data() : nullptr;
}

}  // namespace nq
