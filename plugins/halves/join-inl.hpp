// Counts the pairs from two lists of signatures that share no bit.
//
// Split both lists on a bit that many have: the pairs in which both have it need no look at all. Once
// one side fits a bitmap, make tables of those, so that a few look-ups test a signature of the other side
// against all of it.

#include <algorithm>
#include <span>

#include "common/buffer.hpp"
#include "common/host.hpp"
#include "common/lanes-inl.hpp"
#include "halves/lookups.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

template <class Signature>
class Join {
 public:
  using List = std::span<Signature>;

  Join(const nq_job* job, size_t longest_list)
      : probe_(halves::best_probe<Signature>(job)), spill_(longest_list + kLanes<Signature>) {
    if constexpr (kBits > 32) {
      const size_t longest_narrowed = std::min(longest_list / 2, kLongestNarrowed);
      narrow_ = std::make_unique<Join<uint32_t>>(job, longest_narrowed);
      narrow_lists_ = Buffer<uint32_t>(2 * longest_narrowed);
    }
  }

  /// Reorders both lists. Their sizes multiply to less than 2^64.
  uint64_t count(const nq_job* job, List a, List b) {
    job_ = job;
    return count(a, b, bits_in(a) & bits_in(b));
  }

 private:
  // Once 32 bits or fewer can still collide, a copy in half the width is twice as quick to work on.
  static constexpr size_t kLongestNarrowed = 1 << 18;

  static constexpr hn::ScalableTag<Signature> kTag{};
  static constexpr int kBits = 8 * sizeof(Signature);
  static constexpr size_t kBitmap = halves::kBitmap;
  static constexpr size_t kPart = 256;  // signatures that are narrowed at a time
  static constexpr size_t kKeysPerPoll = 1 << 16;

  static Signature bits_in(List list) {
    Signature bits = 0;
    for (const Signature signature : list) bits |= signature;
    return bits;
  }

  // Only `bits` can still collide.
  uint64_t count(List large, List small, Signature bits) {
    if (large.size() < small.size()) std::swap(large, small);
    if (small.empty() || bits == 0) return uint64_t{large.size()} * small.size();
    if constexpr (kBits > 32) {
      if (std::popcount(bits) <= 32 && 2 * (large.size() + kLanes<uint32_t>) <= narrow_lists_.size()) {
        return narrow_->count(job_, narrowed(large, bits, 0), narrowed(small, bits, large.size()));
      }
    }
    if (small.size() <= kBitmap / 2) return count_by_bitmaps<kBitmap / 2>(large, small, bits);
    if (small.size() <= kBitmap) return count_by_bitmaps<kBitmap>(large, small, bits);
    poll(job_);
    const Signature bit = busiest_bit(large, small, bits);
    const size_t large_without = partition(large, bit), small_without = partition(small, bit);
    // In this order, because the second count mixes the two parts of `large` again.
    const uint64_t first = count(large.first(large_without), small.subspan(small_without), bits ^ bit);
    return first + count(large, small.first(small_without), bits ^ bit);
  }

  // The bit that rules out the most pairs, judged by a sample.
  static Signature busiest_bit(List a, List b, Signature bits) {
    constexpr size_t kSamples = 128, kWords = kSamples / kBits;  // columns of samples, for each list
    alignas(64) Signature samples[kBits][2 * kWords];
    for (size_t i = 0; i < kSamples; ++i) {
      samples[i / kWords][i % kWords] = a[i * a.size() / kSamples];
      samples[i / kWords][kWords + i % kWords] = b[i * b.size() / kSamples];
    }
    transpose_bits(samples);
    const auto having = [](const Signature* words) {
      int count = 0;
      for (size_t w = 0; w < kWords; ++w) count += std::popcount(words[w]);
      return count;
    };
    int best = 0;
    for (; bits != 0; bits &= bits - 1) {
      const int bit = std::countr_zero(bits);
      best = std::max(best, having(samples[bit]) * having(samples[bit] + kWords) * kBits + bit);
    }
    return Signature{1} << best % kBits;
  }

