// The partial placements that have reached one row, one array a field.

#include <algorithm>

#include "common/buffer.hpp"
#include "common/lanes-inl.hpp"
#include "vector/squares-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

// A path records 8 rows. The ninth queen takes the column that is left over, and the last two rows
// hold no real choice.
constexpr uint32_t kPathRows = 8, kLastRows = 3;

// Packing lanes is the dear step, so a placement is only three words, two of them in halves:
//   diagonals  low: columns attacked along rising diagonals   high: along falling ones
//   choices    low: columns still free                        high: squares still to try in this row
//   path       the columns of up to 8 queens, the last in the lowest digit
template <class Word>
class Frontier {
 public:
  static constexpr int kColumns = 4 * sizeof(Word), kDigit = sizeof(Word);
  static constexpr Word kLow = (Word{1} << kColumns) - 1;

  size_t size() const { return size_; }
  const Word* choices() const { return choices_.data(); }
  const Word* paths() const { return path_.data(); }
  uint64_t open_squares(size_t i) const { return choices_[i] >> kColumns; }

  void start(uint64_t open, uint64_t free, uint64_t rising, uint64_t falling) {
    reserve(1, 0);
    diagonals_[0] = static_cast<Word>(rising | falling << kColumns);
    choices_[0] = static_cast<Word>(free | open << kColumns);
    path_[0] = 0;
    size_ = open != 0 ? 1 : 0;
  }

  /// Tries every open square of every placement. `allowed` starts at this row, and has at least two more.
  /// With two rows left after it, each open square is a solution. Placements that differ only in the new
  /// queen stay in order.
  HWY_NOINLINE void place_next_queen(const uint64_t* allowed, size_t rows_left, Frontier& next) {
    reserve(size_ * rows_left, size_);
    next.reserve(size_ * rows_left, 0);
#if HWY_TARGET != HWY_SCALAR
    if (size_ > kFewForOnePass) return place_in_three_passes(allowed, rows_left, next);
#endif
    place_in_one_pass(allowed, rows_left, next);
  }

 private:
  using Half = hwy::UnsignedFromSize<sizeof(Word) / 2>;

  static constexpr hn::ScalableTag<Word> kTag{};

  // In one pass, packing waits for the long chain of steps that finds the next squares. Passes of their
  // own avoid that, but each costs a mispredicted branch or two.
  static constexpr size_t kFewForOnePass = 4 * kLanes<Word>;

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
    const size_t padded = size + 2 * kLanes<Word>;
    if (padded > path_.size()) grow(padded, kept);
  }

  HWY_NOINLINE void grow(size_t size, size_t kept) {
    for (Buffer<Word>* field : {&diagonals_, &choices_, &path_}) field->reserve(size, kept);
  }

  // Calls `step(at, in_use)` up to `end`, which may grow meanwhile. `in_use` clears the lanes past the end.
  template <class Step>
  static HWY_INLINE void each_vector(const size_t& end, Step step) {
    for (size_t at = 0; at < end;) {
      for (; at + kLanes<Word> <= end; at += kLanes<Word>) step(at, [](auto words) HWY_ATTR { return words; });
      const size_t rest = end - at;
      if (rest > 0) step(at, [rest](auto words) HWY_ATTR { return hn::IfThenElseZero(hn::FirstN(kTag, rest), words); });
      at += rest;
    }
  }

  // Each lane takes its lowest open square. If it has more, it joins the queue again, so lanes with
  // few squares never wait for those with many. `take(at, diagonals, free, path)` gets the new
  // placements. The high half of `free` means nothing.
  template <class Take>
  HWY_INLINE size_t branch(size_t rows_left, Take take) {
    const int digit_bits = rows_left > kLastRows ? kDigit : 0;
    const auto digit = hn::Set(kTag, rows_left > kLastRows ? kColumns - 1 : 0);
    const Arrays queue = arrays();
    size_t end = size_;
    const auto step = [&](size_t at, auto in_use) HWY_ATTR {
      const auto diagonals = hn::LoadU(kTag, queue.diagonals + at), path = hn::LoadU(kTag, queue.path + at);
      const auto choices = in_use(hn::LoadU(kTag, queue.choices + at));
      const auto open = hn::ShiftRight<kColumns>(choices);
      const auto queen = lowest_of(open), high_queen = hn::ShiftLeft<kColumns>(queen);
      end += queue.pack(end, exceeds(open, queen), diagonals, choices ^ high_queen, path);
      take(at, one_row_down(diagonals | queen | high_queen), choices ^ queen,
           hn::ShiftLeftSame(path, digit_bits) | (column_of<Word>(queen) & digit));
    };
    each_vector(end, step);
    return end;
  }

  void place_in_one_pass(const uint64_t* allowed, size_t rows_left, Frontier& next) {
    const Lookahead<Word> lookahead(allowed + 1, 2);
    const Arrays survivors = next.arrays();
    const auto low = hn::Set(kTag, kLow);
    size_t kept = 0;
    branch(rows_left, [&](size_t, auto diagonals, auto free, auto path) HWY_ATTR {
      const auto open = lookahead.squares_to_try(free & low, diagonals & low, hn::ShiftRight<kColumns>(diagonals));
      kept += survivors.pack(kept, exceeds(open, hn::Zero(kTag)), diagonals,
                             (free & low) | hn::ShiftLeft<kColumns>(open), path);
    });
    next.size_ = kept;
  }

