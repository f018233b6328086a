// Lists or counts with the search of common/piles. The work here is to turn paths into columns of the board.
#include "common/buffer.hpp"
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
    for (uint32_t row = 0; row < job_->n; ++row) columns_[row] = column_of(solved, row);
    emit(job_, columns_.data());
  }

  void begin(const Position& position, const Endgame& endgame) {
    board_columns_ = endgame.columns;
    for (uint32_t row = 0; row < job_->n; ++row) {
      settled_[row] = (position.rows >> row & 1) == 0 ? column_of(position, row) : 0;
      slot_of_row_[row] = kNoSlot;
    }
    for (uint32_t slot = 0; slot < endgame.size; ++slot) slot_of_row_[endgame.rows[slot]] = static_cast<uint8_t>(slot);
  }

  void receive(const Solutions& solutions) {
    found_ += solutions.size;
    for (size_t first = 0; listing_ && first < solutions.size; first += kAtOnce) {
      const size_t count = std::min(kAtOnce, solutions.size - first);
      for (size_t at = 0; at < count; at += kLanes<uint8_t>) {
        write_columns(solutions, first + at, &columns_[at * job_->n]);
      }
      emit(job_, columns_.data(), count);
    }
  }

 private:
  static constexpr size_t kAtOnce = 256;    // solutions; their columns stay in the first cache
  static constexpr uint8_t kNoSlot = 0x80;  // as an index in a table of bytes, 0x80 gives zero

  static uint8_t column_of(const Position& position, uint32_t row) {
    return static_cast<uint8_t>(std::countr_zero(position.open[row]));
  }

#if HWY_TARGET == HWY_SCALAR
  void write_columns(const Solutions& solutions, size_t at, uint8_t* out) const {
    for (size_t row = 0, n = job_->n; row < n; ++row) {
      const size_t slot = slot_of_row_[row] & 15, digit = solutions.queens[slot / 2][at] >> 4 * (slot % 2) & 15;
      out[row] = slot_of_row_[row] == kNoSlot ? settled_[row] : board_columns_[digit];
    }
  }
#else
  // Of a vector of solutions. A vector may reach past a solution's last row, so the last rows are written first.
  void write_columns(const Solutions& solutions, size_t at, uint8_t* out) const {
    const Bytes board_columns = hn::LoadDup128(kBytes, board_columns_.data());
    Bytes queens[16];  // by slot, and then transposed
    NQ_UNROLLED
    for (size_t pair = 0; pair < 8; ++pair) {
      const Bytes digits = pair < kPairs ? hn::Load(kBytes, solutions.queens[pair] + at) : hn::Zero(kBytes);
      queens[2 * pair] = look_up(board_columns, digits & hn::Set(kBytes, 15));
      queens[2 * pair + 1] = look_up(board_columns, hn::ShiftRight<4>(digits));
    }
    transpose_bytes(queens);
    alignas(64) uint8_t by_solution[16][kLanes<uint8_t>];
    NQ_UNROLLED
    for (size_t i = 0; i < 16; ++i) hn::Store(queens[i], kBytes, by_solution[i]);

    const hn::CappedTag<uint8_t, kLargestN> rows;
    const size_t n = job_->n, count = std::min(kLanes<uint8_t>, solutions.size - at);
    for (size_t row = (n - 1) / hn::Lanes(rows) * hn::Lanes(rows); row < n; row -= hn::Lanes(rows)) {
      const auto slots = hn::Load(rows, &slot_of_row_[row]), settled = hn::Load(rows, &settled_[row]);
      uint8_t* to = out + row;
      for (size_t block = 0; block < count; block += 16) {
        NQ_UNROLLED
        for (const auto& solution : by_solution) {
          hn::StoreU(look_up(hn::LoadDup128(rows, solution + block), slots) | settled, rows, to);
          to += n;
        }
      }
    }
  }
#endif

  bool listing_ = false;
  uint64_t found_ = 0;

  // For the current endgame. By row: the column of a queen that stands already, or else the slot.
  alignas(16) std::array<uint8_t, Endgame::kColumns> board_columns_{};
  alignas(32) std::array<uint8_t, kLargestN> settled_{}, slot_of_row_{};

  Buffer<uint8_t> columns_{kAtOnce * kLargestN};
};

inline Count list_or_count(const nq_job* job, bool listing) { return run_kept<Lister>(job, listing); }

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
