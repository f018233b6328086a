// The partial placements that have reached one row, one array a field.

#include <algorithm>
#include <limits>
#include <numeric>

#include "common/buffer.hpp"
#include "common/lanes-inl.hpp"
#include "vector/sort.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

// Packing lanes is the dear step, so a placement is only three words, two of them in halves:
//   diagonals  low: columns attacked along rising diagonals   high: along falling ones
//   choices    low: columns still free                        high: squares still to try in this row
//   path       the columns of up to 8 queens, the first in the highest digit
template <class Word>
class Frontier {
 public:
  static constexpr int kColumns = 4 * sizeof(Word);

  size_t size() const { return size_; }

  void start(uint64_t allowed, uint64_t free, uint64_t rising, uint64_t falling) {
    reserve(1, 0);
    diagonals_[0] = static_cast<Word>(rising | falling << kColumns);
    choices_[0] = static_cast<Word>(free | (allowed & free & ~(rising | falling)) << kColumns);
    path_[0] = 0;
    size_ = (choices_[0] >> kColumns) != 0 ? 1 : 0;
  }

  /// Tries every open square of every placement. `allowed` starts at this row, and has two more.
  /// A square of the next row stays open only if it leaves one in the row after, so with two rows left
  /// each open square is a solution. Placements that differ only in the new queen stay in order.
  template <bool kExtendPath>
  void place_next_queen(const uint64_t* allowed, size_t rows_left, Frontier& next) {
    reserve(size_ * rows_left, size_);
    next.reserve(size_ * rows_left, 0);
    const Arrays queue = arrays(), survivors = next.arrays();
    const auto zero = hn::Zero(kTag), low = hn::Set(kTag, kLow);
    const auto next_row = hn::Set(kTag, static_cast<Word>(allowed[1]));
    const auto row_after = hn::Set(kTag, static_cast<Word>(allowed[2]));

    // Each lane takes its lowest open square. If it has more, it joins the queue again, so lanes with
    // few squares never wait for those with many.
    size_t end = size_, kept = 0;
    const auto step = [&](size_t at, auto in_use) HWY_ATTR {
      const auto diagonals = hn::LoadU(kTag, queue.diagonals + at), path = hn::LoadU(kTag, queue.path + at);
      const auto choices = in_use(hn::LoadU(kTag, queue.choices + at));
      const auto open = hn::ShiftRight<kColumns>(choices);
      const auto queen = open & (zero - open);
      const auto high_queen = hn::ShiftLeft<kColumns>(queen);
      end += queue.pack(end, exceeds(open, queen), diagonals, choices ^ high_queen, path);

      const auto free = hn::AndNot(queen, choices & low);
      const auto rising = hn::ShiftRight<1>((diagonals & low) | queen);
      const auto falling = hn::ShiftLeft<1>(hn::ShiftRight<kColumns>(diagonals) | queen);
      const auto open_after = hn::AndNot(hn::ShiftRight<1>(rising) | hn::ShiftLeft<1>(falling), free & row_after);
      const auto open_next = hn::AndNot(rising | falling, free & next_row) & sparing_one_of(open_after);
      kept += survivors.pack(kept, exceeds(open_next, zero), rising | hn::ShiftLeft<kColumns>(falling),
                             free | hn::ShiftLeft<kColumns>(open_next),
                             kExtendPath ? hn::ShiftLeft<kDigit>(path) | column_of(queen) : path);
    };
    for (size_t at = 0; at < end;) {
      for (; at + kLanes<Word> <= end; at += kLanes<Word>) step(at, [](auto choices) HWY_ATTR { return choices; });
      const size_t rest = end - at;
      if (rest > 0)
        step(at, [rest](auto choices) HWY_ATTR { return hn::IfThenElseZero(hn::FirstN(kTag, rest), choices); });
      at += rest;
    }
    next.size_ = kept;
  }

  uint64_t open_squares(size_t i) const { return choices_[i] >> kColumns; }
  uint64_t free_columns(size_t i) const { return choices_[i] & kLow; }

  /// Writes the columns of a path of `rows` queens, and pads them to 8.
  void write_path(size_t i, size_t rows, uint32_t* out) const {
    const Word path = path_[i] << kDigit * (8 - rows);
#if HWY_TARGET <= HWY_AVX2
    if constexpr (sizeof(Word) == 4) {
      const hn::FixedTag<uint32_t, 8> eight;
      const auto shifts = hn::Set(eight, 28) - hn::ShiftLeft<2>(hn::Iota(eight, 0));
      return hn::StoreU((hn::Set(eight, path) >> shifts) & hn::Set(eight, 15), eight, out);
    }
#endif
    for (int row = 0; row < 8; ++row) out[row] = path >> kDigit * (7 - row) & (kColumns - 1);
  }

  uint32_t xor_of_path(size_t i) const {
    Word path = path_[i];
    for (const int digits : {4, 2, 1}) path ^= path >> kDigit * digits;
    return path & (kColumns - 1);
  }

