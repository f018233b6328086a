#include "registry/loader.hpp"

#include <algorithm>

#include "base/failure.hpp"

namespace nq {
namespace {

constexpr uint32_t kMostSolvers = 1024;  // stops an entry point that never returns NULL

std::vector<SolverPtr> solvers_of(const std::shared_ptr<const platform::Library>& library) {
  const auto entry_point = reinterpret_cast<decltype(&nq_plugin_v1)>(library->function("nq_plugin_v1"));
  if (entry_point == nullptr) {
    throw Failure(NQ_ERROR_PLUGIN, "it does not export nq_plugin_v1: not a plugin, or one for another ABI version");
  }
  std::vector<SolverPtr> solvers;
  for (uint32_t index = 0; index < kMostSolvers; ++index) {
    const nq_solver* offered = nullptr;
    try {
      offered = entry_point(index);
    } catch (...) {
      throw Failure(NQ_ERROR_PLUGIN, "nq_plugin_v1 threw an exception");
    }
    if (offered == nullptr) break;
    Solver solver = read_solver(*offered);
    if (std::any_of(solvers.begin(), solvers.end(),
                    [&](const SolverPtr& other) { return other->name == solver.name; })) {
      throw Failure(NQ_ERROR_PLUGIN, "it repeats the name \"{}\"", solver.name);
    }
    solver.path = library->path;
    solver.library = library;
    solvers.push_back(std::make_shared<const Solver>(std::move(solver)));
  }
  if (solvers.empty()) throw Failure(NQ_ERROR_PLUGIN, "it offers no solver");
  return solvers;
}

}  // namespace

std::vector<std::string> plugin_files(const std::string& path) {
  try {
    std::vector<std::string> files = platform::libraries_in(path).value_or(std::vector{path});
    std::sort(files.begin(), files.end());
    return files;
  } catch (const platform::LoadError& error) {
    throw Failure(NQ_ERROR_PLUGIN, "cannot read {}: {}", path, error.what());
  }
}

std::vector<SolverPtr> load_plugin(const std::string& file, Loading loading) {
  try {
    return solvers_of(platform::load_library(file, loading));
  } catch (const std::runtime_error& error) {
    throw Failure(NQ_ERROR_PLUGIN, "cannot load plugin {}: {}", file, error.what());
  }
}

std::string bundled_plugin_folder() {
  try {
    return platform::folder_beside_library("nqueens");
  } catch (const platform::LoadError& error) {
    throw Failure(NQ_ERROR_PLUGIN, "{}", error.what());
  }
}

}  // namespace nq
