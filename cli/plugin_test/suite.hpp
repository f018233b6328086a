// Every check on one solver of a file, each in a child process of its own.
#pragma once

#include <functional>
#include <string>

namespace cli::plugin_test {

struct CheckResult {
  std::string check;
  std::string unit;  ///< What it counts: "board" or "run".
  unsigned passed = 0, left_out = 0;
  std::string finding = {};  ///< Empty unless it failed.
  std::string board = {};    ///< The smallest on which it failed, as the program takes it; or empty.
};

/// Reports each check that applies to the solver, as it ends. Returns whether none failed.
bool test_solver(const std::string& path, const std::string& solver,
                 const std::function<void(const CheckResult&)>& report);

/// For the child, whose task is the name of a check.
void serve_check(const std::string& check, const std::string& path, const std::string& solver, uint32_t widest_simd);

}  // namespace cli::plugin_test
