// Lists or counts with the search of common/piles. The work here is to turn paths into columns of the board.
#include "common/piles/search-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

class Lister final : public Search<Lister> {
 public:
  static constexpr bool kWantsPaths = true;

  explicit Lister(const nq_job* job) : Search(job) {}

  Count run(const nq_job* job, bool listing) {
    listing_ = listing;
    found_ = 0;
    search(job, job->allowed, listing);
    return found_;
  }

  void receive(const Position& solved) {
    ++found_;
    if (!listing_) return;
    for (uint32_t row = 0; row < job_->n; ++row) columns_[row] = std::countr_zero(solved.open[row]);
    emit(job_, columns_.data());
  }

  void begin(const Position& position, const Endgame& endgame) {
    board_columns_ = endgame.columns;
    for (uint32_t row = 0; row < job_->n; ++row) {
      settled_[row] = (position.rows >> row & 1) == 0 ? std::countr_zero(position.open[row]) : 0;
      byte_of_row_[row] = kNoByte;
    }
    byte_of_row_[endgame.rows[0]] = kNoByte << 8 | 4 * kPathFields;
    for (uint32_t slot = 1; slot < endgame.size; ++slot) {
      const uint32_t digit = digit_of_queen(slot), byte = 4 * field_of_queen(slot) + digit % 2 * 2 + digit / 2;
      byte_of_row_[endgame.rows[slot]] = kNoByte << 8 | byte;
    }
  }

  void receive(const Paths& paths) {
    found_ += paths.size;
    for (size_t first = 0; listing_ && first < paths.size; first += kAtOnce) {
      const size_t count = std::min(kAtOnce, paths.size - first);
      spread_digits(paths, first, count);
      write_columns(count);
      emit(job_, columns_.data(), count);
    }
  }

 private:
  using Words = Vector<uint32_t>;

  static constexpr hn::ScalableTag<uint32_t> kWords{};
  static constexpr size_t kAtOnce = 128;            // solutions; their columns stay in the first cache
  static constexpr uint32_t kNoByte = 0x8080'8080;  // as an index in a table of bytes, 0x80 gives zero

  // Gives each digit of a path a byte. A field makes 4 bytes: its even digits, and then its odd ones. The last
  // queen follows the fields.
  void spread_digits(const Paths& paths, size_t first, size_t count) {
    for (size_t at = 0; at < count; at += kLanes<uint32_t>) {
      const auto widened = [&](const uint16_t* field) HWY_ATTR {
        return hn::PromoteTo(kWords, hn::LoadU(hn::Rebind<uint16_t, decltype(kWords)>(), field + first + at));
      };
      const auto spread = [](Words digits)
                              HWY_ATTR { return (digits | hn::ShiftLeft<12>(digits)) & hn::Set(kWords, 0x0F0F'0F0F); };
      hn::StoreInterleaved4(spread(widened(paths.queens[0])), spread(widened(paths.queens[1])),
                            spread(widened(paths.queens[2])), place_of(widened(paths.last_square)), kWords,
                            &digits_[4 * at]);
    }
  }

  // The place of a lone bit is the exponent of the word as a float.
  static HWY_INLINE Words place_of(Words bit) {
    const auto real = hn::ConvertTo(hn::ScalableTag<float>(), hn::BitCast(hn::ScalableTag<int32_t>(), bit));
    return hn::ShiftRight<23>(hn::BitCast(kWords, real)) - hn::Set(kWords, 127);
  }

  // Each solution is written in whole vectors, and the next one overwrites the excess.
  void write_columns(size_t count) {
    const size_t n = job_->n;
    const auto* digits = reinterpret_cast<const uint8_t*>(digits_.data());
    uint32_t* out = columns_.data();
#if HWY_TARGET == HWY_SCALAR
    for (size_t i = 0; i < count; ++i, digits += 16) {
      for (size_t row = 0; row < n; ++row) {
        *out++ = byte_of_row_[row] == kNoByte ? settled_[row] : board_columns_[digits[byte_of_row_[row] & 15]];
      }
    }
#else
    const hn::ScalableTag<uint8_t> bytes;
    const auto board_columns = hn::LoadDup128(bytes, board_columns_.data());
    for (size_t i = 0; i < count; ++i, digits += 16, out += n) {
      const auto queens = hn::TableLookupBytes(board_columns, hn::LoadDup128(bytes, digits));
      NQ_UNROLLED
      for (size_t row = 0; row < kLargestN; row += kLanes<uint32_t>) {
        if (row >= n) break;
        const auto in_rows = hn::TableLookupBytesOr0(queens, hn::BitCast(bytes, hn::LoadU(kWords, &byte_of_row_[row])));
        hn::StoreU(hn::BitCast(kWords, in_rows) | hn::LoadU(kWords, &settled_[row]), kWords, out + row);
      }
    }
#endif
  }

  bool listing_ = false;
  uint64_t found_ = 0;

  // For the current endgame. By row: the column of a queen that stands already, or else which byte has its digit.
  alignas(16) std::array<uint8_t, Endgame::kColumns> board_columns_{};
  alignas(64) std::array<uint32_t, kLargestN> settled_{}, byte_of_row_{};

  Buffer<uint32_t> digits_{4 * kAtOnce}, columns_{kAtOnce * kLargestN};
};

inline Count list_or_count(const nq_job* job, bool listing) { return run_kept<Lister>(job, listing); }

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
