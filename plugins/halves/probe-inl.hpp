// The Probe of lookups.hpp.

#include <algorithm>

#include "common/lanes-inl.hpp"
#include "halves/lookups.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

template <class Signature, size_t kSize>
class Probing {
 public:
  static HWY_NOINLINE uint64_t run(const halves::Lookups<Signature>& lookups, std::span<const Signature> keys) {
    const Probing self(lookups);
    Bits total = hn::Zero(kTag);
    size_t done = 0;
    if constexpr (!kCountsBitsAtOnce) {
      done = keys.size() / kKeysPerCarry * kKeysPerCarry;
      total = self.count_by_carries(keys.first(done));
    }
    for (; done < keys.size(); done += kKeysPerSum) {
      total += self.count_each(keys.subspan(done, std::min(kKeysPerSum, keys.size() - done)));
    }
    return hn::GetLane(hn::SumOfLanes(kTag, total));
  }

 private:
  static constexpr hn::CappedTag<uint64_t, kSize / 64> kTag{};
  static constexpr size_t kWords = kSize / 64, kStep = hn::MaxLanes(kTag), kVectors = kWords / kStep;
  using Bits = hn::Vec<hn::CappedTag<uint64_t, kSize / 64>>;

  static constexpr size_t kKeysPerSum = 31 / kVectors;  // so that no byte of a sum overflows
  static constexpr size_t kKeysPerCarry = std::max<size_t>(1, 8 / kVectors);

  explicit Probing(const halves::Lookups<Signature>& lookups)
      : tables_(static_cast<const uint64_t*>(lookups.tables)), bits_(lookups.bits) {}

  // The bitmap's v-th vector. One rotation both selects the byte and scales it to words.
  HWY_INLINE Bits bitmap_of(uint64_t key, int byte, size_t v) const {
    const uint64_t value = std::rotr(key, 8 * byte - std::countr_zero(kWords)) & (bits_ >> 8 * byte & 255) * kWords;
    return hn::Load(kTag, tables_ + 256 * kWords * byte + v * kStep + value);
  }

  HWY_INLINE Bits matches(uint64_t key, size_t v) const {
    Bits fitting = bitmap_of(key, 0, v);
    NQ_UNROLLED
    for (int byte = 1; byte < int{sizeof(Signature)}; ++byte) fitting &= bitmap_of(key, byte, v);
    return fitting;
  }

  HWY_INLINE Bits count_each(std::span<const Signature> keys) const {
    Bits sum = hn::Zero(kTag);
    for (const Signature key : keys) {
      NQ_UNROLLED
      for (size_t v = 0; v < kVectors; ++v) sum += bits_per_byte(kTag, matches(key, v));
    }
    return sum_of_bytes(kTag, sum);
  }

  // Adds two bits to a third, in every place at once, and returns the carries.
  static HWY_INLINE Bits add_bits(Bits& sum, Bits a, Bits b) {
    const Bits either = a ^ b, carries = (a & b) | (sum & either);
    sum ^= either;
    return carries;
  }

  // Adds the keys' vectors of matches from the `first` on, and returns the carries into the fours.
  HWY_INLINE Bits add_four(const Signature* keys, size_t first, Bits& ones, Bits& twos) const {
    const Bits carried = add_bits(ones, nth_matches(keys, first), nth_matches(keys, first + 1));
    return add_bits(twos, carried, add_bits(ones, nth_matches(keys, first + 2), nth_matches(keys, first + 3)));
  }

  HWY_INLINE Bits nth_matches(const Signature* keys, size_t k) const {
    return matches(keys[k / kVectors], k % kVectors);
  }

  // Keeps a binary counter for each place of a vector. Only what carries out of it, once in 8 vectors, is counted.
  HWY_INLINE Bits count_by_carries(std::span<const Signature> keys) const {
    Bits ones = hn::Zero(kTag), twos = ones, fours = ones, eights = ones;
    for (size_t i = 0; i < keys.size(); i += kKeysPerCarry) {
      const Bits carried = add_four(&keys[i], 0, ones, twos);
      eights += bits_in(add_bits(fours, carried, add_four(&keys[i], 4, ones, twos)));
    }
    return bits_in(ones) + hn::ShiftLeft<1>(bits_in(twos)) + hn::ShiftLeft<2>(bits_in(fours)) +
           hn::ShiftLeft<3>(eights);
  }

  static HWY_INLINE Bits bits_in(Bits bits) { return sum_of_bytes(kTag, bits_per_byte(kTag, bits)); }

  const uint64_t* tables_;
  Signature bits_;
};

template <class Signature>
uint64_t probe(const halves::Lookups<Signature>& lookups, std::span<const Signature> keys) {
  return lookups.size == halves::kBitmap ? Probing<Signature, halves::kBitmap>::run(lookups, keys)
                                         : Probing<Signature, halves::kBitmap / 2>::run(lookups, keys);
}

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
