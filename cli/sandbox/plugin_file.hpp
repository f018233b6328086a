// What a plugin file holds, found out without running any of it in this process.
#pragma once

#include <nqueens/plugin.h>

#include "sandbox/sandbox.hpp"
#include "support/library.hpp"

namespace cli::sandbox {

struct PluginFile {
  struct Entry {
    std::string name;
    bool counts;  ///< Otherwise the solver can only find one solution.
  };

  std::string path;
  std::vector<Entry> solvers;  ///< In the file's order.
  std::string failure;         ///< Empty if it loaded.
  bool is_plugins_fault;       ///< The file crashed or hung, where a bad file is refused.
};

PluginFile inspect(const std::string& path);

/// The plugin files of a folder, by name. Any other path stands for itself.
std::vector<std::string> plugin_files_at(const std::string& path);

/// "NAME@PATH", which tells apart solvers of one name.
std::string name_with_path(const std::string& name, const std::string& path);

// For the child.

/// Leaves the context with this file's solvers alone, so that their names clash with none.
void load_alone(Context& context, const std::string& path);

constexpr const char* kInspectTask = "inspect";
void serve_inspection(Context& context, const std::string& path);

/// The file's solvers as it offers them, without the library in between.
std::vector<nq_solver> solvers_in(const std::string& path);

}  // namespace cli::sandbox
