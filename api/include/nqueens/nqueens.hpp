// A thin C++17 wrapper of all of nqueens.h, whose conventions hold here too.
//
//   nqueens::Context queens;
//   for (auto solution : queens.solutions(8)) use(solution);
//
// A call that ends without its answer throws nqueens::Error: for an error, and also for a cancel,
// a timeout or a solver that gave up. Only approx_count, best and nearest return what they have by then.
// To mix the wrapper with the C API, pass `handle()` to `call`.
#ifndef NQUEENS_NQUEENS_HPP
#define NQUEENS_NQUEENS_HPP

#include "cpp/boards.hpp"
#include "cpp/context.hpp"
#include "cpp/large.hpp"
#include "cpp/ledger.hpp"
#include "cpp/problem.hpp"
#include "cpp/puzzle.hpp"
#include "cpp/records.hpp"

#endif
