#include "output.hpp"

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <string>

#include "errors.hpp"
#include "signals.hpp"

namespace cli {
namespace {

// After an interrupt the text is still closed properly, but only for a reader that keeps reading.
constexpr int kPatienceAfterInterruptMs = 50;

bool status_shown = false;

bool terminal_is_dumb() {
  const char* terminal = std::getenv("TERM");
  return terminal != nullptr && std::string_view(terminal) == "dumb";
}

bool output_ready(int timeout_ms) {
  pollfd output{STDOUT_FILENO, POLLOUT, 0};
  return poll(&output, 1, timeout_ms) > 0;
}

void to_standard_error(const std::string& text) { std::fwrite(text.data(), 1, text.size(), stderr); }

}  // namespace

void print(std::string_view text) {
  if (status_shown && output_is_terminal()) show_status("");
  while (!text.empty()) {
    size_t length = text.size();
    if (interrupted()) {
      if (!output_ready(kPatienceAfterInterruptMs)) throw Exit(kInterrupted, "interrupted");
      length = std::min<size_t>(length, PIPE_BUF);
    }
    const ssize_t written = ::write(STDOUT_FILENO, text.data(), length);
    if (written >= 0) {
      text.remove_prefix(written);
    } else if (errno == EPIPE) {
      throw Exit(kDone, "");
    } else if (errno == EAGAIN) {  // the parent left the pipe non-blocking
      output_ready(-1);
    } else if (errno != EINTR) {
      refuse_with_errno("cannot write the output");
    }
  }
}

void note(std::string_view message) { report(std::string("nqueens: ").append(message)); }

void report(std::string_view message) {
  show_status("");
  to_standard_error(std::string(message) + '\n');
}

void show_status(std::string_view text) {
  if (text.empty() && !status_shown) return;
  to_standard_error(std::string("\r").append(text).append("\x1b[K"));
  status_shown = !text.empty();
}

bool output_is_terminal() {
  static const bool terminal = isatty(STDOUT_FILENO) == 1;
  return terminal;
}

bool can_show_status() { return isatty(STDERR_FILENO) == 1 && !terminal_is_dumb(); }

bool colour_wanted() {
  const char* no_color = std::getenv("NO_COLOR");
  return output_is_terminal() && (no_color == nullptr || *no_color == '\0') && !terminal_is_dumb();
}

int32_t Printer::write(void* printer, const char* text, size_t length) {
  return static_cast<Printer*>(printer)->attempt([=] { print({text, length}); }) ? 0 : 1;
}

}  // namespace cli
