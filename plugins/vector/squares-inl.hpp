// Steps on sets of squares of one row, a set in each lane and a bit for each column.

#include "common/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

template <class Squares>
HWY_INLINE Squares lowest_of(Squares squares) {
  return squares & (hn::Zero(hn::DFromV<Squares>()) - squares);
}

/// For words whose top bit is clear. AVX2 has only this signed comparison and equality, so any other costs a step more.
template <class Words>
HWY_INLINE auto exceeds(Words a, Words b) {
  const hn::DFromV<Words> tag;
  const hn::RebindToSigned<decltype(tag)> signed_tag;
  return hn::RebindMask(tag, hn::BitCast(signed_tag, a) > hn::BitCast(signed_tag, b));
}

/// The column of a lone square. It is the exponent of the word as a float.
template <class Word>
HWY_INLINE Vector<Word> column_of(Vector<Word> square) {
  const hn::ScalableTag<Word> tag;
#if HWY_TARGET == HWY_SCALAR
  return hn::Set(tag, std::countr_zero(square.raw));
#else
  const auto real = hn::ConvertTo(hn::ScalableTag<float>(), hn::BitCast(hn::ScalableTag<int32_t>(), square));
  const auto column = hn::ShiftRight<23>(hn::BitCast(tag, real)) - hn::Set(tag, 127);
  return sizeof(Word) == 4 ? column : column & hn::Set(tag, 31);  // column 31 makes the float negative
#endif
}

/// The columns in which a queen spares one of these squares of the row below her: those at least two
/// to the right of the first, and those at least two to the left of the last.
template <class Row>
HWY_INLINE Vector<Row> sparing_one_of(Vector<Row> squares) {
  const hn::ScalableTag<Row> tag;
  const auto right_of_first = hn::ShiftLeft<2>(squares | (hn::Zero(tag) - squares));
#if HWY_TARGET == HWY_SCALAR
  return right_of_first | hn::Set(tag, std::bit_floor(squares.raw >> 1 | 1) - 1);
#else
  if constexpr (sizeof(Row) == 2) {
    auto left_of_last = hn::ShiftRight<2>(squares);
    left_of_last |= hn::ShiftRight<1>(left_of_last);
    left_of_last |= hn::ShiftRight<2>(left_of_last);
    left_of_last |= hn::ShiftRight<4>(left_of_last);
    return right_of_first | left_of_last | hn::ShiftRight<8>(left_of_last);
  } else {
    // A float's exponent is the place of the highest bit. Only a run of 24 bits rounds up, and it spares any queen.
    const hn::ScalableTag<uint32_t> words;
    const auto halved = hn::BitCast(words, hn::ShiftRight<1>(squares)) | hn::Set(words, 1);
    const auto real = hn::ConvertTo(hn::ScalableTag<float>(), hn::BitCast(hn::ScalableTag<int32_t>(), halved));
    const auto places_above = hn::Set(words, 127 + 31) - hn::ShiftRight<23>(hn::BitCast(words, real));
    return right_of_first | hn::BitCast(tag, hn::Set(words, INT32_MAX) >> places_above);
  }
#endif
}

/// Finds the squares of a row that are worth a queen, by what is open in the rows below it.
template <class Row>
class Lookahead {
 public:
  /// `allowed` starts at that row, and has `rows` of them: two, or all down to the last.
  Lookahead(const uint64_t* allowed, size_t rows) : rows_(rows <= kMostRows ? rows : 2) {
    for (size_t row = 0; row < rows_; ++row) allowed_[row] = hn::Set(kTag, static_cast<Row>(allowed[row]));
  }

  /// With two rows left, each of the squares is a solution.
  HWY_INLINE Vector<Row> squares_to_try(Vector<Row> free, Vector<Row> rising, Vector<Row> falling) const {
    const auto open = hn::AndNot(rising | falling, free & allowed_[0]);
    const auto safe_in_next = [&](size_t row) HWY_ATTR {
      rising = hn::ShiftRight<1>(rising);
      falling = falling + falling;
      return hn::AndNot(rising | falling, allowed_[row]);
    };
    auto open_next = free & safe_in_next(1);
    if (rows_ == 2) return open & sparing_one_of<Row>(open_next);

    auto served = free & safe_in_next(2);  // the columns that a later queen could take
    open_next = hn::IfThenZeroElse(served == hn::Zero(kTag), open_next);
    for (size_t row = 3; row < rows_; ++row) served |= safe_in_next(row);
    return open & sparing_one_of<Row>(open_next) & taking_all_of(hn::AndNot(served | open_next, free));
  }

 private:
  static constexpr hn::ScalableTag<Row> kTag{};

  // With more rows left, nearly every column still has an open square.
  static constexpr size_t kMostRows = 5;

  // The columns in which one queen takes all of these: any if there is none, and none if there are two.
  static HWY_INLINE Vector<Row> taking_all_of(Vector<Row> columns) {
    const auto zero = hn::Zero(kTag);
    const auto one_at_most = (columns & (columns - hn::Set(kTag, 1))) == zero;
    return hn::IfThenElseZero(one_at_most, columns | hn::VecFromMask(kTag, columns == zero));
  }

  Vector<Row> allowed_[kMostRows];
  size_t rows_;
};

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
