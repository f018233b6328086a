// One context's log. spdlog stays inside log.cpp, unregistered, so a host may use its own.
#pragma once

#include <nqueens/solvers.h>

#include <memory>
#include <mutex>
#include <string>

namespace spdlog {
class logger;
}

namespace nq {

class Log {
 public:
  void direct_to(uint32_t level, nq_log_fn sink, void* user);
  bool wants(uint32_t level) const;

  /// Calls the sink on this thread, with no lock held, so the sink may call the library.
  void write(uint32_t level, const std::string& message) const;

 private:
  std::shared_ptr<spdlog::logger> logger() const;

  mutable std::mutex mutex_;
  std::shared_ptr<spdlog::logger> logger_;
};

}  // namespace nq
