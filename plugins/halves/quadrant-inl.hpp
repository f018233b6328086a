// The placements of one quadrant of the board on exactly some rows and columns, each as the set of its diagonals.
//
// A signature has n - 1 bits for each direction, for the diagonals that run from one half to the other. A quadrant
// has at most n - 1 diagonals in each direction too, so those that stay within it borrow the bits of those that
// miss it. They tell its own queens' attacks, and are dropped when it meets another quadrant.
//
// Placements of a few queens are kept in tables. A table is one more queen, on each of its rows, and a scan of the
// table of the rest.

#include <algorithm>
#include <functional>
#include <span>
#include <utility>

#include "common/buffer.hpp"
#include "common/lanes-inl.hpp"
#include "halves/directory.hpp"
#include "halves/plan.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

/// For each entry that has no `attacked` bit, appends its `kept` bits and the `added` ones. It reads and writes whole
/// vectors, so the table is followed by words of all ones.
template <class Signature>
HWY_INLINE Signature* extend(std::span<const Signature> table, Signature attacked, Signature kept, Signature added,
                             Signature* out) {
  const hn::ScalableTag<Signature> tag;
  Signature* const end_of_all = out + table.size();
  for (size_t i = 0; i < table.size(); i += kLanes<Signature>) {
    const auto entries = hn::Load(tag, table.data() + i);
    const Packer<Signature> safe((entries & hn::Set(tag, attacked)) == hn::Zero(tag));
    safe.store((entries & hn::Set(tag, kept)) | hn::Set(tag, added), out);
    out += safe.count();
  }
  return attacked == 0 ? end_of_all : out;
}

template <class Signature>
class Quadrant {
 public:
  using Table = std::span<const Signature>;

  static constexpr int kTableQueens = 7;
  static constexpr size_t kLongestTable = 5040 + kLanes<Signature>;

  Quadrant(uint32_t n, bool bottom, bool right, size_t bytes)
      : first_column_(right ? n / 2 : 0),
        width_(right ? n - n / 2 : n / 2),
        store_(std::max(bytes * 3 / 4 / sizeof(Signature), 5 * kLongestTable)),
        directory_(n / 2, width_, bytes / 4),
        scratch_(kLongestTable) {
    const int size = static_cast<int>(n), diagonals = size - 1;
    for (int i = 0; i < size / 2; ++i) {
      for (uint32_t j = 0; j < width_; ++j) {
        const int row = bottom ? size - 1 - i : i, column = static_cast<int>(first_column_ + j);
        const auto take = [&](int diagonal, int field) {
          const Signature bit = Signature{1} << (field + (diagonal + diagonals) % diagonals);
          diagonals_[j][i] |= bit;
          if (diagonal >= 0 && diagonal < diagonals) leaving_ |= bit;
        };
        take(row + column - size / 2, 0);
        take(column - row + diagonals / 2, 4 * sizeof(Signature));
      }
    }
  }

  /// The bits that mean the same in a signature.
  Signature leaving() const { return leaving_; }

  /// The quadrant's share of the board's columns, counted from its own first.
  uint32_t own(uint32_t columns) const { return columns >> first_column_ & ((1U << width_) - 1); }

  void use_rows(const halves::Rows& rows) {
    open_rows_ = {};
    for (size_t i = 0; i < rows.size(); ++i) {
      for (uint32_t j = 0; j < width_; ++j) open_rows_[j] |= (own(rows[i]) >> j & 1) << i;
    }
    forget_tables();
  }

  /// The rows that have an open square in some of the columns.
  uint32_t rows_open_in(uint32_t columns) const {
    uint32_t rows = 0;
    for (; columns != 0; columns &= columns - 1) rows |= open_rows_[std::countr_zero(columns)];
    return rows;
  }

