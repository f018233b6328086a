// Lists the ways to fill one half on exactly a set of columns, each reduced to its signature: its diagonals that
// reach the other half. Rising ones are the low half of the word.
//
// The listing meets in the middle too. Once it is settled which rows have their queen on the left, a half is a
// placement of its left quadrant and one of its right quadrant that share no diagonal.

#include <functional>

#include "halves/quadrant-inl.hpp"
#include "halves/sharing.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

template <class Signature>
class Lister {
 public:
  using Flush = std::function<void(std::span<Signature>)>;

  Lister(uint32_t n, bool bottom, size_t block_size, size_t table_bytes)
      : left_(n, bottom, false, table_bytes / 2),
        right_(n, bottom, true, table_bytes / 2),
        block_(block_size + kLanes<Signature>) {}

  /// Hands the signatures to `flush`, a block at a time.
  void list(const nq_job* job, const halves::Rows& rows, uint32_t columns, const Flush& flush) {
    if (rows != rows_) {
      rows_ = rows;
      left_.use_rows(rows);
      right_.use_rows(rows);
    }
    job_ = job;
    flush_ = &flush;
    end_ = block_.data();

    // The quadrant with fewer queens goes first, since it is the quicker to show that it has no placement.
    const bool left_first = std::popcount(left_.own(columns)) <= std::popcount(right_.own(columns));
    Quadrant<Signature>& first = left_first ? left_ : right_;
    Quadrant<Signature>& second = left_first ? right_ : left_;
    const uint32_t first_columns = first.own(columns), second_columns = second.own(columns);
    const uint32_t all_rows = (1U << rows.size()) - 1;
    const halves::Sharing sharing(all_rows, first.rows_open_in(first_columns), second.rows_open_in(second_columns),
                                  std::popcount(first_columns));
    uint64_t choice = sharing.choice(0);
    for (uint64_t way = 0; way < sharing.ways(); ++way, choice = halves::Sharing::next(choice)) {
      if (way % kWaysPerPoll == 0) poll(job);
      const uint32_t first_rows = sharing.lines_of_first(choice);
      first.each_table(job, first_rows, first_columns, [&](Table few) HWY_ATTR {
        second.each_table(job, all_rows ^ first_rows, second_columns,
                          [&](Table many) HWY_ATTR { combine(few, first.leaving(), many, second.leaving()); });
      });
    }
    flush_block();
  }

 private:
  using Table = typename Quadrant<Signature>::Table;

  static constexpr size_t kWaysPerPoll = 128, kPairsPerPoll = 1 << 16;

  // The longer table goes in the lanes.
  HWY_NOINLINE void combine(Table few, Signature kept_of_few, Table many, Signature kept_of_many) {
    if (few.size() > many.size()) {
      std::swap(few, many);
      std::swap(kept_of_few, kept_of_many);
    }
    const Signature* const last_start =
        block_.data() + block_.size() - kLanes<Signature> - Quadrant<Signature>::kLongestTable;
    for (size_t i = 0; i < few.size();) {
      Signature* end = end_;
      for (; i < few.size() && end <= last_start; ++i) {
        const Signature added = few[i] & kept_of_few;
        end = extend(many, added & kept_of_many, kept_of_many, added, end);
      }
      end_ = end;
      if (end > last_start) flush_block();
    }
    if ((unpolled_ += few.size() * many.size()) > kPairsPerPoll) {
      unpolled_ = 0;
      poll(job_);
    }
  }

  void flush_block() {
    if (end_ != block_.data()) (*flush_)({block_.data(), std::exchange(end_, block_.data())});
  }

  Quadrant<Signature> left_, right_;
  halves::Rows rows_;
  Buffer<Signature> block_;
  Signature* end_ = nullptr;  // of what the block holds
  size_t unpolled_ = 0;
  const nq_job* job_ = nullptr;
  const Flush* flush_ = nullptr;
};

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
