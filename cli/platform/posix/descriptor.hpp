#pragma once

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <optional>
#include <span>
#include <system_error>

namespace cli::platform {

[[noreturn]] inline void throw_errno(const char* what = "") {
  throw std::system_error(errno, std::generic_category(), what);
}

struct Descriptor {
  int number;

  explicit Descriptor(int number = -1) : number(number) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    if (number >= 0) close(number);
  }

  /// As InputFile::read.
  std::optional<size_t> read_briefly(std::span<char> block) const {
    constexpr int kWaitMs = 20;
    pollfd input{number, POLLIN, 0};
    if (poll(&input, 1, kWaitMs) <= 0) return std::nullopt;
    const ssize_t length = read(number, block.data(), block.size());
    if (length >= 0) return length;
    if (errno == EINTR || errno == EAGAIN) return std::nullopt;
    throw_errno();
  }
};

}  // namespace cli::platform
