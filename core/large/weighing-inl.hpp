// The kernels that judge boards, and say how many copies each is due.

/// A count for each column of a word, up to 15: that of column c is nibble c / 4 of part c % 4.
struct Nibbles {
  Words parts[4];

  NQ_INLINE void add(Words columns) {
#pragma GCC unroll 4
    for (uint32_t part = 0; part < 4; ++part) parts[part] += columns >> part & 0x11111111;
  }

  /// Takes out the counts of the first four columns, and moves up the others.
  NQ_INLINE void take_four(Words* counts) {
#pragma GCC unroll 4
    for (uint32_t part = 0; part < 4; ++part) {
      counts[part] += parts[part] & 15;
      parts[part] >>= 4;
    }
  }
};

NQ_INLINE Floats product_of_four(const Words* counts) {
  return (as_floats(counts[0]) * as_floats(counts[1])) * (as_floats(counts[2]) * as_floats(counts[3]));
}

/// The taken columns of a word, and those off the board. Each counts as having one square.
NQ_INLINE Words closed_columns(const Layout& layout, Boards boards, uint32_t word) {
  return boards[layout.columns + word] | ~(UINT32_MAX >> (32 - std::min(32U, layout.rules.n() - 32 * word)));
}

/// The product, over the prices of the taken lines. That is the same as times those of the free ones, for all boards.
NQ_INLINE Words score_with_prices(const Layout& layout, const Step& last_step, Boards boards, const Product& product) {
  Halves sum{};
  for (uint32_t word = layout.columns; word < layout.leapers; ++word) {
    const uint32_t* const prices = last_step.prices.of_word(word - layout.columns);
#pragma GCC unroll 16
    for (uint32_t index = 0; index < 16; ++index) sum += where_set(boards[word], prices, index);
  }
  return (product.score() - Words(sum) - (Words(sum) >> 16)) & 0xFFFF;
}

NQ_TARGET inline void find_open_squares(const Guide& guide, size_t depth, Lanes* block) {
  for (uint32_t lane = 0; lane < Lanes::kCount; lane += kWidth) {
    const Boards boards(block, lane);
    for (uint32_t word = 0; word < guide.layout.row_words; ++word) {
      boards[Layout::kOpen + word] = open_squares(guide, boards, guide.steps[depth], word);
    }
    boards[Layout::kMerit] = Words(boards[guide.layout.weight] == 0);
  }
}

NQ_TARGET inline void weigh_early(const Guide& guide, size_t depth, Lanes* block) {
  const Layout& layout = guide.layout;
  const std::span<const Step> steps = guide.steps;
  find_open_squares(guide, depth, block);
  for (uint32_t lane = 0; lane < Lanes::kCount; lane += kWidth) {
    const Boards boards(block, lane);
    Product product = weight_of(layout, boards);
    for (uint32_t word = 0; word < layout.row_words; ++word) {
      Words counts[32]{};
      Nibbles nibbles{};
      nibbles.add(closed_columns(layout, boards, word));
      for (size_t first = depth; first < steps.size(); first += kLateRows) {
        for (const Step& step : steps.subspan(first, std::min(kLateRows, steps.size() - first))) {
          nibbles.add(unattacked(guide, boards, step.row, word));
        }
        for (uint32_t column = 0; column < 32; column += 4) nibbles.take_four(counts + column);
      }
      for (uint32_t column = 0; column < 32; column += 8) {
        product.mantissa *= product_of_four(counts + column) * product_of_four(counts + column + 4);
        product.carry();
      }
    }
    boards[Layout::kMerit] =
        score_with_prices(layout, steps[depth - 1], boards, product) | Words(product.mantissa == 0);
  }
}

// A board is dead if a row or a column has no square. A column whose last square is in the next row gets the queen.
template <bool kScores>
NQ_TARGET inline void weigh_late(const Guide& guide, size_t depth, Lanes* block) {
  const Layout& layout = guide.layout;
  const std::span<const Step> steps = std::span(guide.steps).subspan(depth);
  for (uint32_t lane = 0; lane < Lanes::kCount; lane += kWidth) {
    const Boards boards(block, lane);
    Product product = weight_of(layout, boards);
    Words in_row[kLateRows], last_chances[kMostRowWords], any_last_chance{}, dead = Words(product.mantissa == 0);
    for (uint32_t word = 0; word < layout.row_words; ++word) {
      const Words next = open_squares(guide, boards, steps[0], word);
      Words later = closed_columns(layout, boards, word);
      Nibbles nibbles{};
      if (kScores) nibbles.add(later | next);
      for (size_t i = 1; i < steps.size(); ++i) {
        const Words open = unattacked(guide, boards, steps[i].row, word);
        if (kScores) nibbles.add(open);
        later |= open;
        in_row[i] = word == 0 ? open : in_row[i] | open;
      }
      for (uint32_t column = 0; kScores && column < 32; column += 4) {
        Words counts[4]{};
        nibbles.take_four(counts);
        product.mantissa *= product_of_four(counts);
      }
      boards[Layout::kOpen + word] = next;
      any_last_chance |= last_chances[word] = ~later;
      dead |= ~(later | next);
    }
    for (size_t i = 1; i < steps.size(); ++i) dead |= Words(in_row[i] == 0);
    for (uint32_t word = 0; word < layout.row_words; ++word) {
      boards[Layout::kOpen + word] &= last_chances[word] | Words(any_last_chance == 0);
    }
    boards[Layout::kMerit] = Words(dead != 0);
    if (kScores) boards[Layout::kMerit] |= score_with_prices(layout, guide.steps[depth - 1], boards, product);
  }
}

// 2 to the power of the difference, within 6%: the fraction goes straight into a float's mantissa.
NQ_TARGET inline void promise(uint32_t reference, Lanes* block, float* sums) {
  constexpr int32_t kFarthest = 40 << kScoreFractionBits;
  for (uint32_t lane = 0; lane < Lanes::kCount; lane += kWidth) {
    Words& merit = Boards(block, lane)[Layout::kMerit];
    Signed difference = Signed((merit - reference) << 16) >> 16;
    difference = difference > kFarthest ? kFarthest : difference;
    difference = difference < -kFarthest ? -kFarthest : difference;
    merit = merit == kDead ? Words{} : 0x3F800000 + (Words(difference) << (23 - kScoreFractionBits));
    store(Words(Floats(load(sums + lane)) + Floats(merit)), sums + lane);
  }
}

// A living board is due at least one step, so that every solution stays within reach.
NQ_TARGET inline void allot(const Layout& layout, float per_promise, float most, Lanes* block) {
  constexpr float kSteps = 1 << kCopyFractionBits;
  for (uint32_t lane = 0; lane < Lanes::kCount; lane += kWidth) {
    const Boards boards(block, lane);
    const Floats steps = Floats(boards[Layout::kMerit]) * (per_promise * kSteps) + 1;
    const auto due = Words(__builtin_convertvector(steps < most * kSteps ? steps : most * kSteps, Signed));
    boards[Layout::kMerit] = boards[Layout::kMerit] == 0 ? Words{} : due;
    multiply_weight(layout, boards, kSteps / as_floats(due));
  }
}
