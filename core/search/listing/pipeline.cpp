#include "search/listing/pipeline.hpp"

#include <algorithm>
#include <deque>

#include "search/counting/symmetry.hpp"
#include "search/listing/mirror_store.hpp"
#include "search/listing/splitter.hpp"
#include "search/running/thread_pool.hpp"

namespace nq {
namespace {

constexpr size_t kChunkBytes = 64 << 10;   // what a pipe holds
constexpr size_t kQueuedBytes = 16 << 20;  // over all the pieces in flight
constexpr size_t kMirrorBytes = 40 << 20;  // most of the first half of n = 16
constexpr double kLongestHold = 0.004;     // seconds that a solution may wait for its chunk to fill

// A solver that can find also prunes, and deep pieces would take that away from it.
constexpr unsigned kDepthForPruners = 2;

class Pipeline {
 public:
  Pipeline(Call& call, const Stretch& stretch, const Encoder& encoder, const Consumer& consume)
      : call_(call),
        stretch_(stretch),
        encoder_(encoder),
        consume_(consume),
        splitter_(call, stretch.board, stretch.after,
                  stretch.solver->entry.find != nullptr ? kDepthForPruners : stretch.board.n()),
        mirrors_(!stretch.paged && stretch.after.empty() && call.settings().shards <= 1 && !call.settings().unique &&
                 stretch.board.n() <= MirrorStore::kLargestN && stretch.board.is_mirror_symmetric()),
        store_(within_cap(kMirrorBytes)),
        threads_(call.settings().threads),
        pool_(call) {}

  bool run() {
    const bool parallel = threads_ > 1 && stretch_.board.has_masks() && stretch_.board.breadth() >= kSmallJob;
    if (parallel && pool_.start(threads_, [this] { work(); })) return collect();

    Runner runner(call_, stretch_.solver);
    ChunkWriter writer(encoder_, stretch_.board.n(),
                       [&](Chunk& chunk) { return consume_(chunk.view(), chunk.solutions); });
    while (const auto piece = splitter_.next()) {
      if (!search(runner, piece->board, writer)) return false;
      call_.set_progress(done_ += piece->share);
    }
    return true;
  }

 private:
  // Each piece has a queue of its own. With one for all, later pieces could fill it and starve the first.
  struct Queue {
    double share = 0;
    std::deque<Chunk> chunks;
    bool full = false, finished = false;
  };

  // The queues and the mirror store may each take a quarter of one thread's memory cap.
  size_t within_cap(size_t bytes) const {
    return static_cast<size_t>(std::min<uint64_t>(bytes, call_.settings().memory / 4));
  }

  bool search(Runner& runner, const Board& piece, ChunkWriter& writer) {
    const uint32_t n = piece.n();
    double flushed = coarse_now();
    const auto flush_if_due = [&] {
      if (coarse_now() - flushed < kLongestHold) return;
      flushed = coarse_now();
      if (!writer.flush()) throw Stop{{NQ_STOPPED}};
    };
    const auto add = [&](auto batch) {
      return writer.add(batch) && (any_sent_ || any_sent_.exchange(true) || writer.flush());
    };
    const auto add_canonical = [&](Columns batch) {
      for (size_t at = 0; at < batch.size(); at += n) {
        if (is_canonical(batch.subspan(at, n)) && !writer.add(batch.subspan(at, n))) return false;
      }
      return true;
    };
    // The least board of a class has its first queen in the left half.
    if (call_.settings().unique && piece.has_masks() && std::countr_zero(piece.masks()[0]) > (n - 1.0) / 2) return true;

    runner.on_poll = flush_if_due;
    try {
      call_.poll();
      if (call_.settings().unique) return runner.each(piece, add_canonical) && writer.flush();
      return (mirrors_ ? store_.each(runner, piece, add) : runner.each(piece, add, add)) && writer.flush();
    } catch (const Stop&) {
      return false;
    }
  }

