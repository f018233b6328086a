#include "platform/file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace nq::platform {
namespace {

constexpr int kPipeWaitMs = 10;

[[noreturn]] void throw_file_error(int cause = errno) { throw std::system_error(cause, std::generic_category()); }

// A host that has closed a standard stream may still print to its number, which must not be this file's.
int clear_of_standard_streams(int descriptor) {
  if (descriptor > STDERR_FILENO) return descriptor;
  const int moved = fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1), cause = errno;
  close(descriptor);
  if (moved < 0) throw_file_error(cause);
  return moved;
}

// On macOS fsync leaves the data in the drive's cache. Not every file system there can do more.
bool flush_to_disk(int descriptor) {
#if defined(F_FULLFSYNC)
  if (fcntl(descriptor, F_FULLFSYNC) == 0) return true;
  if (errno != ENOTSUP && errno != ENOTTY && errno != EINVAL) return false;
#endif
  return fsync(descriptor) == 0;
}

}  // namespace

bool File::exists(const std::string& path) { return access(path.c_str(), F_OK) == 0; }

File::File(const std::string& path, Mode mode) {
  const bool appends = mode == Mode::kAppend;
  struct stat facts {};
  if (appends && stat(path.c_str(), &facts) == 0 && !S_ISREG(facts.st_mode) && !S_ISDIR(facts.st_mode)) {
    throw NotRegular{};
  }
  const int opened =
      open(path.c_str(), O_CLOEXEC | (appends ? O_RDWR | O_CREAT | O_APPEND : O_RDONLY | O_NONBLOCK), 0666);
  if (opened < 0) throw_file_error();
  handle_ = clear_of_standard_streams(opened);
  if (!appends) return;
  // Some cluster file systems have no locks. There a second writer shows as repeated pieces.
  if (flock(handle_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    close(handle_);
    throw Locked{};
  }
  locking_process_ = getpid();
}

// A forked child shares the lock. Closing alone would leave the file locked while any child lives, and
// a child that unlocked would take the lock from its parent.
File::~File() {
  if (locking_process_ == getpid()) flock(handle_, LOCK_UN);
  close(handle_);
}

std::optional<size_t> File::read(std::span<char> block) {
  pollfd source{static_cast<int>(handle_), POLLIN, 0};
  if (poll(&source, 1, kPipeWaitMs) <= 0) return std::nullopt;
  const ssize_t length = ::read(handle_, block.data(), block.size());
  if (length >= 0) return length;
  if (errno != EINTR && errno != EAGAIN) throw_file_error();
  return std::nullopt;
}

void File::truncate(uint64_t size) {
  if (ftruncate(handle_, static_cast<off_t>(size)) != 0) throw_file_error();
}

size_t File::append(std::string_view text) {
  const ssize_t length = write(handle_, text.data(), text.size());
  if (length < 0 && errno != EINTR) throw_file_error();
  return length < 0 ? 0 : length;
}

void File::sync() {
  if (!flush_to_disk(handle_)) throw_file_error();
}

void File::sync_name(const std::string& path) {
  const std::string folder = path.substr(0, path.rfind('/') + 1) + '.';
  const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor < 0) return;
  flush_to_disk(descriptor);
  close(descriptor);
}

}  // namespace nq::platform
