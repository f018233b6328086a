// One solver of a loaded plugin. Whoever holds it keeps the plugin's code in memory.
#pragma once

#include <nqueens/plugin.h>

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace nq {

struct Solver {
  std::string name, summary, path;
  nq_solver entry{};  // with the fields that an older plugin lacks set to zero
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

enum class Origin { kBundled, kUser };

/// Loads a plugin file, and returns its solvers once all have been found well formed.
std::vector<SolverPtr> load_plugin(const std::filesystem::path& file, Origin origin);

/// The folder of the bundled plugins.
std::filesystem::path bundled_plugin_folder();

}  // namespace nq
