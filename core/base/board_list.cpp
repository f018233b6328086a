#include "base/board_list.hpp"

#include <cstring>
#include <utility>

namespace nq {
namespace {

constexpr uint32_t kColumnsBetweenPolls = 1 << 16;

void poll_now_and_then(uint32_t row, const Poll& poll) {
  if ((row + 1) % kColumnsBetweenPolls == 0 && poll) poll();
}

}  // namespace

Squares BoardList::queens(size_t board) const {
  if (!is_whole(board)) return extras_[boards_[board].extras].queens;
  Squares squares;
  squares.reserve(n);
  for (uint32_t row = 0; row < n; ++row) squares.push_back({row, column(board, row)});
  return squares;
}

// Many boards may share a puzzle with many blocked squares, so only a board with more of its own has a copy.
std::span<const Square> BoardList::blocked(size_t board) const {
  if (boards_[board].extras == kNone) return {};
  const Extras& extras = extras_[boards_[board].extras];
  return extras.blocked.empty() && extras.puzzle ? extras.puzzle->blocked : extras.blocked;
}

Squares BoardList::solution(size_t board) const {
  return boards_[board].extras != kNone ? extras_[boards_[board].extras].solution : Squares();
}

const Problem* BoardList::puzzle(size_t board) const {
  return boards_[board].extras != kNone ? extras_[boards_[board].extras].puzzle.get() : nullptr;
}

Problem BoardList::problem(size_t board) const {
  const Problem* const own = puzzle(board);
  const std::span<const Square> squares = blocked(board);
  return {
      n, queens(board), {squares.begin(), squares.end()}, own ? own->rule : std::nullopt, own ? own->regions : nullptr};
}

int BoardList::compare(size_t first, size_t second) const {
  if (is_narrow()) return std::memcmp(narrow_columns(first), narrow_columns(second), n);
  for (uint32_t row = 0; row < n; ++row) {
    if (column(first, row) != column(second, row)) return column(first, row) < column(second, row) ? -1 : 1;
  }
  return 0;
}

void BoardList::add_from(const BoardList& other, size_t board) {
  for (const Square queen : other.queens(board)) add_queen(queen);
  for (const Square square : other.blocked(board)) add_blocked(square);
  if (other.puzzle(board) != nullptr) set_puzzle(other.extras_[other.boards_[board].extras].puzzle);
}

void BoardList::end_board(uint64_t line, const Poll& poll) {
  if (next_.puzzle && !next_.blocked.empty()) {
    next_.blocked.insert(next_.blocked.end(), next_.puzzle->blocked.begin(), next_.puzzle->blocked.end());
  }
  sort_without_repeats(next_.queens, poll);
  sort_without_repeats(next_.blocked, poll);
  bool whole = n > 0 && next_.queens.size() == n;
  for (uint32_t row = 0; whole && row < n; ++row) whole = next_.queens[row].row == row;
  Entry entry{static_cast<uint32_t>(line), whole ? whole_++ : kNone, kNone};
  for (uint32_t row = 0; whole && row < n; ++row) {
    poll_now_and_then(row, poll);
    const uint32_t column = next_.queens[row].column;
    is_narrow() ? narrow_.push_back(static_cast<uint8_t>(column)) : wide_.push_back(column);
  }
  if (whole) next_.queens.clear();
  if (!whole || !next_.blocked.empty() || next_.puzzle || !next_.solution.empty()) {
    entry.extras = static_cast<uint32_t>(extras_.size());
    extras_.push_back(std::exchange(next_, {}));
  }
  boards_.push_back(entry);
}

bool BoardList::add_columns(std::span<const int32_t> columns, uint32_t base, uint32_t line, const Poll& poll) {
  const uint32_t size = n;
  uint32_t largest = 0;
  if (is_narrow()) {
    uint8_t bytes[256];
    for (uint32_t row = 0; row < size; ++row) {
      const uint32_t column = static_cast<uint32_t>(columns[row]) - base;
      largest = std::max(largest, column);
      bytes[row] = static_cast<uint8_t>(column);
    }
    if (largest < size) narrow_.insert(narrow_.end(), bytes, bytes + size);
  } else {
    if (wide_.empty()) wide_.reserve(size);
    for (uint32_t row = 0; row < size; ++row) {
      poll_now_and_then(row, poll);
      largest = std::max(largest, wide_.emplace_back(static_cast<uint32_t>(columns[row]) - base));
    }
    if (largest >= size) wide_.resize(wide_.size() - size);
  }
  if (largest < size) boards_.push_back({line, whole_++, kNone});
  return largest < size;
}

void BoardList::reserve(size_t whole_boards) {
  boards_.reserve(whole_boards);
  is_narrow() ? narrow_.reserve(whole_boards * n) : wide_.reserve(whole_boards * n);
}

bool same_puzzle(const Problem* first, const Problem* second) {
  if (first == nullptr || second == nullptr || first == second) return first == second;
  if (first->regions && second->regions ? first->regions->numbers() != second->regions->numbers()
                                        : first->regions != second->regions) {
    return false;
  }
  return first->rules().rule() == second->rules().rule() && first->queens == second->queens &&
         first->blocked == second->blocked;
}

}  // namespace nq