  // Moves the signatures without the bit to the front, and returns their number.
  size_t partition(List list, Signature bit) {
    Signature *without = list.data(), *with = spill_.data();
    size_t i = 0;
    for (; i + kLanes<Signature> <= list.size(); i += kLanes<Signature>) {
      const auto signatures = hn::LoadU(kTag, &list[i]);
      const auto has_bit = hn::TestBit(signatures, hn::Set(kTag, bit));
      const Packer<Signature> having(has_bit), lacking(hn::Not(has_bit));
      having.store(signatures, with);
      lacking.store(signatures, without);
      with += having.count();
      without += lacking.count();
    }
    for (; i < list.size(); ++i) {
      const Signature signature = *with = *without = list[i];
      with += (signature & bit) != 0 ? 1 : 0;
      without += (signature & bit) != 0 ? 0 : 1;
    }
    std::copy(spill_.data(), with, without);
    return without - list.data();
  }

  // Copies signatures with `bits` moved together at the low end, which makes them narrow. It reads and writes
  // whole vectors.
  static void squeeze(List list, Signature bits, Signature* out) {
    struct BitRun {
      Signature bits;
      int shift;
    };
    std::array<BitRun, kBits / 2> runs;
    size_t used = 0;
    for (int filled = 0; bits != 0; ++used) {
      const Signature run = bits & ~(bits + (bits & -bits));
      runs[used] = {run, std::countr_zero(run) - filled};
      bits ^= run;
      filled += std::popcount(run);
    }
    for (size_t i = 0; i < list.size(); i += kLanes<Signature>) {
      const auto signatures = hn::LoadU(kTag, list.data() + i);
      auto together = hn::Zero(kTag);
      for (const BitRun& run : std::span(runs).first(used))
        together |= hn::ShiftRightSame(signatures & hn::Set(kTag, run.bits), run.shift);
      hn::Store(together, kTag, out + i);
    }
  }

  std::span<uint32_t> narrowed(List list, Signature bits, size_t place) {
    uint32_t* const out = &narrow_lists_[place];
    for (size_t at = 0; at < list.size(); at += kPart) {
      const List part = list.subspan(at, std::min(kPart, list.size() - at));
      squeeze(part, bits, keys_);
      std::copy_n(keys_, part.size(), out + at);
    }
    return {out, list.size()};
  }

  // The tables of halves::Lookups. Signature i is bit i / kWords of word i % kWords.
  template <size_t kSize>
  void fill_tables(List small, Signature bits) {
    constexpr size_t kWords = kSize / kBits;
    const hn::CappedTag<Signature, kWords> tag;
    alignas(64) Signature having[kBits][kWords], present[kWords];
    Signature* const flat = &having[0][0];
    std::fill(std::copy(small.begin(), small.end(), flat), flat + kSize, 0);
    transpose_bits(having);
    for (size_t w = 0; w < kWords; ++w) {
      const size_t signatures = (small.size() + kWords - 1 - w) / kWords;
      present[w] = signatures == kBits ? ~Signature{0} : (Signature{1} << signatures) - 1;
    }

    auto* const tables = reinterpret_cast<Signature(*)[256][kWords]>(tables_.data());
    for (size_t byte = 0; byte < sizeof(Signature); ++byte) {
      std::copy_n(present, kWords, tables[byte][0]);
      // Each bit doubles the values that have a bitmap, which are the subsets of `done`.
      for (size_t left = bits >> 8 * byte & 255, done = 0; left != 0; done |= left & -left, left &= left - 1) {
        const Signature* const colliding = having[8 * byte + std::countr_zero(left)];
        size_t value = 0;
        do {
          NQ_UNROLLED
          for (size_t w = 0; w < kWords; w += hn::Lanes(tag)) {
            hn::Store(hn::AndNot(hn::Load(tag, colliding + w), hn::Load(tag, tables[byte][value] + w)), tag,
                      tables[byte][value + (left & -left)] + w);
          }
          value = (value - done) & done;
        } while (value != 0);
      }
    }
  }

  template <size_t kSize>
  uint64_t count_by_bitmaps(List large, List small, Signature bits) {
    fill_tables<kSize>(small, bits);
    uint64_t pairs = 0;
    for (size_t at = 0; at < large.size(); at += kKeysPerPoll) {
      poll(job_);
      pairs += probe_({tables_.data(), kSize, bits}, large.subspan(at, std::min(kKeysPerPoll, large.size() - at)));
    }
    return pairs;
  }

  const nq_job* job_ = nullptr;
  halves::Probe<Signature> probe_;
  alignas(64) Signature keys_[kPart] = {};
  Buffer<uint8_t> tables_{sizeof(Signature) * 256 * kBitmap / 8};
  Buffer<Signature> spill_;
  std::unique_ptr<Join<uint32_t>> narrow_;
  Buffer<uint32_t> narrow_lists_;
};

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
