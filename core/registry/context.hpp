// The registry of solvers by name, with the log and the instruction set that go with it.
#pragma once

#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "base/log.hpp"
#include "registry/loader.hpp"

namespace nq {

class Context {
 public:
  /// Starts with the bundled solvers.
  Context();

  /// Loads a file or a folder. A bad file does not keep the others out, but it throws in the end.
  void load(const std::string& path, Loading loading, bool replace);
  void add_solver(const nq_solver& offered, bool replace);
  void unload(const std::string& name);

  SolverPtr solver(const std::string& name) const;
  std::vector<SolverPtr> solvers() const;

  Log& log() { return log_; }
  uint32_t simd() const { return simd_; }

 private:
  void add(const std::vector<SolverPtr>& solvers, bool replace, const std::string& refusal);
  [[noreturn]] void refuse_unknown(const std::string& name) const;

  uint32_t simd_;
  Log log_;
  std::string bundled_failure_;  // told when a solver turns out to be missing
  mutable std::mutex mutex_;
  std::map<std::string, SolverPtr> solvers_;
};

}  // namespace nq
