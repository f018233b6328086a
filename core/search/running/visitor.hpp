// Hands solutions to the caller's callback, one at a time.
#pragma once

#include "search/running/call.hpp"

namespace nq {

/// A slow callback must not delay a timeout by a whole batch, and a quick one should not wait for the clock after each
/// solution. So the polls are spaced out for as long as the clock stands still between them.
class Visitor {
 public:
  Visitor(Call& call, uint32_t n, nq_solution_fn visit, void* user) : call_(call), n_(n), visit_(visit), user_(user) {}

  /// False if the callback asked to stop.
  bool visit_all(Columns batch);

 private:
  void poll();

  Call& call_;
  const uint32_t n_;
  const nq_solution_fn visit_;
  void* const user_;
  uint32_t between_polls_ = 1, until_poll_ = 1;
  double polled_at_ = 0;
};

}  // namespace nq
