// The program knows the library through its public C++ wrapper alone.
#pragma once

#include <nqueens/nqueens.hpp>

namespace cli {

using nqueens::Boards;
using nqueens::Context;
using nqueens::Options;
using nqueens::Problem;
using nqueens::Solver;

}  // namespace cli
