// The conformance checks. Each runs in a child process, and throws a Fault on the smallest wrong board.
#pragma once

#include "plugin_test/answers.hpp"

namespace cli::plugin_test {

struct Subject {
  const nq_solver& solver;
  uint32_t widest_simd;
};

/// One for each function that the solver has, with the widest instructions.
std::vector<SolverCall> offered_calls(const Subject& subject);

/// Tells the parent which board is being tried. The parent then waits some seconds before the child counts as hung.
void begin_board(const TestBoard& board);
void pass_board();
void leave_out_board();

/// The function's answers, with each instruction set up to the widest.
void check_answers(const Subject& subject, Function function);

/// Every function polls, and returns once it is told to stop.
void check_cancel(const Subject& subject);

/// Every function is still right when several threads are in it.
void check_threads(const Subject& subject);

}  // namespace cli::plugin_test
