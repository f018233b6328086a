#include "search/running/runner.hpp"

#include <algorithm>
#include <array>
#include <new>

namespace nq {
namespace {

// Neither of these loops has an early exit, so that they vectorise.
bool all_below(uint32_t n, ByteColumns columns) {
  uint8_t greatest = 0;
#pragma GCC unroll 2
  for (const uint8_t column : columns) greatest = std::max(greatest, column);
  return greatest < n;
}

// Not every CPU has a vector maximum of words. A column past the last sets the top bit of the difference, or has it
// set.
bool all_below(uint32_t n, Columns columns) {
  uint32_t signs = 0;
#pragma GCC unroll 2
  for (const uint32_t column : columns) signs |= column | (n - 1 - column);
  return signs >> 31 == 0;
}

}  // namespace

// Runs one of the host's services for the plugin. An exception waits until the plugin has returned.
// It is not `noexcept`, for the sake of the first handler in `run`.
template <class Service>
int32_t Runner::serve(const nq_job* job, Service service) {
  Runner& self = *static_cast<const Job*>(job)->runner;
  if (self.pending_ || self.receiver_stopped_) return 1;
  try {
    service(self);
  } catch (...) {
    self.pending_ = std::current_exception();
  }
  return self.pending_ || self.receiver_stopped_ ? 1 : 0;
}

template <class Column>
int32_t Runner::emit(const nq_job* job, const Column* columns, size_t count) {
  return serve(job, [=](Runner& self) {
    if (count == 0) return;
    if (self.receiver_ == nullptr || columns == nullptr) {
      throw Failure(NQ_ERROR_PLUGIN, "solver \"{}\" called emit outside each, or with NULL", self.solver_->name);
    }
    const std::span batch(columns, count * job->n);
    self.require_on_board(batch);
    self.receiver_stopped_ = !self.pass_on(batch);
    if (!self.receiver_stopped_) self.poll();
  });
}

bool Runner::pass_on(ByteColumns batch) {
  if (job_.n > NQ_MASK_N) {
    throw Failure(NQ_ERROR_PLUGIN, "solver \"{}\" called emit_bytes past n = 64", solver_->name);
  }
  if (*byte_receiver_) return (*byte_receiver_)(batch);
  widened_.assign(batch.begin(), batch.end());
  return pass_on(widened_);
}

Runner::Runner(Call& call, SolverPtr solver, const std::atomic<bool>* halted)
    : call_(call), solver_(std::move(solver)), halted_(halted) {
  job_.runner = this;
  job_.seed = call.settings().seed;
  job_.memory = call.settings().memory;
  job_.simd = call.settings().simd;
  job_.memo = &memo_;
  job_.poll = [](const nq_job* job) { return serve(job, [](Runner& self) { self.poll(); }); };
  job_.emit = emit<uint32_t>;
  job_.emit_bytes = emit<uint8_t>;
  job_.progress = [](const nq_job* job, double done) {
    serve(job, [=](Runner& self) {
      if (self.on_progress && done > 0 && done <= 1) self.on_progress(done);
    });
  };
  job_.log = [](const nq_job* job, uint32_t level, const char* message) {
    serve(job, [=](Runner& self) {
      if (message != nullptr) self.call_.log(level, formatted("{}: {}", self.solver_->name, message));
    });
  };
  job_.fail = [](const nq_job* job, nq_status status, const char* message) {
    if (status >= 0) status = NQ_ERROR_PLUGIN;
    serve(job, [=](Runner& self) {
      const std::string_view said = message != nullptr ? message : "failed";
      throw Failure(status, "solver \"{}\": {}", self.solver_->name,
                    said == "out of memory" ? kSearchOutOfMemory : said);
    });
    return status;
  };
}

Runner::~Runner() {
  try {
    if (memo_ != nullptr && solver_->entry.forget != nullptr) solver_->entry.forget(memo_);
  } catch (...) {
    // The counts are complete, and a destructor has nobody to tell.
  }
}

void Runner::poll() {
  if (halted_ != nullptr && halted_->load(std::memory_order_relaxed)) throw Interrupted{NQ_STOPPED};
  call_.poll();
  if (on_poll) on_poll();
}

template <class Entry>
nq_status Runner::run(const Board& board, Entry entry) {
  poll();
  if (!std::exchange(has_run_, true)) call_.note_solver_used(*solver_);
  job_.set_board(board);
  receiver_stopped_ = false;
  pending_ = nullptr;
  nq_status status = NQ_OK;
  try {
    status = entry();
  } catch (const Interrupted&) {
    // Ours. Once WebKit has optimised the WebAssembly of `serve`, it can miss the handler there.
    pending_ = std::current_exception();
  } catch (const std::bad_alloc&) {
    job_.fail(&job_, NQ_ERROR_MEMORY, "out of memory");
  } catch (const std::exception& thrown) {
    job_.fail(&job_, NQ_ERROR_PLUGIN, formatted("threw an exception: {}", thrown.what()).c_str());
  } catch (...) {
    job_.fail(&job_, NQ_ERROR_PLUGIN, "threw an exception");
  }
  receiver_ = nullptr;
  if (pending_) std::rethrow_exception(pending_);
  return receiver_stopped_ ? nq_status{NQ_OK} : status;
}

void Runner::require_ok(nq_status status) const {
  if (status == NQ_OK) return;
  throw Failure(NQ_ERROR_PLUGIN, "solver \"{}\" returned status {} before it had finished", solver_->name, status);
}

template <class Column>
void Runner::require_on_board(std::span<const Column> columns) const {
  if (all_below(job_.n, columns)) return;
  throw Failure(NQ_ERROR_PLUGIN, "solver \"{}\" gave column {}, which is off the {} by {} board", solver_->name,
                uint32_t{std::ranges::max(columns)}, job_.n, job_.n);
}

bool Runner::each(const Board& board, const Receiver& receive, const ByteReceiver& receive_bytes) {
  if (board.impossible()) return true;
  if (on_step) {
    job_.step = [](const nq_job* job, uint32_t kind, uint32_t row, uint32_t column, uint32_t reason) {
      serve(job, [=](Runner& self) {
        self.require_on_board(Columns(std::array{row, column}));
        self.on_step(kind, {row, column}, reason);
      });
    };
  }
  receiver_ = &receive;
  byte_receiver_ = &receive_bytes;
  require_ok(run(board, [&] { return solver_->entry.each(&job_); }));
  return !receiver_stopped_;
}

Count Runner::count(const Board& board) {
  if (board.impossible()) return 0;
  if (solver_->entry.count != nullptr) {
    nq_u128 total{};
    require_ok(run(board, [&] { return solver_->entry.count(&job_, &total); }));
    return from_c(total);
  }
  Count total = 0;
  each(board, [&](Columns batch) {
    total += batch.size() / board.n();
    return true;
  });
  return total;
}

nq_status Runner::find(const Board& board, std::span<uint32_t> columns) {
  if (board.impossible()) return NQ_NONE;
  if (solver_->entry.find == nullptr) {
    const bool exhausted = each(board, [&](Columns batch) {
      std::copy_n(batch.begin(), columns.size(), columns.begin());
      return false;
    });
    return exhausted ? NQ_NONE : NQ_OK;
  }
  const nq_status status = run(board, [&] { return solver_->entry.find(&job_, columns.data()); });
  if (status == NQ_NONE || status == NQ_GAVE_UP) return status;
  require_ok(status);
  require_on_board(Columns(columns));
  return NQ_OK;
}

uint64_t Runner::split(const Board& board) {
  uint64_t pieces = 0;
  require_ok(run(board, [&] { return solver_->entry.split(&job_, &pieces); }));
  if (pieces > NQ_MAX_PIECES) {
    throw Failure(NQ_ERROR_PLUGIN, "solver \"{}\" made more than {} pieces", solver_->name, int{NQ_MAX_PIECES});
  }
  return pieces;
}

Count Runner::count_piece(const Board& board, uint64_t piece) {
  nq_u128 total{};
  require_ok(run(board, [&] { return solver_->entry.count_piece(&job_, piece, &total); }));
  return from_c(total);
}

void Runner::count_by_square(const Board& board, uint64_t piece, std::span<nq_u128> counts) {
  require_ok(run(board, [&] { return solver_->entry.count_by_square(&job_, piece, counts.data()); }));
}

}  // namespace nq
