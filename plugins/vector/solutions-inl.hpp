// Turns the placements that have two rows left into solutions, in order.

#include <algorithm>
#include <cstring>
#include <limits>
#include <span>

#include "common/buffer.hpp"
#include "common/lanes-inl.hpp"
#include "vector/frontier-inl.hpp"
#include "vector/sort.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

/// The rows that were searched depth first, and what they leave to the others.
struct Top {
  const uint32_t* columns;  // padded to the widest board
  uint32_t rows;
  uint64_t free;  // columns
  uint64_t open;  // squares of the next row
};

template <class Word>
class Solutions {
 public:
  /// Returns how many it has left in `columns()`.
  size_t make(const Frontier<Word>& placements, const Top& top, size_t n) {
    size_ = placements.size();
    complete(placements, top.free, n - kLastRows - top.rows);
    sort(top.open);
    return write(top, n);
  }

  const uint32_t* columns() const { return columns_.data(); }

 private:
  using Key = std::make_signed_t<Word>;  // AVX2 compares only these

  static constexpr hn::ScalableTag<Word> kTag{};
  static constexpr hn::ScalableTag<Key> kKeyTag{};
  static constexpr int kColumns = Frontier<Word>::kColumns, kDigit = Frontier<Word>::kDigit;

  // Up to here, comparing each key with all of its group beats a sort and its branches.
  static constexpr size_t kFew = std::max<size_t>(512, 128 * kLanes<Word>);

  // Up to here, most groups would be empty.
  static constexpr size_t kHandful = 8;

  // Keys that are ranked in one pass over their group. A usual group has about 30.
  static constexpr size_t kRankedVectors = kLanes<Word> > 8 ? 2 : 4, kRanked = kRankedVectors * kLanes<Word>;

  // An ending has a byte for each of the last three columns, and this bit if the last two can also trade places.
  static constexpr Word kTwin = 1 << 24;

  // Works out each placement's ending, and what `sort` needs.
  void complete(const Frontier<Word>& placements, uint64_t free, size_t path_rows) {
    for (Buffer<Word>* field : {&paths_, &endings_, &groups_, &keys_}) field->reserve(size_ + kLanes<Word>);
    Word all_columns = 0;  // XORed together
    for (; free != 0; free &= free - 1) all_columns ^= std::countr_zero(free);
    const auto low = hn::Set(kTag, Frontier<Word>::kLow), digit = hn::Set(kTag, kColumns - 1);
    const auto sign = hn::BitCast(kTag, hn::Set(kKeyTag, std::numeric_limits<Key>::min()));
    for (size_t at = 0; at < size_; at += kLanes<Word>) {
      const auto choices = hn::Load(kTag, placements.choices() + at);
      const auto path = hn::ShiftLeftSame(hn::Load(kTag, placements.paths() + at), kDigit * (kPathRows - path_rows));
      const auto open = hn::ShiftRight<kColumns>(choices), queen = lowest_of(open);
      const auto next = column_of<Word>(queen), last = column_of<Word>((choices & low) ^ queen);
      const auto left_over = (hn::Set(kTag, all_columns) ^ xor_of_digits(path) ^ next ^ last) & digit;
      const auto twin = hn::IfThenZeroElse(open == queen, hn::Set(kTag, kTwin));
      hn::Store(path, kTag, &paths_[at]);
      hn::Store(left_over | hn::ShiftLeft<8>(next) | hn::ShiftLeft<16>(last) | twin, kTag, &endings_[at]);
      hn::Store(hn::ShiftRight<kDigit*(kPathRows - 1)>(path), kTag, &groups_[at]);
      hn::Store((hn::ShiftLeft<kDigit>(path) | left_over) ^ sign, kTag, &keys_[at]);
    }
    hn::StoreU(hn::Set(kTag, kColumns), kTag, &groups_[size_]);  // spare lanes are in no group
  }

  // In the lowest digit.
  static HWY_INLINE Vector<Word> xor_of_digits(Vector<Word> path) {
    path ^= hn::ShiftRight<4 * kDigit>(path);
    path ^= hn::ShiftRight<2 * kDigit>(path);
    return path ^ hn::ShiftRight<kDigit>(path);
  }

  // Leaves the placements' indexes in `order_`.
  void sort(uint64_t first_squares) {
    order_.reserve(size_);
    if (size_ <= kHandful) return sort_few_indexes(paths_.data(), size_, order_.data());
    if (size_ > kFew) return sort_indexes(paths_.data(), size_, order_.data());
    uint32_t* order = order_.data();
    for (; first_squares != 0; first_squares &= first_squares - 1) {
      alignas(64) Word keys[kFew + kRanked], indexes[kFew + kLanes<Word>];
      const size_t size = pick(std::countr_zero(first_squares), keys, indexes);
      sort_group(reinterpret_cast<Key*>(keys), indexes, size, order);
      order += size;
    }
  }

