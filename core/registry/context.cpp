#include "registry/context.hpp"

#include <dirent.h>

#include <algorithm>
#include <cerrno>
#include <numeric>

#include "base/failure.hpp"
#include "base/machine.hpp"

namespace nq {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> plugin_files(const fs::path& path) {
  std::error_code error;
  if (!fs::is_directory(path, error)) return {path};
  // Not fs::directory_iterator, which ends the process when an allocation fails.
  const std::unique_ptr<DIR, int (*)(DIR*)> folder(opendir(path.c_str()), closedir);
  if (!folder) {
    const std::string cause = std::generic_category().message(errno);
    throw Failure(NQ_ERROR_PLUGIN, "cannot read ", path.string(), ": ", cause);
  }
  std::vector<fs::path> files;
  while (const dirent* const entry = readdir(folder.get())) {
    const fs::path name = entry->d_name;
    if (name.extension() == ".so") files.push_back(path.string() + (path.has_filename() ? "/" : "") + name.string());
  }
  std::sort(files.begin(), files.end());
  return files;
}

size_t edit_distance(const std::string& a, const std::string& b) {
  std::vector<size_t> distance(b.size() + 1);
  std::iota(distance.begin(), distance.end(), 0);
  for (const char letter : a) {
    size_t diagonal = distance[0]++;
    for (size_t j = 1; j <= b.size(); ++j) {
      const size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = distance[j];
      distance[j] = std::min({replaced, distance[j] + 1, distance[j - 1] + 1});
    }
  }
  return distance.back();
}

}  // namespace

Context::Context() : simd_(usable_simd()) {
  try {
    load(bundled_plugin_folder(), Origin::kBundled, false);
  } catch (const Failure& failure) {
    if (solvers_.empty()) throw;
    bundled_failure_ = cat("; ", failure.what());
  }
}

void Context::load(const fs::path& path, Origin origin, bool replace) {
  std::string failures;
  for (const fs::path& file : plugin_files(path)) {
    try {
      add(load_plugin(file, origin), replace);
      log_.write(NQ_LOG_INFO, cat("loaded ", file.string()));
    } catch (const Failure& failure) {
      log_.write(NQ_LOG_ERROR, failure.what());
      failures += cat(failures.empty() ? "" : "; ", failure.what());
    }
  }
  if (!failures.empty()) throw Failure(NQ_ERROR_PLUGIN, failures);
}

void Context::add(const std::vector<SolverPtr>& solvers, bool replace) {
  std::map<std::string, SolverPtr> changed;  // outlives the lock: a replaced plugin unloads outside it
  const std::lock_guard lock(mutex_);
  changed = solvers_;
  for (const SolverPtr& solver : solvers) {
    SolverPtr& slot = changed[solver->name];
    if (slot && !replace) {
      throw Failure(NQ_ERROR_PLUGIN, "cannot load plugin ", solver->path, ": a solver named \"", solver->name,
                    "\" is already loaded, from ", slot->path);
    }
    slot = solver;
  }
  solvers_.swap(changed);
}

void Context::unload(const std::string& name) {
  const SolverPtr leaving = solver(name);
  const std::string message = cat("unloaded ", name);
  std::unique_lock lock(mutex_);
  solvers_.erase(name);
  lock.unlock();
  log_.write(NQ_LOG_INFO, message);
}

SolverPtr Context::solver(const std::string& name) const {
  const std::lock_guard lock(mutex_);
  if (const auto found = solvers_.find(name); found != solvers_.end()) return found->second;
  std::string hint;
  size_t nearest = 3;
  for (const auto& known : solvers_) {
    const size_t distance = edit_distance(name, known.first);
    if (distance >= nearest) continue;
    nearest = distance;
    hint = cat("; did you mean \"", known.first, "\"?");
  }
  throw Failure(NQ_ERROR_SOLVER, "no solver named \"", name, '"', hint, " (see: nqueens solvers)", bundled_failure_);
}

std::vector<SolverPtr> Context::solvers() const {
  const std::lock_guard lock(mutex_);
  std::vector<SolverPtr> all;
  all.reserve(solvers_.size());
  for (const auto& entry : solvers_) all.push_back(entry.second);
  return all;
}

}  // namespace nq
