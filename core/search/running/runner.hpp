// The only place that runs a solver. A Runner serves the host's side of plugin.h, holds the solver
// to its contract, and carries exceptions around the plugin's C frames.
#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <string_view>

#include "search/running/board_job.hpp"
#include "search/running/call.hpp"

namespace nq {

constexpr std::string_view kSearchOutOfMemory = "out of memory; try fewer threads, or less memory for each";

/// Receives a batch of solutions, and returns false to stop.
using Receiver = std::function<bool(Columns)>;

/// Solutions up to n = 64, as a solver may give them for speed.
using ByteColumns = std::span<const uint8_t>;
using ByteReceiver = std::function<bool(ByteColumns)>;

/// One solver on one thread. An impossible board is answered without the solver.
class Runner {
 public:
  /// While `halted` is set, running work ends with Interrupted{NQ_STOPPED}.
  Runner(Call& call, SolverPtr solver, const std::atomic<bool>* halted = nullptr);
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;
  ~Runner();

  /// Returns false if a receiver stopped it. Without the second, the first gets all solutions.
  bool each(const Board& board, const Receiver& receive, const ByteReceiver& receive_bytes = nullptr);
  Count count(const Board& board);

  /// NQ_OK, NQ_NONE or NQ_GAVE_UP.
  nq_status find(const Board& board, std::span<uint32_t> columns);

  uint64_t split(const Board& board);
  Count count_piece(const Board& board, uint64_t piece);
  void count_by_square(const Board& board, uint64_t piece, std::span<nq_u128> counts);

  /// Hooks, each optional. They may throw to end the work.
  std::function<void(uint32_t kind, Square square, uint32_t reason)> on_step;
  std::function<void(double done)> on_progress;
  std::function<void()> on_poll;

 private:
  struct Job : BoardJob {
    Runner* runner = nullptr;
  };

  template <class Entry>
  nq_status run(const Board& board, Entry entry);
  template <class Service>
  static int32_t serve(const nq_job* job, Service service);
  void require_ok(nq_status status) const;
  template <class Column>
  static int32_t emit(const nq_job* job, const Column* columns, size_t count);
  bool pass_on(Columns batch) const { return (*receiver_)(batch); }
  bool pass_on(ByteColumns batch);
  template <class Column>
  void require_on_board(std::span<const Column> columns) const;
  void poll();

  Call& call_;
  SolverPtr solver_;
  const std::atomic<bool>* halted_;
  Job job_;
  bool has_run_ = false;
  void* memo_ = nullptr;
  const Receiver* receiver_ = nullptr;
  const ByteReceiver* byte_receiver_ = nullptr;
  Solution widened_;
  bool receiver_stopped_ = false;
  std::exception_ptr pending_;
};

}  // namespace nq
