// From plugin files to their solvers.
#pragma once

#include "platform/library.hpp"
#include "registry/solver.hpp"

/// The entry points of the plugins that are built into the library, and then null. The build writes this list.
extern "C" decltype(&nq_plugin_v1) const nqueens_built_in_plugins[];

namespace nq {

using platform::Loading;

/// The plugin files of a folder in order, or else `path` itself.
std::vector<std::string> plugin_files(const std::string& path);

/// Loads a plugin file, and returns its solvers once all have been found well formed.
std::vector<SolverPtr> load_plugin(const std::string& file, Loading loading);

/// The folder of the bundled plugins, unless they are built in.
std::string bundled_plugin_folder();

}  // namespace nq
