#include "platform/process.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>

namespace cli::platform {
namespace {

#ifdef __APPLE__
constexpr double kResidentUnitsInMegabyte = 1 << 20;
#else
constexpr double kResidentUnitsInMegabyte = 1 << 10;
#endif

void (*interrupt_handler)() = nullptr;

}  // namespace

std::vector<std::string> command_line(int argc, char** argv) { return {argv + std::min(argc, 1), argv + argc}; }

std::string environment_variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

char path_list_separator() { return ':'; }

double user_cpu_seconds() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<double>(usage.ru_utime.tv_sec) + 1e-6 * static_cast<double>(usage.ru_utime.tv_usec);
}

// getrusage is the fallback, because on Linux its peak includes that of the process which started this one.
double peak_megabytes() {
  unsigned long kilobytes = 0;
  if (std::FILE* status = std::fopen("/proc/self/status", "r")) {
    for (char line[256]; kilobytes == 0 && std::fgets(line, sizeof line, status) != nullptr;) {
      std::sscanf(line, "VmHWM: %lu", &kilobytes);
    }
    std::fclose(status);
  }
  if (kilobytes > 0) return static_cast<double>(kilobytes) / 1024;
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<double>(usage.ru_maxrss) / kResidentUnitsInMegabyte;
}

void leave_at_once(int status) { _exit(status); }

void catch_interrupts(void (*handler)()) {
  interrupt_handler = handler;
  struct sigaction action {};  // without SA_RESTART, so that a wait for a pipe ends too
  action.sa_handler = [](int) { interrupt_handler(); };
  for (const int signal : {SIGINT, SIGTERM}) {
    struct sigaction inherited {};
    sigaction(signal, nullptr, &inherited);
    if (inherited.sa_handler != SIG_IGN) sigaction(signal, &action, nullptr);
  }
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

}  // namespace cli::platform
