// Which lines the light queens may use, which choices stand for their symmetric images, and how they
// are cut into pieces. Stored checkpoints depend on all of this: a change needs a new scheme.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "colors/family.hpp"
#include "common/host.hpp"

namespace nq::colors {

/// A few sets of even rows with one set of odd rows. They share tables, so they go together.
struct Unit {
  const Family* family;
  std::span<const LineSet> even_rows;
  LineSet odd_rows;
};

class Plan {
 public:
  static constexpr uint32_t kScheme = 1;

  explicit Plan(const nq_job* job);

  uint64_t pieces() const { return (units_ + run_ - 1) / run_; }
  std::vector<Unit> units_of(uint64_t piece) const;

  /// Whether neighbouring groups have the same odd rows, so that lists should be made for all of them.
  bool groups_are_in_order() const;

  /// How many terms one stands for, apart from its even columns' images. Of the columns it only matters
  /// whether their key ties with that of the even rows.
  unsigned weight(LineSet even_rows, LineSet odd_rows, bool even_columns_tie, bool odd_columns_tie) const;

  /// The other odd rows whose terms with these even rows are the same, if there are any. That is so on an odd board,
  /// where the even rows are their own reverse and the odd ones are not.
  std::optional<uint32_t> twin_of(LineSet even_rows, LineSet odd_rows) const;

 private:
  enum class Symmetry { kNone, kEvenBoard, kOddBoard };

  struct Group {
    size_t family, begin, end;  // a run of the family's even rows
    uint64_t first_unit;
  };

  std::vector<LineSet> sets_of(const nq_job* job, bool columns, uint32_t parity, uint32_t size) const;
  void number_units();

  uint32_t n_;
  Symmetry symmetry_;
  std::vector<Family> families_;
  std::vector<Group> groups_;
  uint64_t units_ = 0, run_ = 1;
};

}  // namespace nq::colors
