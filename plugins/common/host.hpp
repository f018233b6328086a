// The job, as the bundled solvers use it.
#pragma once

#include <nqueens/plugin.h>

#include <bit>
#include <cstdint>
#include <memory>

namespace nq {

__extension__ using Count = unsigned __int128;

inline Count from_c(nq_u128 value) { return Count{value.high} << 64 | value.low; }
inline nq_u128 to_c(Count value) { return {static_cast<uint64_t>(value), static_cast<uint64_t>(value >> 64)}; }

constexpr nq_solver solver_named(const char* name, const char* summary, uint32_t max_n) {
  nq_solver solver{};
  solver.size = sizeof solver;
  solver.abi = NQ_PLUGIN_ABI;
  solver.name = name;
  solver.summary = summary;
  solver.max_n = max_n;
  return solver;
}

/// Thrown to leave a search when the host says stop.
struct Stop {};

inline void poll(const nq_job* job) {
  if (job->poll(job) != 0) throw Stop{};
}

inline void emit(const nq_job* job, const uint32_t* columns, size_t count = 1) {
  if (job->emit(job, columns, count) != 0) throw Stop{};
}

inline void emit(const nq_job* job, const uint8_t* columns, size_t count = 1) {
  if (job->emit_bytes(job, columns, count) != 0) throw Stop{};
}

template <class Search>
nq_status until_stopped(Search search) {
  try {
    search();
    return NQ_OK;
  } catch (const Stop&) {
    return NQ_STOPPED;
  }
}

/// The base of whatever a solver keeps between jobs. Its `forget` is forget_memo.
struct Memo {
  virtual ~Memo() = default;
};

inline void forget_memo(void* memo) { delete static_cast<Memo*>(memo); }

/// Calls `run(job, argument)` on what this thread's last job left, or else on a new Kept(job). A job
/// that is cut short may leave tables half made, so only a whole one hands them on.
template <class Kept, class Argument>
Count run_kept(const nq_job* job, Argument argument) {
  std::unique_ptr<Memo> memo(static_cast<Memo*>(*job->memo));
  *job->memo = nullptr;
  if (!memo) memo = std::make_unique<Kept>(job);
  const Count total = static_cast<Kept&>(*memo).run(job, argument);
  *job->memo = memo.release();
  return total;
}

inline bool is_empty_board(const nq_job* job) {
  if (job->allowed == nullptr) return job->queen_count == 0 && job->blocked_count == 0;
  for (uint32_t row = 0; row < job->n; ++row) {
    if (job->allowed[row] != ~uint64_t{0} >> (64 - job->n)) return false;
  }
  return true;
}

/// How much choice a board of masks leaves.
struct Freedom {
  uint32_t rows = 0;     // with more than one open square
  uint32_t squares = 0;  // open in those rows

  explicit Freedom(const nq_job* job) {
    for (uint32_t row = 0; row < job->n; ++row) {
      const int open = std::popcount(job->allowed[row]);
      rows += open > 1 ? 1 : 0;
      squares += open > 1 ? open : 0;
    }
  }
};

}  // namespace nq
