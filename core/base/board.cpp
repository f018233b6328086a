#include "base/board.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <numeric>

namespace nq {
namespace {

constexpr uint64_t bit(uint32_t column) { return uint64_t{1} << column; }

}  // namespace

Board::Board(const Problem& problem, const Poll& poll)
    : n_(problem.n), rules_(problem.rules()), impossible_(rules_.unsolvable()) {
  Poller poller(poll);
  if (has_masks()) {
    allowed_.assign(n_, ~uint64_t{0} >> (64 - n_));
    for (const auto [row, column] : problem.blocked) allowed_[row] &= ~bit(column);
    for (const Square queen : problem.queens) strike_attacks_of(queen);
    impossible_ |= std::ranges::count(allowed_, 0) > 0;
    return;
  }
  sort_without_repeats(queens_ = copy_of(problem.queens, poll), poll);
  Squares blocked = copy_of(problem.blocked, poll);
  sort_without_repeats(blocked, poll);
  blocked_ = std::make_shared<const Squares>(std::move(blocked));
  impossible_ |= queens_clash(poller) || has_blocked_line(poller);
}

void Board::strike_attacks_of(Square queen) {
  for (uint32_t row = 0; row < n_; ++row) {
    allowed_[row] &= ~rules_.attacked_in_row(queen, row);
    impossible_ |= allowed_[row] == 0;
  }
}

bool Board::is_blocked(Square square) const { return std::binary_search(blocked_->begin(), blocked_->end(), square); }

// With each other, or with a blocked square.
bool Board::queens_clash(Poller& poller) const {
  return rules_.any_attack(queens_, poller) || std::ranges::any_of(queens_, [&](Square queen) {
           poller.step();
           return is_blocked(queen);
         });
}

bool Board::has_blocked_line(Poller& poller) const {
  if (blocked_->size() < n_) return false;
  std::vector<uint32_t> in_row(n_), in_column(n_);
  return std::ranges::any_of(*blocked_, [&](Square square) {
    poller.step();
    return ++in_row[square.row] == n_ || ++in_column[square.column] == n_;
  });
}

std::vector<uint32_t> Board::open_columns(uint32_t row) const {
  std::vector<uint32_t> columns;
  if (impossible_) return columns;
  if (has_masks()) {
    for (uint64_t open = allowed_[row]; open != 0; open &= open - 1) columns.push_back(std::countr_zero(open));
    return columns;
  }
  const auto queen_in = [this](uint32_t wanted) {
    return std::span(std::ranges::lower_bound(queens_, wanted, {}, &Square::row),
                     std::ranges::upper_bound(queens_, wanted, {}, &Square::row));
  };
  if (const auto given = queen_in(row); !given.empty()) return {given.front().column};

  columns.resize(n_);
  std::iota(columns.begin(), columns.end(), 0);
  for (const uint32_t kind : rules_.lines()) {
    std::vector<bool> taken(size_t{2} * n_);
    for (const Square queen : queens_) taken[rules_.line_of(kind, queen)] = true;
    std::erase_if(columns, [&](uint32_t column) -> bool { return taken[rules_.line_of(kind, {row, column})]; });
  }
  Squares leapers;
  for (const Rules::Leap leap : rules_.leaps()) {
    for (const uint32_t from : {row - leap.rows, row + leap.rows}) {
      for (const Square queen : queen_in(from)) leapers.push_back(queen);
    }
  }
  std::erase_if(columns, [&](uint32_t column) {
    const Square square{row, column};
    return is_blocked(square) ||
           std::ranges::any_of(leapers, [&](Square queen) { return rules_.attack(queen, square) != 0; });
  });
  return columns;
}

std::vector<uint32_t> Board::open_rows() const {
  std::vector<uint32_t> rows;
  auto given = queens_.begin();
  for (uint32_t row = 0; row < n_; ++row) {
    while (given != queens_.end() && given->row < row) ++given;
    if (has_masks() ? std::popcount(allowed_[row]) > 1 : given == queens_.end() || given->row != row) {
      rows.push_back(row);
    }
  }
  return rows;
}

Solution Board::settled_columns() const {
  Solution columns;
  columns.reserve(n_);
  for (const uint64_t mask : allowed_) columns.push_back(std::countr_zero(mask));
  for (const Square queen : queens_) columns.push_back(queen.column);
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
  const auto attacks = [&](Square queen) { return queen != square && rules_.attack(queen, square) != 0; };
  narrower.impossible_ |= is_blocked(square) || std::ranges::any_of(queens_, attacks);
  const auto place = std::lower_bound(narrower.queens_.begin(), narrower.queens_.end(), square);
  if (place == narrower.queens_.end() || *place != square) narrower.queens_.insert(place, square);
  return narrower;
}

Board Board::with_first_rows(Columns columns, const Poll& poll) const {
  Board narrower = *this;
  if (has_masks()) {
    for (uint32_t row = 0; row < columns.size(); ++row) narrower.strike_attacks_of({row, columns[row]});
    return narrower;
  }
  Poller poller(poll);
  narrower.queens_ = squares_of(columns);
  for (const Square queen : queens_) {
    poller.step();
    if (queen.row >= columns.size()) narrower.queens_.push_back(queen);
    narrower.impossible_ |= queen.row < columns.size() && columns[queen.row] != queen.column;
  }
  narrower.impossible_ = narrower.impossible_ || narrower.queens_clash(poller);
  return narrower;
}

Board Board::right_of(Square square) const {
  Board narrower = *this;
  if (has_masks()) {
    narrower.allowed_[square.row] &= ~uint64_t{1} << square.column;
    narrower.impossible_ |= narrower.allowed_[square.row] == 0;
    return narrower;
  }
  Squares blocked(blocked_->begin(), std::lower_bound(blocked_->begin(), blocked_->end(), Square{square.row, 0}));
  for (uint32_t column = 0; column <= square.column; ++column) blocked.push_back({square.row, column});
  blocked.insert(blocked.end(), std::upper_bound(blocked_->begin(), blocked_->end(), square), blocked_->end());
  narrower.blocked_ = std::make_shared<const Squares>(std::move(blocked));
  narrower.impossible_ |= std::ranges::any_of(
      queens_, [square](Square queen) { return queen.row == square.row && queen.column <= square.column; });
  return narrower;
}

void Board::describe(nq_job& job) const {
  job.n = n_;
  job.allowed = has_masks() ? allowed_.data() : nullptr;
  job.queens = queens_.data();
  job.queen_count = queens_.size();
  job.blocked = blocked_ ? blocked_->data() : nullptr;
  job.blocked_count = blocked_ ? blocked_->size() : 0;
  job.rules = rules_.rule();
  job.regions = rules_.regions() != nullptr ? rules_.regions()->numbers().data() : nullptr;
}

}  // namespace nq
