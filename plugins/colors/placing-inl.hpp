// The Placer of quarter.hpp. Each lane holds a partial placement, and all lanes try the same square at
// once, so there is no branch to guess. Besides its sum, a partial placement is one word of four fields:
//
//   | columns that it uses | falling attacks | rising attacks | closed or used columns |
#include "colors/quarter.hpp"
#include "common/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

class Placer final : public colors::Placer {
 public:
  void place(const nq_job* job, std::span<const colors::QueenRow> rows, std::span<const uint64_t> closed) override {
    job_ = job;
    rows_ = rows;
    for (size_t first = 0; first < closed.size(); first += kSlice) {
      const size_t size = std::min(kSlice, closed.size() - first);
      std::copy_n(&closed[first], size, level(0).taken);
      std::fill_n(level(0).sums, size, 0);
      extend(0, size);
    }
  }

 private:
  static constexpr size_t kSlice = 64;  // placements that are extended at a time, which bounds every level
  static constexpr size_t kRoom = kSlice * colors::kMostQueens + kLanes<uint64_t>;
  static constexpr uint64_t kField = 0xFFFF, kThreeLines = 0x1'0001'0001, kUsed = uint64_t{1} << 48;

  struct Level {
    uint64_t taken[kRoom], sums[kRoom];
  };

  Level& level(size_t queens) const { return levels_[queens]; }

  // The first `size` placements of a level, with so many queens.
  void extend(size_t queens, size_t size) {
    if (queens == rows_.size()) return keep(level(queens), size);
    for (size_t first = 0; first < size; first += kSlice) {
      if (++slices_ % 256 == 0) poll(job_);
      extend(queens + 1,
             add_queen(rows_[queens], level(queens), first, std::min(size, first + kSlice), level(queens + 1)));
    }
  }

  static size_t add_queen(const colors::QueenRow& row, const Level& from, size_t first, size_t end, Level& to) {
    const hn::ScalableTag<uint64_t> tag;
    const int gap = row.gap;
    const auto unmoved = hn::Set(tag, kField | kField * kUsed);
    const auto rising = hn::Set(tag, (kField >> gap) << 16), falling = hn::Set(tag, (kField << gap & kField) << 32);
    size_t kept = 0;
    for (size_t at = first; at < end; at += kLanes<uint64_t>) {
      const auto above = hn::LoadU(tag, from.taken + at), sums = hn::LoadU(tag, from.sums + at);
      const auto moved =
          (above & unmoved) | (hn::ShiftRightSame(above, gap) & rising) | (hn::ShiftLeftSame(above, gap) & falling);
      const auto taken = hn::IfThenElse(hn::FirstN(tag, end - at), moved, unmoved);
      for (uint32_t open = row.open; open != 0; open &= open - 1) {
        const int column = std::countr_zero(open);
        const Packer<uint64_t> safe((taken & hn::Set(tag, kThreeLines << column)) == hn::Zero(tag));
        safe.store(taken | hn::Set(tag, (kThreeLines | kUsed) << column), to.taken + kept);
        safe.store(sums + hn::Set(tag, row.values[column]), to.sums + kept);
        kept += safe.count();
      }
    }
    return kept;
  }

  void keep(const Level& whole, size_t size) {
    if (found * 2 * sizeof(uint64_t) > job_->memory) {
      job_->fail(job_, NQ_ERROR_MEMORY, "one list of placements needs more than the memory cap");
      throw Stop{};
    }
    sums.reserve(found + size + 1, found);
    columns.reserve(found + size + 1, found);
    std::copy_n(whole.sums, size, &sums[found]);
    uint16_t* const used = &columns[found];
    for (size_t i = 0; i < size; ++i) used[i] = static_cast<uint16_t>(whole.taken[i] / kUsed);
    found += size;
  }

  const nq_job* job_ = nullptr;
  std::span<const colors::QueenRow> rows_;
  Buffer<Level> levels_{colors::kMostQueens + 1};
  uint32_t slices_ = 0;
};

inline std::unique_ptr<colors::Placer> new_placer() { return std::make_unique<Placer>(); }

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
