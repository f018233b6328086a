// The kernels that make boards with one more queen.

NQ_TARGET inline void inherit(const Layout& layout, const Lanes* boards, const uint32_t* parents, Lanes* block) {
  const size_t words = layout.words;
#if !defined(__clang__)
  // Mostly all parents lie in two blocks, and then one shuffle moves a word of them all.
  const uint32_t first = parents[0] / Lanes::kCount, last = parents[Lanes::kCount - 1] / Lanes::kCount;
  if (kWidth == Lanes::kCount && last <= first + 1) {
    const Words lanes = load(parents) - first * Lanes::kCount;
    for (size_t word = layout.weight; word < words; ++word) {
      store(__builtin_shuffle(load(&boards[first * words + word]), load(&boards[last * words + word]), lanes),
            &block[word]);
    }
    return;
  }
#endif
  const size_t inherited = layout.weight;
  for (uint32_t lane = 0; lane < Lanes::kCount; ++lane) {
    const Lanes* const parent = &boards[parents[lane] / Lanes::kCount * words];
    const uint32_t its_lane = parents[lane] % Lanes::kCount;
#pragma GCC unroll 4
    for (size_t word = inherited; word < words; ++word) block[word].of[lane] = parent[word].of[its_lane];
  }
}

NQ_INLINE void set_bit(Boards boards, uint32_t first_word, uint32_t words, Words bit) {
  for (uint32_t word = 0; word < words; ++word) boards[first_word + word] |= only(bit, word);
}

NQ_TARGET inline void place(const Layout& layout, const Step& step, const uint32_t* columns, Lanes* block) {
  const Rules& rules = layout.rules;
  const uint32_t n = rules.n(), words = layout.row_words;
  for (uint32_t lane = 0; lane < Lanes::kCount; lane += kWidth) {
    const Boards boards(block, lane);
    const Words column = load(columns + lane);
    if (step.leaper_word) boards[layout.leapers + *step.leaper_word] = column;
    set_bit(boards, layout.columns, words, column);
    if (rules.rule() == NQ_RULES_TOUCH) continue;
    const Words rising = column + step.row, falling = column + (n - 1 - step.row);
    set_bit(boards, layout.rising, 2 * words, rising);
    set_bit(boards, layout.falling, 2 * words, falling);
    if (rules.rule() != NQ_RULES_TORUS) continue;
    // A diagonal that wraps round is two plain ones.
    set_bit(boards, layout.rising, 2 * words, rising < n ? rising + n : rising - n);
    set_bit(boards, layout.falling, 2 * words, falling < n ? falling + n : falling - n);
  }
  for (uint32_t lane = 0; rules.regions() != nullptr && lane < Lanes::kCount; ++lane) {
    block[layout.regions].of[lane] |= 1U << rules.region_of({step.row, columns[lane]});
  }
}

/// Below 1. The hash is one to one, so a uniform seed gives uniform fractions.
NQ_INLINE Floats random_fractions(uint32_t seed) {
  constexpr Lanes kNumbers{{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}};
  Words bits = (load(&kNumbers) + seed) * 0x9E3779B9;
  bits = (bits ^ bits >> 16) * 0x85EBCA6B;
  bits = (bits ^ bits >> 13) * 0xC2B2AE35;
  return as_floats(bits >> 8) * 0x1p-24F;
}

// Lays the gains of the open squares end to end, those of the words' low halves first, and takes a random point.
NQ_TARGET inline void pick(const Guide& guide, const Step& step, uint32_t seed, Lanes* block, uint32_t* columns) {
  const uint32_t words = guide.layout.row_words, last_column = guide.layout.rules.n() - 1;
  for (uint32_t lane = 0; lane < Lanes::kCount; lane += kWidth) {
    const Boards boards(block, lane);
    Halves ends[kMostRowWords][16], end{};
    for (uint32_t word = 0; word < words; ++word) {
      const Words open = open_squares(guide, boards, step, word);
      const uint32_t* const gains = step.gains.of_word(word);
#pragma GCC unroll 16
      for (uint32_t index = 0; index < 16; ++index) ends[word][index] = end += where_set(open, gains, index);
    }
    const Words in_low = Words(end) & 0xFFFF;
    const Floats length = as_floats(in_low + (Words(end) >> 16));
    const auto point = Words(__builtin_convertvector(random_fractions(seed + lane) * length, Signed));
    const auto is_high = Words(point >= in_low);

    // The other half gets a point of -1, which passes nothing.
    const auto points = SignedHalves(is_high != 0 ? (point - in_low) << 16 | 0xFFFF : point | 0xFFFF0000);
    SignedHalves ahead{};
    for (uint32_t word = 0; word < words; ++word) {
#pragma GCC unroll 16
      for (uint32_t index = 0; index < 16; ++index) ahead -= SignedHalves(ends[word][index]) > points;
    }
    const Words passed = 32 * words - (Words(ahead) & 0xFFFF) - (Words(ahead) >> 16);
    const Words column = passed + (passed & ~15U) + (is_high & 16);
    store(column < last_column ? column : last_column, columns + lane);  // past the board at a dead end

    uint32_t gains[kWidth];
    for (uint32_t i = 0; i < kWidth; ++i) gains[i] = std::max<uint32_t>(step.gains.at(columns[lane + i]), 1);
    multiply_weight(guide.layout, boards, length / as_floats(load(gains)));
  }
}