  // Returns the size of the group.
  size_t pick(Word group, Word* keys, Word* indexes) const {
    const Word *const groups = groups_.data(), *const all_keys = keys_.data();
    size_t picked = 0;
    auto index = hn::Iota(kTag, 0);
    for (size_t at = 0, size = size_; at < size; at += kLanes<Word>, index += hn::Set(kTag, kLanes<Word>)) {
      const Packer<Word> packer(hn::Load(kTag, groups + at) == hn::Set(kTag, group));
      packer.store(hn::Load(kTag, all_keys + at), keys + picked);
      packer.store(index, indexes + picked);
      picked += packer.count();
    }
    return picked;
  }

  // No two keys are equal, so the number of lesser ones is a key's place.
  static void sort_group(const Key* keys, const Word* indexes, size_t size, uint32_t* order) {
    alignas(64) Key places[kFew + kRanked];
    for (size_t at = 0; at < size; at += kRanked) {
      Vector<Key> own[kRankedVectors], lesser[kRankedVectors];
      for (size_t k = 0; k < kRankedVectors; ++k) {
        own[k] = hn::Load(kKeyTag, keys + at + k * kLanes<Word>);
        lesser[k] = hn::Zero(kKeyTag);
      }
      for (size_t i = 0; i < size; ++i) {
        const auto other = hn::Set(kKeyTag, keys[i]);
        for (size_t k = 0; k < kRankedVectors; ++k) lesser[k] -= hn::VecFromMask(kKeyTag, other < own[k]);
      }
      for (size_t k = 0; k < kRankedVectors; ++k) hn::Store(lesser[k], kKeyTag, places + at + k * kLanes<Word>);
    }
    for (size_t i = 0; i < size; ++i) order[places[i]] = indexes[i];
  }

  // Each part of a solution is written at its greatest length, and the next part overwrites the excess.
  size_t write(const Top& top, size_t n) {
    columns_.reserve(2 * size_ * n + kColumns);
    const Word *const paths = paths_.data(), *const endings = endings_.data();
    const size_t top_rows = top.rows;
    uint32_t top_columns[kColumns - kPathRows];
    std::memcpy(top_columns, top.columns, sizeof top_columns);
    uint32_t* out = columns_.data();
    const auto write_one = [&](size_t i) HWY_ATTR {
      std::memcpy(out, top_columns, sizeof top_columns);
      write_path(paths + i, out + top_rows);
      out += n;
      write_ending(endings + i, out - kLastRows);
    };
    for (const uint32_t i : std::span(order_.data(), size_)) {
      write_one(i);
      if (HWY_LIKELY((endings[i] & kTwin) == 0)) continue;
      write_one(i);
      std::swap(out[-2], out[-1]);
    }
    return (out - columns_.data()) / n;
  }

  static HWY_INLINE void write_path(const Word* path, uint32_t* out) {
    const Word digits = *path;
#if HWY_TARGET <= HWY_AVX2
    if constexpr (sizeof(Word) == 4) {
      const hn::FixedTag<uint32_t, kPathRows> eight;
      const auto shifts = hn::Set(eight, 28) - hn::ShiftLeft<2>(hn::Iota(eight, 0));
      return hn::StoreU((hn::Set(eight, digits) >> shifts) & hn::Set(eight, 15), eight, out);
    }
#endif
    for (size_t row = 0; row < kPathRows; ++row) out[row] = digits >> kDigit * (kPathRows - 1 - row) & (kColumns - 1);
  }

  static HWY_INLINE void write_ending(const Word* ending, uint32_t* out) {
    const auto* const bytes = reinterpret_cast<const uint8_t*>(ending);
#if HWY_TARGET == HWY_SCALAR
    std::copy_n(bytes, kLastRows, out);
#else
    const hn::FixedTag<uint32_t, 4> four;
    hn::StoreU(hn::PromoteTo(four, hn::LoadU(hn::FixedTag<uint8_t, 4>(), bytes)), four, out);
#endif
  }

  size_t size_ = 0;

  // By placement. The paths start in the highest digit. A group is the column of a path's first queen,
  // and a key has those of the next eight.
  Buffer<Word> paths_, endings_, groups_, keys_;
  Buffer<uint32_t> order_, columns_;
};

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
