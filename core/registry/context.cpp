#include "registry/context.hpp"

#include <algorithm>
#include <numeric>

#include "base/failure.hpp"
#include "base/machine.hpp"
#include "base/printable.hpp"

namespace nq {
namespace {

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
  for (const auto* plugin = nqueens_built_in_plugins; *plugin != nullptr; ++plugin) {
    for (uint32_t index = 0; const nq_solver* const solver = (*plugin)(index); ++index) add_solver(*solver, false);
  }
  if (!solvers_.empty()) return;
  try {
    load(bundled_plugin_folder(), Loading::kInPlace, false);
  } catch (const Failure& failure) {
    if (solvers_.empty()) throw;
    bundled_failure_ = formatted("; {}", failure.what());
  }
}

void Context::load(const std::string& path, Loading loading, bool replace) {
  std::string failures;
  for (const std::string& file : plugin_files(path)) {
    try {
      add(load_plugin(file, loading), replace, formatted("cannot load plugin {}", file));
      log_.write(NQ_LOG_INFO, formatted("loaded {}", printable(file)));
    } catch (const Failure& failure) {
      log_.write(NQ_LOG_ERROR, printable(failure.what()));
      failures += formatted("{}{}", failures.empty() ? "" : "; ", failure.what());
    }
  }
  if (!failures.empty()) throw Failure(NQ_ERROR_PLUGIN, "{}", failures);
}

void Context::add_solver(const nq_solver& offered, bool replace) {
  const std::string refusal = "cannot add the solver";
  SolverPtr solver;
  try {
    solver = std::make_shared<const Solver>(read_solver(offered));
  } catch (const Failure& failure) {
    throw Failure(NQ_ERROR_PLUGIN, "{}: {}", refusal, failure.what());
  }
  const std::string message = formatted("added {}", solver->name);
  add({solver}, replace, refusal);
  log_.write(NQ_LOG_INFO, message);
}

void Context::add(const std::vector<SolverPtr>& solvers, bool replace, const std::string& refusal) {
  std::map<std::string, SolverPtr> changed;  // outlives the lock: a replaced plugin unloads outside it
  const std::lock_guard lock(mutex_);
  changed = solvers_;
  for (const SolverPtr& solver : solvers) {
    SolverPtr& slot = changed[solver->name];
    if (slot && !replace) {
      throw Failure(NQ_ERROR_PLUGIN, "{}: a solver named \"{}\" is already loaded{}{}", refusal, solver->name,
                    slot->path.empty() ? "" : ", from ", slot->path);
    }
    slot = solver;
  }
  solvers_.swap(changed);
}

void Context::unload(const std::string& name) {
  const std::string message = formatted("unloaded {}", name);
  std::unique_lock lock(mutex_);
  const auto leaving = solvers_.extract(name);  // outlives the lock, as in add
  if (!leaving) refuse_unknown(name);
  lock.unlock();
  log_.write(NQ_LOG_INFO, message);
}

SolverPtr Context::solver(const std::string& name) const {
  const std::lock_guard lock(mutex_);
  const auto found = solvers_.find(name);
  if (found == solvers_.end()) refuse_unknown(name);
  return found->second;
}

// With the lock held.
void Context::refuse_unknown(const std::string& name) const {
  std::string hint;
  size_t nearest = 3;
  for (const auto& known : solvers_) {
    const size_t distance = edit_distance(name, known.first);
    if (distance >= nearest) continue;
    nearest = distance;
    hint = formatted("; did you mean \"{}\"?", known.first);
  }
  throw Failure(NQ_ERROR_SOLVER, "no solver named \"{}\"{}{}", name, hint, bundled_failure_);
}

std::vector<SolverPtr> Context::solvers() const {
  const std::lock_guard lock(mutex_);
  std::vector<SolverPtr> all;
  all.reserve(solvers_.size());
  for (const auto& entry : solvers_) all.push_back(entry.second);
  return all;
}

}  // namespace nq