  /// Hands the placements to `visit`, a table at a time.
  template <class Visit>
  HWY_INLINE void each_table(const nq_job* job, uint32_t rows, uint32_t columns, const Visit& visit) {
    if (std::popcount(columns) > kTableQueens) return place_first(job, rows, columns, 0, std::cref(visit));
    if (is_full()) forget_tables();
    if (const Table found = table(rows, columns); !found.empty()) visit(found);
  }

 private:
  static constexpr uint32_t kMostLines = 16;
  static constexpr Signature kAll = ~Signature{0};

  HWY_INLINE Table table(uint32_t rows, uint32_t columns) {
    if (columns == 0) return {kNoQueens.data(), 1};
    halves::Directory::Entry& entry = directory_.entry(rows, columns);
    if (!entry.known()) entry = make_table(rows, columns);
    return {store_.data() + entry.begin, entry.size};
  }

  // The rows that the queen of the first column may take. It must take a row that no other column can.
  uint32_t choices_of_first(uint32_t rows, uint32_t columns) const {
    const uint32_t stranded = rows & ~rows_open_in(columns & (columns - 1));
    if (std::popcount(stranded) > 1) return 0;
    return (stranded != 0 ? stranded : rows) & open_rows_[std::countr_zero(columns)];
  }

  // Places queens one by one, until the rest make a table. `placed` has their diagonals.
  HWY_NOINLINE void place_first(const nq_job* job, uint32_t rows, uint32_t columns, Signature placed,
                                const std::function<void(Table)>& visit) {
    if (std::popcount(columns) == kTableQueens) {
      if (is_full()) forget_tables();
      return visit(padded(scratch_.data(), extend(table(rows, columns), placed, kAll, placed, scratch_.data())));
    }
    poll(job);
    const int column = std::countr_zero(columns);
    for (uint32_t open = choices_of_first(rows, columns); open != 0; open &= open - 1) {
      const Signature queen = diagonals_[column][std::countr_zero(open)];
      if ((queen & placed) != 0) continue;
      place_first(job, rows ^ (open & -open), columns & (columns - 1), placed | queen, visit);
    }
  }

  HWY_NOINLINE halves::Directory::Entry make_table(uint32_t rows, uint32_t columns) {
    const int column = std::countr_zero(columns);
    const uint32_t choices = choices_of_first(rows, columns);
    std::array<Table, kTableQueens> rests;
    size_t count = 0;
    for (uint32_t open = choices; open != 0; open &= open - 1) {
      rests[count++] = table(rows ^ (open & -open), columns & (columns - 1));
    }

    Signature *const begin = store_.data() + stored_, *end = begin;
    count = 0;
    for (uint32_t open = choices; open != 0; open &= open - 1) {
      const Signature queen = diagonals_[column][std::countr_zero(open)];
      end = extend(rests[count++], queen, kAll, queen, end);
    }
    const size_t size = padded(begin, end).size(), vectors = (size + kLanes<Signature> - 1) / kLanes<Signature>;
    const size_t place = std::exchange(stored_, stored_ + vectors * kLanes<Signature>);
    return {static_cast<uint32_t>(place), static_cast<uint32_t>(size)};
  }

  static Table padded(Signature* begin, Signature* end) {
    std::fill_n(end, kLanes<Signature>, kAll);
    return {begin, end};
  }

  // One more table, with those that it is made of, takes less than this.
  bool is_full() const { return stored_ + 4 * kLongestTable > store_.size() || directory_.is_full(); }

  void forget_tables() {
    directory_.clear();
    stored_ = 0;
  }

  alignas(64) static constexpr auto kNoQueens = [] {
    std::array<Signature, kLanes<Signature>> words{};
    std::fill(words.begin() + 1, words.end(), kAll);
    return words;
  }();

  uint32_t first_column_, width_;
  Signature diagonals_[kMostLines][kMostLines] = {};  // of each square, by column and row
  Signature leaving_ = 0;
  std::array<uint32_t, kMostLines> open_rows_{};  // by column
  Buffer<Signature> store_;
  halves::Directory directory_;
  Buffer<Signature> scratch_;
  size_t stored_ = 0;
};

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
