// One solver, of a plugin or of the host. Whoever holds it keeps the plugin's code in memory.
#pragma once

#include <nqueens/plugin.h>

#include <memory>
#include <string>
#include <vector>

namespace nq {

struct Solver {
  std::string name, summary, path;  // the path is empty unless it came from a file
  nq_solver entry{};                // with the fields that an older plugin lacks set to zero
  std::shared_ptr<const void> library;

  uint32_t abilities() const {
    uint32_t can = 0;
    if (entry.each != nullptr) can |= NQ_CAN_LIST | NQ_CAN_COUNT | NQ_CAN_FIND;
    if (entry.each != nullptr && entry.traces != 0) can |= NQ_CAN_TRACE;
    if (entry.count != nullptr || entry.count_piece != nullptr) can |= NQ_CAN_COUNT;
    if (entry.find != nullptr) can |= NQ_CAN_FIND;
    return can;
  }
};

using SolverPtr = std::shared_ptr<const Solver>;

/// A copy of a description that has been found well formed.
Solver read_solver(const nq_solver& offered);

}  // namespace nq
