#include "plugin_test/host.hpp"

#include <fmt/format.h>

namespace cli::plugin_test {
namespace {

constexpr uint64_t kDefaultMemory = uint64_t{256} << 20;

}  // namespace

Host::Host(const nq_solver& solver, const TestBoard& board, uint32_t simd)
    : solver_(solver), board_(board.without_restrictions()) {
  if (board.n <= NQ_MASK_N) {
    allowed_.resize(board.n);
    for (uint32_t row = 0; row < board.n; ++row) {
      for (uint32_t column = 0; column < board.n; ++column) {
        if (board.allows({row, column})) allowed_[row] |= uint64_t{1} << column;
      }
    }
    job_.allowed = allowed_.data();
  } else {
    for (const auto& [row, column] : board.queens) queens_.push_back({row, column});
    for (const auto& [row, column] : board.blocked) blocked_.push_back({row, column});
  }
  job_.host = this;
  job_.size = sizeof(nq_job);
  job_.n = board.n;
  job_.queens = queens_.data();
  job_.queen_count = queens_.size();
  job_.blocked = blocked_.data();
  job_.blocked_count = blocked_.size();
  job_.memory = kDefaultMemory;
  job_.simd = simd;
  job_.memo = &memo_;
  job_.rules = board_.rules;
  job_.regions = board_.regions.empty() ? nullptr : board_.regions.data();
  offer_services();
}

Host::~Host() {
  if (memo_ != nullptr && solver_.forget != nullptr) solver_.forget(memo_);
}

// A trace runs `each`, so it costs what a listing does.
bool Host::accepts(uint32_t task) const {
  if (solver_.rate != nullptr && solver_.rate(&job_, task) < 0) return false;
  return solver_.cost == nullptr || solver_.cost(&job_, task == NQ_CAN_TRACE ? uint32_t{NQ_CAN_LIST} : task) >= 0;
}

// No exception may pass through the solver, which can be C.
int32_t Host::serve(const nq_job* job, const std::function<void(Host&)>& service) {
  Host& host = *static_cast<const Job*>(job)->host;
  try {
    if (!host.stop_) service(host);
  } catch (...) {
    host.stop_ = std::current_exception();
  }
  return host.stop_ ? 1 : 0;
}

template <class Column>
int32_t Host::emit(const nq_job* job, const Column* columns, size_t count) {
  Host& self = *static_cast<const Job*>(job)->host;
  if (self.stop_ && count > 0) self.emitted_after_stop_ = true;
  return serve(job, [=](Host& host) {
    if (count == 0) return;
    if (!host.on_solution || columns == nullptr) throw Fault("error: it called emit outside each, or with NULL");
    if (sizeof(Column) == 1 && job->n > NQ_MASK_N) throw Fault("error: it called emit_bytes past n = 64");
    if (host.on_poll) host.on_poll();
    for (size_t i = 0; i < count; ++i) host.on_solution(Columns(columns + i * job->n, columns + (i + 1) * job->n));
  });
}

void Host::offer_services() {
  job_.poll = [](const nq_job* job) {
    return serve(job, [](Host& host) {
      if (host.on_poll) host.on_poll();
    });
  };
  job_.emit = emit<uint32_t>;
  job_.emit_bytes = emit<uint8_t>;
  job_.attacks = [](const nq_job* job, uint32_t row, uint32_t column, uint64_t* attacked) {
    if (job->n <= NQ_MASK_N && row < job->n && column < job->n) {
      return static_cast<const Job*>(job)->host->write_attacks({row, column}, attacked);
    }
    job->fail(job, NQ_ERROR_PLUGIN, "it called attacks for a square off the board, or past n = 64");
  };
  job_.progress = [](const nq_job*, double) {};
  job_.log = [](const nq_job*, uint32_t, const char*) {};
  job_.fail = [](const nq_job* job, nq_status status, const char* message) {
    serve(job, [=](Host&) {
      const std::string text = std::string("error: ") + (message != nullptr ? message : "it called fail");
      if (status == NQ_ERROR_LIMIT || status == NQ_ERROR_MEMORY) throw Declined(text);
      throw Fault(text);
    });
    return status;
  };
}

void Host::write_attacks(Square queen, uint64_t* attacked) const {
  for (uint32_t row = 0; row < board_.n; ++row) {
    attacked[row] = 0;
    for (uint32_t column = 0; column < board_.n; ++column) {
      if (board_.attack_each_other(queen, {row, column})) attacked[row] |= uint64_t{1} << column;
    }
  }
}

void Host::require_ok(nq_status status) const {
  if (stop_) std::rethrow_exception(stop_);
  if (status != NQ_OK) throw Fault(fmt::format("error: it returned status {}, not NQ_OK", status));
}

void Host::each() {
  if (on_step) {
    job_.step = [](const nq_job* job, uint32_t kind, uint32_t row, uint32_t column, uint32_t) {
      serve(job, [=](Host& host) { host.on_step(kind, {row, column}); });
    };
  }
  require_ok(solver_.each(&job_));
}

nq_u128 Host::count() {
  nq_u128 total{};
  require_ok(solver_.count(&job_, &total));
  return total;
}

nq_status Host::find(Columns& columns) {
  columns.assign(job_.n, 0);
  const nq_status status = solver_.find(&job_, columns.data());
  require_ok(status == NQ_NONE || status == NQ_GAVE_UP ? nq_status{NQ_OK} : status);
  return status;
}

uint64_t Host::split() {
  uint64_t pieces = 0;
  require_ok(solver_.split(&job_, &pieces));
  if (pieces > NQ_MAX_PIECES) throw Fault("pieces: split made more than NQ_MAX_PIECES");
  return pieces;
}

nq_u128 Host::count_piece(uint64_t piece) {
  nq_u128 total{};
  require_ok(solver_.count_piece(&job_, piece, &total));
  return total;
}

void Host::count_by_square(uint64_t piece, std::vector<nq_u128>& counts) {
  require_ok(solver_.count_by_square(&job_, piece, counts.data()));
}

}  // namespace cli::plugin_test
