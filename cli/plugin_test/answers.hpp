// Holds one function of a solver, on one board, against the brute force.
#pragma once

#include "plugin_test/host.hpp"

namespace cli::plugin_test {

enum class Function { kEach, kSteps, kCount, kPieces, kFind };

/// One function of a solver, with one instruction set.
struct SolverCall {
  const nq_solver& solver;
  Function function;
  uint32_t simd;

  /// The solver has this function.
  bool offered() const;

  /// The library may call the function with this board.
  bool applies_to(const TestBoard& board) const;

  /// Throws a Fault if the answer is wrong, and whatever `on_poll` throws.
  void judge(const TestBoard& board, const std::function<void()>& on_poll) const;

  /// Calls the function and ignores its answer, for boards that no brute force could finish.
  void exercise(Host& host) const;
};

}  // namespace cli::plugin_test
