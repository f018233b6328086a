#include "platform/streams.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/time.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <optional>
#include <system_error>

#include "platform/process.hpp"
#include "support/stopping.hpp"
#include "support/stopwatch.hpp"

namespace cli::platform {
namespace {

constexpr int kTickMs = 25;

bool writes_are_watched = false;

// While one lives, SIGALRM wakes a blocked write at each tick. O_NONBLOCK is no way out: the flag
// would be shared with the shell, and with every other writer of the pipe.
class Ticker {
 public:
  Ticker() {
    struct sigaction wake {};  // without SA_RESTART
    wake.sa_handler = [](int) {};
    sigaction(SIGALRM, &wake, nullptr);
    sigemptyset(&wake.sa_mask);
    sigaddset(&wake.sa_mask, SIGALRM);
    pthread_sigmask(SIG_UNBLOCK, &wake.sa_mask, nullptr);
    tick_every(kTickMs);
  }
  Ticker(const Ticker&) = delete;
  Ticker& operator=(const Ticker&) = delete;
  ~Ticker() { tick_every(0); }

 private:
  static void tick_every(int milliseconds) {
    const timeval period{0, milliseconds * 1000};
    const itimerval timer{period, period};
    setitimer(ITIMER_REAL, &timer, nullptr);
  }
};

// Returns 0, ECANCELED if it stopped waiting for the reader, or the errno of a failure.
int write_whole(int descriptor, std::string_view text) {
  std::optional<Ticker> ticker;
  Stopwatch silence;
  while (!text.empty()) {
    const bool was_due = is_due();
    if (!ticker && (writes_are_watched || was_due)) ticker.emplace();
    const ssize_t written = write(descriptor, text.data(), text.size());
    if (written >= 0) {
      text.remove_prefix(written);
    } else if (errno == EAGAIN) {  // the parent left the pipe non-blocking
      pollfd output{descriptor, POLLOUT, 0};
      poll(&output, 1, kTickMs);
    } else if (errno != EINTR) {
      return errno;
    }
    if (written > 0 || !was_due) silence = {};
    if (!text.empty() && should_abandon_write(silence.seconds())) return ECANCELED;
  }
  return 0;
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

void watch_writes() { writes_are_watched = true; }

Delivery write_output(std::string_view text) {
  switch (const int failure = write_whole(STDOUT_FILENO, text)) {
    case 0: return Delivery::kWhole;
    case EPIPE: return Delivery::kReaderLeft;
    case ECANCELED: return Delivery::kAbandoned;
    default: throw std::system_error(failure, std::generic_category());
  }
}

void write_error(std::string_view text) { write_whole(STDERR_FILENO, text); }

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) == 1; }

bool takes_escapes(Stream stream) { return is_terminal(stream) && environment_variable("TERM") != "dumb"; }

size_t terminal_width() {
  winsize window{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0 ? window.ws_col : 0;
}

}  // namespace cli::platform
