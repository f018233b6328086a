// Vectors with a board in each lane. All boards fill the same row at the same time, so every shift and every entry of
// a table is the same for all lanes.

using Words = uint32_t __attribute__((vector_size(4 * kWidth)));
using Signed = int32_t __attribute__((vector_size(4 * kWidth)));
using Floats = float __attribute__((vector_size(4 * kWidth)));
using Halves = uint16_t __attribute__((vector_size(4 * kWidth)));
using SignedHalves = int16_t __attribute__((vector_size(4 * kWidth)));

NQ_INLINE Words load(const void* first) {
  Words loaded;
  std::memcpy(&loaded, first, sizeof loaded);
  return loaded;
}

NQ_INLINE void store(Words words, void* first) { std::memcpy(first, &words, sizeof words); }

NQ_INLINE Floats as_floats(Words small) { return __builtin_convertvector(Signed(small), Floats); }

/// One of the words of a long set of bits that has only this bit.
NQ_INLINE Words only(Words bit, uint32_t word) { return bit >> 5 == word ? (Words{} + 1) << (bit & 31) : Words{}; }

/// The numbers of a pair whose bit is set. `index` is below 16.
NQ_INLINE Halves where_set(Words bits, const uint32_t* pairs, uint32_t index) {
  return Halves(Words{} + pairs[index]) & Halves(SignedHalves(Halves(bits) << (15 - index)) >> 15);
}

/// The boards of a block from one lane on, as many as fill a vector.
class Boards {
 public:
  NQ_INLINE Boards(Lanes* block, uint32_t lane) : block_(block), lane_(lane) {}

  NQ_INLINE Words& operator[](uint32_t word) const { return *reinterpret_cast<Words*>(&block_[word].of[lane_]); }

  /// 32 bits from the `first` after the start of a word.
  NQ_INLINE Words bits_from(uint32_t word, uint32_t first) const {
    return (*this)[word + first / 32] >> first % 32 | (*this)[word + first / 32 + 1] << 1 << (31 - first % 32);
  }

 private:
  Lanes* block_;
  uint32_t lane_;
};

/// A product that may pass the range of a float.
struct Product {
  Floats mantissa;
  Words exponent;

  /// Brings the mantissa to between 1 and 2, unless it is 0.
  NQ_INLINE void carry() {
    exponent += (Words(mantissa) >> 23) - 127;
    mantissa = mantissa == 0 ? mantissa : Floats((Words(mantissa) & 0x007FFFFF) | 0x3F800000);
  }

  /// A float's bits are its logarithm, plus a constant, to within 0.09.
  NQ_INLINE Words score() const {
    return (exponent << kScoreFractionBits) + (Words(mantissa) >> (23 - kScoreFractionBits));
  }
};

NQ_INLINE Product weight_of(const Layout& layout, Boards boards) {
  return {Floats(boards[layout.weight]), boards[layout.weight + 1]};
}

NQ_INLINE void multiply_weight(const Layout& layout, Boards boards, Floats factor) {
  Product weight = weight_of(layout, boards);
  weight.mantissa *= factor;
  weight.carry();
  boards[layout.weight] = Words(weight.mantissa);
  boards[layout.weight + 1] = weight.exponent;
}

/// One word of a row's allowed squares that share no line with a queen.
NQ_INLINE Words unattacked(const Guide& guide, Boards boards, uint32_t row, uint32_t word) {
  const Layout& layout = guide.layout;
  Words taken = boards[layout.columns + word] | boards.bits_from(layout.rising + word, row) |
                boards.bits_from(layout.falling + word, layout.rules.n() - 1 - row);
  if (const Regions* const regions = layout.rules.regions(); regions != nullptr) [[unlikely]] {
    for (uint32_t region = 0; region < layout.rules.n(); ++region) {
      taken |= -(boards[layout.regions] >> region & 1) & static_cast<uint32_t>(regions->in_row(region, row));
    }
  }
  return guide.allowed_in(row)[word] & ~taken;
}

/// The same for the next row, where leaps count too.
NQ_INLINE Words open_squares(const Guide& guide, Boards boards, const Step& step, uint32_t word) {
  Words open = unattacked(guide, boards, step.row, word);
  for (const Step::Leap leap : step.leaps_into) {
    const Words leaper = boards[guide.layout.leapers + leap.word];
    open &= ~(only(leaper + leap.columns, word) | only(leaper - leap.columns, word));
  }
  return open;
}
