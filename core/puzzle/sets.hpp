// The two bit sets that all puzzle work is done on: of squares, and of rows, columns and regions.
#pragma once

#include <nqueens/puzzle.h>

#include <array>
#include <bit>
#include <cstdint>

namespace nq::puzzle {

constexpr uint32_t kLargestN = NQ_MAX_PUZZLE_N;

/// A square as one number: row * n + column.
using Cell = uint32_t;
constexpr Cell kNoCell = UINT32_MAX;

/// The operations take only as many words as the board needs: two at n = 9, four at n = 16.
class CellSet {
 public:
  /// Empty, for an n by n board.
  explicit CellSet(uint32_t n) : size_((n * n + 63) / 64) {}

  bool has(Cell cell) const { return (words_[cell / 64] >> cell % 64 & 1) != 0; }
  void add(Cell cell) { words_[cell / 64] |= uint64_t{1} << cell % 64; }
  void remove(Cell cell) { words_[cell / 64] &= ~(uint64_t{1} << cell % 64); }

  bool any() const {
    uint64_t all = 0;
    for (size_t i = 0; i < size_; ++i) all |= words_[i];
    return all != 0;
  }

  /// A loop, since baseline x86-64 has no instruction for it, and most sets are small.
  uint32_t count() const {
    uint32_t cells = 0;
    each([&](Cell) { ++cells; });
    return cells;
  }

  /// Calls `visit(cell)` in rising order.
  template <class Visit>
  void each(Visit visit) const {
    each_also_in(*this, visit);
  }

  template <class Visit>
  void each_also_in(const CellSet& other, Visit visit) const {
    find_also_in(other, [&](Cell cell) {
      visit(cell);
      return false;
    });
  }

  /// The first cell of both sets for which `wanted(cell)` holds, or kNoCell.
  template <class Wanted>
  Cell find_also_in(const CellSet& other, Wanted wanted) const {
    for (uint32_t i = 0; i < size_; ++i) {
      for (uint64_t left = words_[i] & other.words_[i]; left != 0; left &= left - 1) {
        if (const Cell cell = i * 64 + std::countr_zero(left); wanted(cell)) return cell;
      }
    }
    return kNoCell;
  }

  Cell first_also_in(const CellSet& other) const {
    return find_also_in(other, [](Cell) { return true; });
  }

  CellSet& operator&=(const CellSet& other) {
    for (size_t i = 0; i < size_; ++i) words_[i] &= other.words_[i];
    return *this;
  }
  CellSet& operator|=(const CellSet& other) {
    for (size_t i = 0; i < size_; ++i) words_[i] |= other.words_[i];
    return *this;
  }
  CellSet& operator-=(const CellSet& other) {
    for (size_t i = 0; i < size_; ++i) words_[i] &= ~other.words_[i];
    return *this;
  }

  /// Keeps the cells that are in either of the two, and says whether any are left.
  bool keep_within(const CellSet& one, const CellSet& other) {
    uint64_t left = 0;
    for (size_t i = 0; i < size_; ++i) left |= words_[i] &= one.words_[i] | other.words_[i];
    return left != 0;
  }

  friend CellSet operator&(const CellSet& a, const CellSet& b) {
    CellSet both = a;
    both &= b;
    return both;
  }
  friend CellSet operator-(const CellSet& a, const CellSet& b) {
    CellSet rest = a;
    rest -= b;
    return rest;
  }

 private:
  std::array<uint64_t, kLargestN * kLargestN / 64> words_{};
  uint32_t size_;
};

enum UnitKind : uint32_t { kRow, kColumn, kRegion, kUnitKinds };

/// What takes exactly one queen: a row, a column or a region.
struct Unit {
  UnitKind kind;
  uint32_t index;
};

/// Calls `visit(index)` for each bit that is set, lowest first.
template <class Visit>
void each_bit(uint32_t bits, Visit visit) {
  for (; bits != 0; bits &= bits - 1) visit(static_cast<uint32_t>(std::countr_zero(bits)));
}

/// One word for each kind of unit. The fourth stays empty, and makes the set one vector register.
struct alignas(16) UnitSet {
  std::array<uint32_t, 4> of{};

  bool any() const { return (of[kRow] | of[kColumn] | of[kRegion]) != 0; }
  bool has(Unit unit) const { return (of[unit.kind] >> unit.index & 1) != 0; }

  /// Regions come first, here and in `each`, since that is where a person looks first. The set must not be empty.
  Unit first() const {
    const UnitKind kind = of[kRegion] != 0 ? kRegion : of[kRow] != 0 ? kRow : kColumn;
    return {kind, static_cast<uint32_t>(std::countr_zero(of[kind]))};
  }

  template <class Visit>
  void each(Visit visit) const {
    for (const UnitKind kind : {kRegion, kRow, kColumn}) {
      each_bit(of[kind], [&](uint32_t index) { visit(Unit{kind, index}); });
    }
  }

  friend UnitSet operator&(UnitSet a, const UnitSet& b) {
    for (size_t i = 0; i < a.of.size(); ++i) a.of[i] &= b.of[i];
    return a;
  }
  friend UnitSet operator|(UnitSet a, const UnitSet& b) {
    for (size_t i = 0; i < a.of.size(); ++i) a.of[i] |= b.of[i];
    return a;
  }
  friend UnitSet operator-(UnitSet a, const UnitSet& b) {
    for (size_t i = 0; i < a.of.size(); ++i) a.of[i] &= ~b.of[i];
    return a;
  }
};

}  // namespace nq::puzzle
