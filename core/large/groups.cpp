#include "large/groups.hpp"

namespace nq::large {

Groups::Groups(const Rules& rules) {
  const uint32_t n = rules.n();
  std::vector<std::vector<uint16_t>> of_square(Costs::index_of(n, 0));
  const auto join = [&](Square square, size_t group) {
    std::vector<uint16_t>& groups = of_square[Costs::index_of(square.row, square.column)];
    groups.push_back(static_cast<uint16_t>(group));
    width_ = std::max(width_, groups.size());
  };
  for (const uint32_t kind : rules.lines()) {
    if (kind == NQ_FAULT_ROW || kind == NQ_FAULT_COLUMN) continue;
    for (uint32_t at = 0; at < n * n; ++at) join({at / n, at % n}, count_ + rules.line_of(kind, {at / n, at % n}));
    count_ += size_t{2} * n;
  }
  // Any two corners of a leap's rectangle attack each other.
  for (const Rules::Leap leap : rules.leaps()) {
    for (uint32_t row = 0; row + leap.rows < n; ++row) {
      for (uint32_t column = 0; column + leap.columns < n; ++column, ++count_) {
        for (const uint32_t down : {0U, leap.rows}) {
          for (const uint32_t aside : {0U, leap.columns}) join({row + down, column + aside}, count_);
        }
      }
    }
  }
  groups_.resize(of_square.size() * width_ + 1);
  for (size_t at = 0; at < of_square.size(); ++at) std::ranges::copy(of_square[at], &groups_[at * width_]);
}

}  // namespace nq::large
