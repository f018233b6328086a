// Lists the ways to fill one half on exactly a set of columns, each reduced to its signature: the
// diagonals on which it attacks the row below it. Rising ones are the low half of the word.
//
// The outer rows of a half use one of few subsets, which many sets share. So their signatures are kept
// in tables, and a half is a few inner queens and a scan of one table. A table is made the same way.

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "common/buffer.hpp"
#include "common/lanes-inl.hpp"
#include "halves/plan.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

template <class Signature>
class Lister {
 public:
  /// Tables cover at most 7 rows, so this bounds one table, and what one scan adds.
  static constexpr size_t kLongestTable = 5040 + kLanes<Signature>;

  Lister(uint32_t n, size_t bytes)
      : n_(n),
        store_(std::max(bytes * 3 / 4 / sizeof(Signature), 4 * kLongestTable)),
        slots_(std::bit_floor(std::max<size_t>(1024, std::min(bytes / 4 / sizeof(Slot), size_t{1} << (n - 1))))),
        scratch_(4 * kLongestTable) {}

  void use_rows(const halves::Rows& rows) {
    if (rows == rows_) return;
    rows_ = rows;
    forget_tables();
  }

  /// Fills `block` and calls `flush(size)`, as often as it takes. The signatures of a `bottom` half are
  /// turned to face the top, across the middle row if there is one.
  template <class Flush>
  void list(const nq_job* job, uint32_t columns, bool bottom, std::span<Signature> block, Flush flush) {
    if (rows_.empty()) {
      block[0] = 0;
      return flush(1);
    }
    const int rows = static_cast<int>(rows_.size());
    const int outer = std::clamp(rows - 2, 0, rows <= 9 ? 6 : 7);  // up to n = 19, all tables of 6 rows fit the cache
    Output<Flush> output{job, {outer, rows + (bottom ? static_cast<int>(n_ % 2) : 0), bottom}, block, flush};
    place_inner(output.seams, rows - 1, {columns}, [&](const Inner& inner) HWY_ATTR {
      output.waiting[output.waiting_size++] = inner;
      if (output.waiting_size == kBatch) complete_waiting(output);
    });
    complete_waiting(output);
    if (output.filled > 0) flush(output.filled);
  }

 private:
  static constexpr size_t kBatch = 64;
  static constexpr int kField = 4 * sizeof(Signature);
  static constexpr Signature kLow = (Signature{1} << kField) - 1, kHigh = ~kLow;

  // Signatures are taken at row `outer` in the table that is scanned, and at row `inner` in the result.
  struct Seams {
    int outer, inner;
    bool turned;
  };

  // The queens between the two seams.
  struct Inner {
    uint32_t free = 0;
    uint64_t left = 0, right = 0;  // columns that they attack in the next row outwards
    Signature signature = 0;
  };

  struct Slot {
    uint32_t columns = 0, begin = 0, size = 0;
  };

  // One call of `list`: the inner queens that wait for their outer rows, and the block that they go to.
  template <class Flush>
  struct Output {
    const nq_job* job;
    Seams seams;
    std::span<Signature> block;
    Flush& flush;
    size_t filled = 0;
    size_t waiting_size = 0;
    std::array<Inner, kBatch> waiting{};
  };

  // Tables are scattered over the outer caches. Looking several up before scanning any lets their loads
  // overlap. No flush may come between a look-up and its scan, since it may list with these same tables.
  template <class Flush>
  HWY_NOINLINE void complete_waiting(Output<Flush>& output) {
    if (++batches_ % 16 == 0) poll(output.job);
    std::array<std::span<const Signature>, kBatch> tables;
    for (std::span<const Inner> waiting(output.waiting.data(), std::exchange(output.waiting_size, 0));
         !waiting.empty();) {
      const size_t found = look_up(waiting, output.block.size() - output.filled, tables.data());
      output.filled = extend_all(waiting.first(found), tables.data(), output.seams, &output.block[output.filled]) -
                      output.block.data();
      if (output.filled + kLongestTable > output.block.size()) output.flush(std::exchange(output.filled, 0));
      waiting = waiting.subspan(found);
    }
  }

  // Finds the tables of as many as are sure to fit the room, and to stay in the store together.
  size_t look_up(std::span<const Inner> waiting, size_t room, std::span<const Signature>* tables) {
    if (is_full()) forget_tables();
    size_t found = 0;
    for (; found < waiting.size() && room >= kLongestTable && !is_full(); ++found) {
      const auto outer = tables[found] = table(waiting[found].free);
      room -= outer.size();
      __builtin_prefetch(outer.data());
      __builtin_prefetch(outer.data() + outer.size() / 2);
    }
    return found;
  }

  HWY_NOINLINE Signature* extend_all(std::span<const Inner> inner, const std::span<const Signature>* tables,
                                     const Seams seams, Signature* out) {
    for (size_t i = 0; i < inner.size(); ++i) out = extend(tables[i], seams, inner[i], out);
    return out;
  }