#if HWY_TARGET == HWY_SCALAR
  static HWY_INLINE Vector<Word> one_row_down(Vector<Word> diagonals) {
    return hn::Set(kTag, (diagonals.raw & kLow) >> 1 | (diagonals.raw & ~kLow) << 1);
  }
#else
  static HWY_INLINE Vector<Half> halves_of(Vector<Word> words) { return hn::BitCast(hn::ScalableTag<Half>(), words); }

  static HWY_INLINE Vector<Word> one_row_down(Vector<Word> diagonals) {
    const auto halves = halves_of(diagonals);
    return hn::BitCast(kTag, hn::OddEven(halves + halves, hn::ShiftRight<1>(halves)));
  }

  void place_in_three_passes(const uint64_t* allowed, size_t rows_left, Frontier& next) {
    const Arrays children = next.arrays();
    next.size_ = branch(rows_left, [&](size_t at, auto diagonals, auto free, auto path) HWY_ATTR {
      hn::StoreU(diagonals, kTag, children.diagonals + at);
      hn::StoreU(free, kTag, children.choices + at);
      hn::StoreU(path, kTag, children.path + at);
    });
    next.find_squares_to_try(allowed + 1, rows_left - 1);
    next.drop_dead_ends();
  }

  // A row needs only half a lane, so two vectors of placements go as one: the first in the even halves.
  void find_squares_to_try(const uint64_t* allowed, size_t rows_left) {
    const Lookahead<Half> lookahead(allowed, rows_left);
    const Arrays all = arrays();
    const auto raised = [](Vector<Word> words) HWY_ATTR { return halves_of(hn::ShiftLeft<kColumns>(words)); };
    const auto lowered = [](Vector<Word> words) HWY_ATTR { return halves_of(hn::ShiftRight<kColumns>(words)); };
    for (size_t a = 0, size = size_; a < size; a += 2 * kLanes<Word>) {
      const size_t b = a + kLanes<Word>;
      const auto diagonals_a = hn::Load(kTag, all.diagonals + a), diagonals_b = hn::Load(kTag, all.diagonals + b);
      const auto free_a = hn::Load(kTag, all.choices + a), free_b = hn::Load(kTag, all.choices + b);
      const auto open = lookahead.squares_to_try(hn::OddEven(raised(free_b), halves_of(free_a)),
                                                 hn::OddEven(raised(diagonals_b), halves_of(diagonals_a)),
                                                 hn::OddEven(halves_of(diagonals_b), lowered(diagonals_a)));
      const auto choices_a = hn::OddEven(raised(hn::BitCast(kTag, open)), halves_of(free_a));
      const auto choices_b = hn::OddEven(open, halves_of(free_b));
      hn::Store(hn::BitCast(kTag, choices_a), kTag, all.choices + a);
      hn::Store(hn::BitCast(kTag, choices_b), kTag, all.choices + b);
    }
  }

  void drop_dead_ends() {
    const Arrays all = arrays();
    size_t kept = 0;
    const auto step = [&](size_t at, auto in_use) HWY_ATTR {
      const auto choices = in_use(hn::Load(kTag, all.choices + at));
      const auto alive = exceeds(hn::ShiftRight<kColumns>(choices), hn::Zero(kTag));
      kept += all.pack(kept, alive, hn::Load(kTag, all.diagonals + at), choices, hn::Load(kTag, all.path + at));
    };
    const size_t size = size_;
    each_vector(size, step);
    size_ = kept;
  }
#endif

  Buffer<Word> diagonals_, choices_, path_;
  size_t size_ = 0;
};

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
