#include "search/listing/cursor.hpp"

#include <algorithm>

namespace nq {
namespace {

constexpr size_t kMostAheadBytes = 4 << 20;

}  // namespace

Cursor::Cursor(Call& call, const Problem& problem)
    : listing_(call, problem), unlisted_(listing_.limit != 0 ? listing_.limit : UINT64_MAX) {
  listing_.paged = true;
  if (listing_.board.has_masks()) ahead_ = std::vector<uint8_t>();
}

// Copies what fits in the page, and returns the number of columns copied.
template <class Column>
size_t Cursor::take(std::span<const Column> from, std::span<uint32_t> page, size_t& written) const {
  const size_t copied = std::min(from.size(), page.size() - written * n());
  std::copy_n(from.begin(), copied, page.begin() + static_cast<ptrdiff_t>(written * n()));
  written += copied / n();
  return copied;
}

bool Cursor::next(Call& call, std::span<uint32_t> page, size_t& written) {
  if (std::exchange(moving_, true)) throw Failure(NQ_ERROR_ARGUMENT, "a cursor cannot be moved from its own callback");
  const std::unique_ptr<bool, void (*)(bool*)> at_exit(&moving_, [](bool* moving) { *moving = false; });
  call.poll();
  return std::visit([&](auto& ahead) { return next(call, ahead, page, written); }, ahead_);
}

template <class Column>
bool Cursor::next(Call& call, std::vector<Column>& ahead, std::span<uint32_t> page, size_t& written) {
  ahead_taken_ += take(std::span<const Column>(ahead).subspan(ahead_taken_), page, written);
  if (written * n() < page.size() && !exhausted_) refill(call, ahead, page, written);
  return !exhausted_ || ahead_taken_ < ahead.size();
}

template <class Column>
void Cursor::refill(Call& call, std::vector<Column>& ahead, std::span<uint32_t> page, size_t& written) {
  const auto page_is_full = [&] { return written * n() == page.size(); };
  ahead.clear();
  ahead_taken_ = 0;
  ahead_wanted_ = std::min(4 * ahead_wanted_, kMostAheadBytes / sizeof(Column) / n());
  const uint64_t wanted = std::min<uint64_t>(unlisted_, page.size() / n() - written + ahead_wanted_);
  listing_.limit = wanted;

  // Nothing may fail between taking a batch and noting where it ended.
  ahead.reserve(ahead_wanted_ * n());
  listing_.after.reserve(n());

  // Where solutions are rare, a full page must not wait for the read-ahead.
  call.on_tick([&] {
    if (page_is_full()) throw Interrupted{NQ_MORE};
  });
  uint64_t received = 0;
  try {
    listing_.each_as<Column>(call, [&](std::span<const Column> batch) {
      const auto rest = batch.subspan(take(batch, page, written));
      ahead.insert(ahead.end(), rest.begin(), rest.end());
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
