#include "platform/streams.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <system_error>

#include "platform/process.hpp"
#include "support/stopping.hpp"

namespace cli::platform {
namespace {

constexpr int kPatienceAfterInterruptMs = 50;

bool output_ready(int timeout_ms) {
  pollfd output{STDOUT_FILENO, POLLOUT, 0};
  return poll(&output, 1, timeout_ms) > 0;
}

}  // namespace

// open takes the lowest free number. Opened the wrong way round, the stream fails as a closed one does.
void prepare_streams() {
  for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(descriptor, F_GETFD) >= 0) continue;
    if (open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY) < 0) {
      throw std::system_error(errno, std::generic_category(), "a standard stream is closed, and so is /dev/null");
    }
  }
}

Delivery write_output(std::string_view text) {
  while (!text.empty()) {
    size_t length = text.size();
    if (interrupted()) {
      if (!output_ready(kPatienceAfterInterruptMs)) return Delivery::kInterrupted;
      length = std::min<size_t>(length, PIPE_BUF);
    }
    const ssize_t written = write(STDOUT_FILENO, text.data(), length);
    if (written >= 0) {
      text.remove_prefix(written);
    } else if (errno == EPIPE) {
      return Delivery::kReaderLeft;
    } else if (errno == EAGAIN) {  // the parent left the pipe non-blocking
      output_ready(-1);
    } else if (errno != EINTR) {
      throw std::system_error(errno, std::generic_category());
    }
  }
  return Delivery::kWhole;
}

void write_error(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) == 1; }

bool takes_escapes(Stream stream) { return is_terminal(stream) && environment_variable("TERM") != "dumb"; }

size_t terminal_width() {
  winsize window{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0 ? window.ws_col : 0;
}

}  // namespace cli::platform
