// Paths are UTF-8.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

namespace cli::platform {

enum class FileKind { kMissing, kFolder, kFile };
FileKind kind_of(const std::string& path);

/// A file, a pipe or a device; "-" is standard input. Failures are std::system_error.
class InputFile {
 public:
  explicit InputFile(const std::string& path);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile();

  /// 0 where it is not known beforehand.
  uint64_t size() const;

  /// The number of bytes read, which is 0 at the end. Nothing if none came within some milliseconds.
  std::optional<size_t> read(std::span<char> block);

 private:
  int descriptor_;
};

}  // namespace cli::platform
