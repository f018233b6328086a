#include "search/listing/listing.hpp"

#include <algorithm>

#include "search/counting/ranking.hpp"

namespace nq {
namespace {

// Up to here, listing and dropping is quicker than counting.
constexpr Count kShortSkip = 2000;

template <class Column>
class PlainColumns final : public Encoder {
 public:
  explicit PlainColumns(uint32_t n) : n_(n) {}
  size_t room() const override { return n_ * sizeof(Column); }
  char* encode(Columns solutions, char* out) const override { return copy(solutions, out); }
  char* encode(ByteColumns solutions, char* out) const override { return copy(solutions, out); }

 private:
  template <class Span>
  static char* copy(Span solutions, char* out) {
    return reinterpret_cast<char*>(std::copy_n(solutions.data(), solutions.size(), reinterpret_cast<Column*>(out)));
  }

  uint32_t n_;
};

}  // namespace

Listing::Listing(Call& call, const Problem& problem)
    : Stretch{call.board_of(problem), nullptr, call.settings().after},
      skip(call.settings().skip),
      limit(call.settings().limit) {
  solver = call.choose(board, NQ_CAN_LIST);
}

// Before any skip. Empty if there is none.
Solution Listing::first(Call& call) const {
  Listing start = *this;
  start.skip = 0;
  start.limit = 1;
  Solution found;
  start.each(call, [&](Columns batch) {
    found.assign(batch.begin(), batch.end());
    return true;
  });
  return found;
}

// Turns a long skip into a solution to start after. Returns false if the skip passes the end.
bool Listing::jump(Call& call) {
  if (skip <= kShortSkip || call.settings().unique || call.settings().shards > 1) return true;
  call.begin_stage(0, 0);
  auto last_skipped = solution_at(call, board, first(call), after.empty(), skip - 1);
  call.begin_stage(0, 1);
  if (!last_skipped) return false;
  after = std::move(*last_skipped);
  skip = 0;
  return true;
}

template <class Column>
bool Listing::each_as(Call& call, const std::function<bool(std::span<const Column>)>& receive) {
  if (!jump(call)) return true;
  const uint32_t n = board.n();
  uint64_t wanted = limit != 0 ? limit : UINT64_MAX;
  bool stopped = false;
  run_pipeline(call, *this, PlainColumns<Column>(n), [&](std::string_view bytes, size_t solutions) {
    const std::span batch(reinterpret_cast<const Column*>(bytes.data()), solutions * n);
    const auto dropped = static_cast<size_t>(std::min<Count>(skip, solutions));
    if (dropped > 0) after.assign(&batch[(dropped - 1) * n], &batch[(dropped - 1) * n] + n);
    skip -= dropped;
    const size_t taken = std::min<uint64_t>(solutions - dropped, wanted);
    wanted -= taken;
    stopped = taken > 0 && !receive(batch.subspan(dropped * n, taken * n));
    return !stopped && wanted > 0;
  });
  return !stopped;
}

template bool Listing::each_as(Call& call, const Receiver& receive);
template bool Listing::each_as(Call& call, const ByteReceiver& receive);

bool Listing::each(Call& call, const Receiver& receive) { return each_as(call, receive); }

bool Listing::each_encoded(Call& call, const Encoder& encoder, const Consumer& consume) {
  if (!jump(call)) return true;
  if (limit == 0 && skip == 0) return run_pipeline(call, *this, encoder, consume);
  // Text cannot be cut at a given solution, so here it is made after the cut, on this thread.
  ChunkWriter writer(encoder, board.n(), [&](Chunk& chunk) { return consume(chunk.view(), chunk.solutions); });
  const auto write = [&](auto batch) { return writer.add(batch) && writer.flush(); };
  return board.has_masks() ? each_as<uint8_t>(call, write) : each_as<uint32_t>(call, write);
}

}  // namespace nq
