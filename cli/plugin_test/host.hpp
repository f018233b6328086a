// A host that hands a solver the whole board. The library would split it, mirror it and so hide faults.
#pragma once

#include <nqueens/plugin.h>

#include <functional>
#include <stdexcept>

#include "plugin_test/boards.hpp"

namespace cli::plugin_test {

/// A broken promise. The message begins with the promise's name: "order: ...".
struct Fault : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Thrown once a solver that was told to stop has returned.
struct Stopped {};

/// Thrown when a solver says that the board is past its limits.
struct Declined : Fault {
  using Fault::Fault;
};

class Host {
 public:
  Host(const nq_solver& solver, const TestBoard& board, uint32_t simd);
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;
  ~Host();

  /// These may throw a Fault or Stopped. The solver is then told to stop, and the call below rethrows.
  std::function<void()> on_poll;  // on each emit too, before the solutions are read
  std::function<void(const Columns&)> on_solution;
  std::function<void(uint32_t kind, Square square)> on_step;

  /// Whether neither `rate` nor `cost` declines the board.
  bool accepts(uint32_t task) const;
  bool emitted_after_stop() const { return emitted_after_stop_; }

  void each();
  nq_u128 count();
  nq_status find(Columns& columns);
  uint64_t split();
  nq_u128 count_piece(uint64_t piece);
  void count_by_square(uint64_t piece, std::vector<nq_u128>& counts);

 private:
  struct Job : nq_job {
    Host* host;
  };

  static int32_t serve(const nq_job* job, const std::function<void(Host&)>& service);
  void offer_services();
  template <class Column>
  static int32_t emit(const nq_job* job, const Column* columns, size_t count);
  void write_attacks(Square queen, uint64_t* attacked) const;
  void require_ok(nq_status status) const;

  const nq_solver& solver_;
  const TestBoard board_;
  std::vector<uint64_t> allowed_;
  std::vector<nq_square> queens_;
  std::vector<nq_square> blocked_;
  void* memo_ = nullptr;
  Job job_{};
  std::exception_ptr stop_;
  bool emitted_after_stop_ = false;
};

}  // namespace cli::plugin_test
