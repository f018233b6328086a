// Searches an endgame without vectors, where piles would not pay.
#include <utility>

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

/// Has the interface of the class in piles-inl.hpp.
template <class Receiver>
class EndgameSearch {
 public:
  explicit EndgameSearch(Receiver& receiver) : receiver_(receiver) {}

  void search(const Endgame& endgame) {
    Rows open{};
    for (uint32_t slot = 0; slot < endgame.size; ++slot) {
      open[slot / kRowsInWord] |= in_slot(slot, endgame.open[endgame.rows[slot]]);
      spared_[slot].fill({~uint64_t{0}, ~uint64_t{0}, ~uint64_t{0}});
      for (uint32_t later = 0; later < slot; ++later) {
        const Endgame::ByColumn& attacked = endgame.attacked_at(endgame.distance(slot, later));
        for (uint32_t i = 0; i < endgame.size; ++i)
          spared_[slot][i][later / kRowsInWord] ^= in_slot(later, attacked[i]);
      }
    }
    start<kEndgameRows - 1>(endgame.size - 1, open);
    flush();
  }

 private:
  static constexpr size_t kRowsInWord = 4, kBatch = 128;

  using Rows = std::array<uint64_t, kEndgameRows / kRowsInWord>;  // 16 bits for each slot

  static constexpr uint64_t in_slot(size_t slot, uint64_t squares) { return squares << 16 * (slot % kRowsInWord); }

  template <size_t kSlot>
  void start(size_t slot, const Rows& open) {
    if (slot == kSlot) return fill<kSlot>(open, 0);
    if constexpr (kSlot > 1) start<kSlot - 1>(slot, open);
  }

  // The path has a hexadecimal digit for the queen of each slot.
  template <size_t kSlot>
  void fill(const Rows& open, uint64_t path) {
    for (uint32_t left = open[kSlot / kRowsInWord] >> 16 * (kSlot % kRowsInWord) & 0xFFFF; left != 0;
         left &= left - 1) {
      const uint64_t column = std::countr_zero(left);
      if constexpr (kSlot == 0) {
        keep(path | column);
      } else {
        Rows next{};
        for (size_t word = 0; word * kRowsInWord < kSlot; ++word)
          next[word] = open[word] & spared_[kSlot][column][word];
        if (none_is_closed(next[0], std::min(kSlot, kRowsInWord))) fill<kSlot - 1>(next, path | column << 4 * kSlot);
      }
    }
  }

  // A row's top bit is free, so subtracting 1 sets it only where a row is zero.
  static bool none_is_closed(uint64_t word, size_t rows) {
    const uint64_t ones = uint64_t{0x0001'0001'0001'0001} >> 16 * (kRowsInWord - rows);
    return ((word - ones) & ones << 15) == 0;
  }

  void keep(uint64_t path) {
    for (size_t pair = 0; Receiver::kWantsPaths && pair < kPairs; ++pair) {
      queens_[pair][found_] = static_cast<uint8_t>(path >> 8 * pair);
    }
    if (++found_ == kBatch) flush();
  }

  void flush() {
    Solutions solutions{std::exchange(found_, 0), {}};
    for (size_t pair = 0; pair < kPairs; ++pair) solutions.queens[pair] = queens_[pair].data();
    receiver_.receive(solutions);
  }

  Receiver& receiver_;
  std::array<std::array<Rows, kEndgameRows>, kEndgameRows> spared_{};  // by a queen's slot, and her column
  std::array<std::array<uint8_t, kBatch>, kPairs> queens_{};
  size_t found_ = 0;
};

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
