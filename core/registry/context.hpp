// The registry of solvers by name, with the log and the instruction set that go with it.
#pragma once

#include <filesystem>
#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "base/log.hpp"
#include "registry/solver.hpp"

namespace nq {

class Context {
 public:
  /// Loads the bundled plugins.
  Context();

  /// Loads a file or a folder. A bad file does not keep the others out, but it throws in the end.
  void load(const std::filesystem::path& path, Origin origin, bool replace);
  void unload(const std::string& name);

  SolverPtr solver(const std::string& name) const;
  std::vector<SolverPtr> solvers() const;

  Log& log() { return log_; }
  uint32_t simd() const { return simd_; }

 private:
  void add(const std::vector<SolverPtr>& solvers, bool replace);

  uint32_t simd_;
  Log log_;
  std::string bundled_failure_;  // told when a solver turns out to be missing
  mutable std::mutex mutex_;
  std::map<std::string, SolverPtr> solvers_;
};

}  // namespace nq