  /// Writes the placements' indexes in the order of their paths of `rows` queens. Equal ones keep their order.
  void sort_by_path(size_t rows, uint32_t* order) {
    const Word* const paths = path_.data();
    const size_t size = size_;
    if (size > kFew) return sort_indexes(paths, size, order);

    // So few are dealt into buckets by their first queen. Counting the lesser paths of each in the buckets
    // around it then beats a sort and its branches.
    using Signed = std::make_signed_t<Word>;  // AVX2 compares only these
    alignas(64) Signed keys[kFew + 4 * kLanes<Word>], ranks[kFew + 4 * kLanes<Word>];
    uint32_t dealt[kFew], begins[kColumns + 1] = {};
    const auto bucket_of = [shift = kDigit * (rows - 1)](Word path) { return path >> shift & (kColumns - 1); };
    for (size_t i = 0; i < size; ++i) ++begins[bucket_of(paths[i])];
    std::partial_sum(begins, begins + kColumns + 1, begins);
    for (size_t i = size; i-- > 0;) {
      const uint32_t place = --begins[bucket_of(paths[i])];
      keys[place] = static_cast<Signed>(paths[i] ^ ~(~Word{0} >> 1));
      dealt[place] = i;
    }
    std::fill_n(keys + size, 4 * kLanes<Word>, std::numeric_limits<Signed>::max());

    const hn::ScalableTag<Signed> tag;
    for (size_t at = 0; at < size; at += 2 * kLanes<Word>) {
      const size_t from = begins[bucket_of(paths[dealt[at]])];
      const size_t to = begins[bucket_of(paths[dealt[std::min(at + 2 * kLanes<Word>, size) - 1]]) + 1];
      const auto first = hn::Load(tag, keys + at), second = hn::Load(tag, keys + at + kLanes<Word>);
      auto before_first = hn::Set(tag, static_cast<Signed>(from)), before_second = before_first;
      for (size_t i = from; i < to; i += 2) {
        const auto a = hn::Set(tag, keys[i]), b = hn::Set(tag, keys[i + 1]);
        before_first -= hn::VecFromMask(tag, a < first) + hn::VecFromMask(tag, b < first);
        before_second -= hn::VecFromMask(tag, a < second) + hn::VecFromMask(tag, b < second);
      }
      hn::Store(before_first, tag, ranks + at);
      hn::Store(before_second, tag, ranks + at + kLanes<Word>);
    }
    uint8_t ties[kFew];
    std::fill_n(ties, size, 0);
    for (size_t i = 0; i < size; ++i) order[ranks[i] + ties[ranks[i]]++] = dealt[i];
  }

 private:
  static constexpr hn::ScalableTag<Word> kTag{};
  static constexpr size_t kFew = 128 * kLanes<Word>;
  static constexpr int kDigit = sizeof(Word);
  static constexpr Word kLow = (Word{1} << kColumns) - 1;

  struct Arrays {
    Word *diagonals, *choices, *path;

    template <class Mask>
    HWY_INLINE size_t pack(size_t at, Mask chosen, Vector<Word> new_diagonals, Vector<Word> new_choices,
                           Vector<Word> new_path) const {
      const Packer<Word> packer(chosen);
      packer.store(new_diagonals, diagonals + at);
      packer.store(new_choices, choices + at);
      packer.store(new_path, path + at);
      return packer.count();
    }
  };

  Arrays arrays() const { return {diagonals_.data(), choices_.data(), path_.data()}; }

  void reserve(size_t size, size_t kept) {
    for (Buffer<Word>* field : {&diagonals_, &choices_, &path_}) field->reserve(size + 2 * kLanes<Word>, kept);
  }

  // For half words. AVX2 has only this signed comparison and equality, so any other costs a step more.
  static HWY_INLINE auto exceeds(Vector<Word> a, Vector<Word> b) {
    const hn::ScalableTag<std::make_signed_t<Word>> tag;
    return hn::RebindMask(kTag, hn::BitCast(tag, a) > hn::BitCast(tag, b));
  }

  // The columns in which a queen spares one of these squares of the row below her: those at least two
  // to the right of the first, and those at least two to the left of the last.
  static HWY_INLINE Vector<Word> sparing_one_of(Vector<Word> squares) {
    const auto right_of_first = hn::ShiftLeft<2>(squares | (hn::Zero(kTag) - squares));
#if HWY_TARGET == HWY_SCALAR
    return right_of_first | hn::Set(kTag, std::bit_floor(squares.raw >> 1 | 1) - 1);
#else
    // A float's exponent is the place of the highest bit. Only a run of 24 bits rounds up, and it spares any queen.
    const hn::ScalableTag<uint32_t> tag;
    const auto halved = hn::BitCast(tag, hn::ShiftRight<1>(squares)) | hn::Set(tag, 1);
    const auto real = hn::ConvertTo(hn::ScalableTag<float>(), hn::BitCast(hn::ScalableTag<int32_t>(), halved));
    const auto places_above = hn::Set(tag, 127 + 31) - hn::ShiftRight<23>(hn::BitCast(tag, real));
    return right_of_first | hn::BitCast(kTag, hn::Set(tag, INT32_MAX) >> places_above);
#endif
  }

  // The place of a word's one set bit is the exponent of that word as a float.
  static HWY_INLINE Vector<Word> column_of(Vector<Word> queen) {
#if HWY_TARGET == HWY_SCALAR
    return hn::Set(kTag, std::countr_zero(queen.raw));
#else
    const auto real = hn::ConvertTo(hn::ScalableTag<float>(), hn::BitCast(hn::ScalableTag<int32_t>(), queen));
    return (hn::ShiftRight<23>(hn::BitCast(kTag, real)) + hn::Set(kTag, 1)) & hn::Set(kTag, kColumns - 1);
#endif
  }

  Buffer<Word> diagonals_, choices_, path_;
  size_t size_ = 0;
};

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
