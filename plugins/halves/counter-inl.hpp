// Counts a piece: for each of its sets of columns, lists both halves and joins them.
#include "halves/join-inl.hpp"
#include "halves/lister-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

template <class Signature>
class Counter final : public Memo {
 public:
  // Of the memory, a fifth each goes to the two blocks and the join, and an eighth to each lister.
  explicit Counter(const nq_job* job)
      : plan_(job),
        block_size_(std::min<size_t>(job->memory / 5 / sizeof(Signature), kLargestBlock)),
        tops_(job->n, false, block_size_, std::min<size_t>(job->memory / 8, kLargestTables)),
        bottoms_(job->n, true, block_size_, std::min<size_t>(job->memory / 8, kLargestTables)),
        join_(job, block_size_) {}

  Count run(const nq_job* job, uint64_t piece) {
    Count total = 0;
    plan_.visit_piece(piece, [&](const halves::Case& which, uint32_t top_columns, unsigned weight, double done) {
      total += weight * count_set(job, which, top_columns);
      job->progress(job, done);
    });
    return total;
  }

 private:
  static constexpr size_t kLargestBlock = 1 << 22;    // signatures; a pass over more would delay a cancel
  static constexpr size_t kLargestTables = 64 << 20;  // bytes; fetching from beyond the cache costs as much as listing

  // Where the halves do not fit in memory, each block of tops meets every block of bottoms.
  Count count_set(const nq_job* job, const halves::Case& which, uint32_t top_columns) {
    Count pairs = 0;
    tops_.list(job, which.top, top_columns, [&](std::span<Signature> tops) {
      bottoms_.list(job, which.bottom, which.columns ^ top_columns,
                    [&](std::span<Signature> bottoms) { pairs += join_.count(job, tops, bottoms); });
    });
    return pairs;
  }

  halves::Plan plan_;
  size_t block_size_;
  Lister<Signature> tops_, bottoms_;
  Join<Signature> join_;
};

// A signature has n - 1 bits for each of the two directions.
inline Count count_piece(const nq_job* job, uint64_t piece) {
  return job->n <= 17 ? run_kept<Counter<uint32_t>>(job, piece) : run_kept<Counter<uint64_t>>(job, piece);
}

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