  void work() {
    Runner runner(call_, stretch_.solver, pool_.halted());
    Queue* queue = nullptr;
    const size_t most_pieces = 4 * size_t{threads_};
    ChunkWriter writer(encoder_, stretch_.board.n(), [&](Chunk& chunk) {
      const size_t most_chunks = std::max<size_t>(2, within_cap(kQueuedBytes) / most_pieces / writer.capacity());
      auto lock = pool_.lock();
      pool_.worker_waits(lock, [&] { return queue->chunks.size() < most_chunks; });
      queue->chunks.push_back(std::move(chunk));
      queue->full = queue->chunks.size() == most_chunks;
      full_queues_ += queue->full ? 1 : 0;
      chunk = {};
      if (!spare_.empty()) {
        chunk.bytes = std::move(spare_.back());
        spare_.pop_back();
      }
      wake_caller_if_due(most_pieces);
      return true;
    });
    for (;;) {
      std::unique_lock splitting(splitter_mutex_);  // keeps the queues in the order of their pieces
      auto lock = pool_.lock();
      pool_.worker_waits(lock, [&] { return all_split_ || queues_.size() < most_pieces; });
      if (all_split_) return;
      // The queue comes first. If this worker then fails, the caller stops at it, and no gap gets out.
      queue = &queues_.emplace_back();
      lock.unlock();
      const auto piece = splitter_.next();
      lock.lock();
      queue->share = piece ? piece->share : 0;
      all_split_ = !piece;
      lock.unlock();
      splitting.unlock();

      if (piece) search(runner, piece->board, writer);
      lock.lock();
      queue->finished = true;
      wake_caller_if_due(most_pieces);
    }
  }

  // Waking the caller takes a worker's core, so short pieces are collected several at a time.
  void wake_caller_if_due(size_t most_pieces) {
    const bool due = !any_consumed_ || all_split_ || full_queues_ > 0 || queues_.size() + threads_ >= most_pieces;
    const Queue& first = queues_.front();
    if (due && (first.finished || first.full || (!any_consumed_ && !first.chunks.empty()))) pool_.wake_caller();
  }

  bool collect() {
    for (auto lock = pool_.lock();;) {
      pool_.caller_waits(lock, [&] {
        return queues_.empty() ? all_split_ : queues_.front().finished || !queues_.front().chunks.empty();
      });
      if (queues_.empty()) return true;
      std::deque<Chunk> chunks = std::exchange(queues_.front().chunks, {});
      any_consumed_ |= !chunks.empty();
      full_queues_ -= std::exchange(queues_.front().full, false) ? 1 : 0;
      if (queues_.front().finished) {
        call_.set_progress(done_ += queues_.front().share);
        queues_.pop_front();
      }
      lock.unlock();
      pool_.wake_workers();
      for (const Chunk& chunk : chunks) {
        if (!consume_(chunk.view(), chunk.solutions)) return false;
        call_.poll();
      }
      lock.lock();
      for (Chunk& chunk : chunks) spare_.push_back(std::move(chunk.bytes));
    }
  }

  struct Stop : Interrupted {};

  Call& call_;
  const Stretch& stretch_;
  const Encoder& encoder_;
  const Consumer& consume_;
  std::mutex splitter_mutex_;
  Splitter splitter_;
  const bool mirrors_;
  MirrorStore store_;
  const unsigned threads_;
  std::atomic<bool> any_sent_ = false;  // the first solution never waits for its chunk
  double done_ = 0;

  // Guarded by the pool's lock.
  std::deque<Queue> queues_;
  std::vector<std::unique_ptr<char[]>> spare_;
  size_t full_queues_ = 0;
  bool all_split_ = false;
  bool any_consumed_ = false;

  ThreadPool pool_;  // last, so that the workers are joined before anything else goes
};

}  // namespace

ChunkWriter::ChunkWriter(const Encoder& encoder, uint32_t n, std::function<bool(Chunk&)> deliver)
    : encoder_(encoder), n_(n), capacity_(std::max(kChunkBytes, encoder.room())), deliver_(std::move(deliver)) {}

template <class Column>
bool ChunkWriter::add_any(std::span<const Column> columns) {
  const size_t solutions = columns.size() / n_;
  for (size_t done = 0; done < solutions;) {
    const size_t fitting = std::min((capacity_ - chunk_.size) / encoder_.room(), solutions - done);
    if (fitting == 0) {
      if (!flush()) return false;
      continue;
    }
    if (!chunk_.bytes) chunk_.bytes = std::make_unique_for_overwrite<char[]>(capacity_);
    char* const start = chunk_.bytes.get();
    chunk_.size = encoder_.encode(columns.subspan(done * n_, fitting * n_), start + chunk_.size) - start;
    chunk_.solutions += fitting;
    done += fitting;
  }
  return true;
}

bool ChunkWriter::add(Columns solutions) { return add_any(solutions); }
bool ChunkWriter::add(ByteColumns solutions) { return add_any(solutions); }

bool ChunkWriter::flush() {
  if (chunk_.solutions == 0) return true;
  const bool go_on = deliver_(chunk_);
  chunk_.size = chunk_.solutions = 0;
  return go_on;
}

bool run_pipeline(Call& call, const Stretch& stretch, const Encoder& encoder, const Consumer& consume) {
  return Pipeline(call, stretch, encoder, consume).run();
}

}  // namespace nq
