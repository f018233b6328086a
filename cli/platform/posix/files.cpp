#include "platform/files.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace cli::platform {

FileKind kind_of(const std::string& path) {
  struct stat facts {};
  if (stat(path.c_str(), &facts) != 0) return FileKind::kMissing;
  return S_ISDIR(facts.st_mode) ? FileKind::kFolder : FileKind::kFile;
}

// Without O_NONBLOCK, opening a named pipe would wait for its writer.
InputFile::InputFile(const std::string& path)
    : descriptor_(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)) {
  if (descriptor_ < 0) throw std::system_error(errno, std::generic_category());
}

InputFile::~InputFile() { close(descriptor_); }

uint64_t InputFile::size() const {
  struct stat facts {};
  return fstat(descriptor_, &facts) == 0 && S_ISREG(facts.st_mode) ? facts.st_size : 0;
}

std::optional<size_t> InputFile::read(std::span<char> block) {
  constexpr int kWaitMs = 20;
  pollfd input{descriptor_, POLLIN, 0};
  if (poll(&input, 1, kWaitMs) <= 0) return std::nullopt;
  const ssize_t length = ::read(descriptor_, block.data(), block.size());
  if (length >= 0) return length;
  if (errno == EINTR || errno == EAGAIN) return std::nullopt;
  throw std::system_error(errno, std::generic_category());
}

}  // namespace cli::platform
