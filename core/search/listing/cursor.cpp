#include "search/listing/cursor.hpp"

#include <algorithm>

namespace nq {
namespace {

constexpr size_t kMostAheadColumns = 1 << 20;

}  // namespace

Cursor::Cursor(Call& call, const Problem& problem)
    : listing_(call, problem), unlisted_(listing_.limit != 0 ? listing_.limit : UINT64_MAX) {
  listing_.paged = true;
}

// Copies what fits in the page, and returns the number of columns copied.
size_t Cursor::take(Columns from, std::span<uint32_t> page, size_t& written) const {
  const size_t copied = std::min(from.size(), page.size() - written * n());
  std::copy_n(from.begin(), copied, page.begin() + static_cast<ptrdiff_t>(written * n()));
  written += copied / n();
  return copied;
}

bool Cursor::next(Call& call, std::span<uint32_t> page, size_t& written) {
  if (std::exchange(moving_, true)) throw Failure(NQ_ERROR_ARGUMENT, "a cursor cannot be moved from its own callback");
  const std::unique_ptr<bool, void (*)(bool*)> at_exit(&moving_, [](bool* moving) { *moving = false; });
  call.poll();
  ahead_taken_ += take(Columns(ahead_).subspan(ahead_taken_), page, written);
  if (written * n() < page.size() && !exhausted_) refill(call, page, written);
  return !exhausted_ || ahead_taken_ < ahead_.size();
}

void Cursor::refill(Call& call, std::span<uint32_t> page, size_t& written) {
  const auto page_is_full = [&] { return written * n() == page.size(); };
  ahead_.clear();
  ahead_taken_ = 0;
  ahead_wanted_ = std::min(4 * ahead_wanted_, kMostAheadColumns / n());
  const uint64_t wanted = std::min<uint64_t>(unlisted_, page.size() / n() - written + ahead_wanted_);
  listing_.limit = wanted;

  // Nothing may fail between taking a batch and noting where it ended.
  ahead_.reserve(ahead_wanted_ * n());
  listing_.after.reserve(n());

  // Where solutions are rare, a full page must not wait for the read-ahead.
  call.on_tick([&] {
    if (page_is_full()) throw Interrupted{NQ_MORE};
  });
  uint64_t received = 0;
  try {
    listing_.each(call, [&](Columns batch) {
      const Columns rest = batch.subspan(take(batch, page, written));
      ahead_.insert(ahead_.end(), rest.begin(), rest.end());
      listing_.after.assign(batch.end() - n(), batch.end());
      received += batch.size() / n();
      unlisted_ -= batch.size() / n();
      return true;
    });
    exhausted_ = received < wanted;
  } catch (const Interrupted&) {
    exhausted_ = unlisted_ == 0;
    if (!page_is_full()) throw;
  }
  exhausted_ |= unlisted_ == 0;
}

}  // namespace nq
