// Compiled once for each instruction set: NQ_TARGET names it, and kWidth boards fill a vector.
#include "large/lanes-inl.hpp"
//
#include "large/placing-inl.hpp"
#include "large/weighing-inl.hpp"

constexpr Kernels kKernels{inherit,          place,   pick, find_open_squares, weigh_late<false>, weigh_early,
                           weigh_late<true>, promise, allot};