  // Column 0 is never attacked along a falling diagonal, so that field starts at column 1.
  template <class Visit>
  HWY_INLINE void place_inner(const Seams& seams, int row, const Inner& so_far, const Visit& visit) {
    for (uint64_t open = rows_[row] & so_far.free & ~(so_far.left | so_far.right); open != 0; open &= open - 1) {
      const uint64_t queen = open & -open;
      const int distance = seams.inner - row;
      const auto rising = static_cast<Signature>(queen >> distance);
      const auto falling = static_cast<Signature>(queen << (distance - 1) & kLow);
      const Inner more{static_cast<uint32_t>(so_far.free ^ queen), (so_far.left | queen) >> 1,
                       (so_far.right | queen) << 1,
                       so_far.signature | (seams.turned ? falling | rising << kField : rising | falling << kField)};
      row == seams.outer ? visit(more) : place_further(seams, row - 1, more, visit);
    }
  }

  template <class Visit>
  HWY_NOINLINE void place_further(const Seams& seams, int row, const Inner& so_far, const Visit& visit) {
    place_inner(seams, row, so_far, visit);
  }

  // Appends each outer placement that the inner queens do not attack, joined with them.
  HWY_INLINE Signature* extend(std::span<const Signature> outer, const Seams& seams, const Inner& inner,
                               Signature* out) {
    const hn::ScalableTag<Signature> tag;
    const int rows = seams.inner - seams.outer;
    const int shift = seams.turned ? kField - rows : rows;
    const auto from_right_shift = hn::Set(tag, kLow & (seams.turned ? kLow << rows : kLow >> rows));
    const auto from_left_shift = hn::Set(tag, kHigh & (seams.turned ? kHigh >> rows : kHigh << rows));
    const auto attacked =
        hn::Set(tag, static_cast<Signature>((inner.right >> 1 & kLow) | (inner.left & kLow) << kField));
    const auto own = hn::Set(tag, inner.signature);
    for (size_t i = 0; i < outer.size(); i += kLanes<Signature>) {
      const auto signatures = hn::LoadU(tag, outer.data() + i);
      const Packer<Signature> safe((signatures & attacked) == hn::Zero(tag));
      safe.store((hn::ShiftRightSame(signatures, shift) & from_right_shift) |
                     (hn::ShiftLeftSame(signatures, shift) & from_left_shift) | own,
                 out);
      out += safe.count();
    }
    return out;
  }

  HWY_INLINE Slot& slot_of(uint32_t columns) {
    size_t index = columns * 0x9E3779B97F4A7C15 >> 40;
    while (slots_[index &= slots_.size() - 1].columns != columns && slots_[index].columns != 0) ++index;
    return slots_[index];
  }

  // The outermost rows on exactly these columns, padded to whole vectors with signatures that fit nothing.
  HWY_INLINE std::span<const Signature> table(uint32_t columns) {
    if (columns == 0) return {store_.data(), kLanes<Signature>};
    const Slot& known = slot_of(columns);
    const Slot slot = known.columns == columns ? known : make_table(columns);
    return {store_.data() + slot.begin, slot.size};
  }

  HWY_NOINLINE Slot make_table(uint32_t columns) {
    const int rows = std::popcount(columns);
    const Seams seams{std::max(rows - 2, 0), rows, false};
    Signature* const begin = scratch_.data() + rows / 2 * kLongestTable;
    Signature* end = begin;
    place_further(seams, rows - 1, {columns},
                  [&](const Inner& inner) HWY_ATTR { end = extend(table(inner.free), seams, inner, end); });
    ++tables_;
    return slot_of(columns) = keep(columns, {begin, end});
  }

  Slot keep(uint32_t columns, std::span<const Signature> signatures) {
    const size_t padded = (signatures.size() + kLanes<Signature> - 1) / kLanes<Signature> * kLanes<Signature>;
    std::fill(std::copy(signatures.begin(), signatures.end(), &store_[stored_]), &store_[stored_] + padded,
              ~Signature{0});
    return {columns, static_cast<uint32_t>(std::exchange(stored_, stored_ + padded)), static_cast<uint32_t>(padded)};
  }

  // One more table, with those that it is made of, takes less than this.
  bool is_full() const { return stored_ + 3 * kLongestTable > store_.size() || 2 * (tables_ + 256) > slots_.size(); }

  void forget_tables() {
    if (tables_ > 0) std::fill(slots_.begin(), slots_.end(), Slot{});
    stored_ = tables_ = 0;
    const Signature no_queens = 0;
    keep(0, {&no_queens, 1});
  }

  uint32_t n_;
  halves::Rows rows_;
  Buffer<Signature> store_;
  std::vector<Slot> slots_;  // a hash table by columns
  Buffer<Signature> scratch_;
  size_t stored_ = 0, tables_ = 0;
  uint32_t batches_ = 0;
};

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
