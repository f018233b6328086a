// A file to read, or one that a single process appends to and that has to survive a power cut.
// Paths are UTF-8. Each function throws std::system_error.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace nq::platform {

class File {
 public:
  enum class Mode { kRead, kAppend };

  /// What opening a file to append can throw besides.
  struct NotRegular {};
  struct Locked {};

  static bool exists(const std::string& path);

  /// A file to append to is created if need be, and locked until this object ends. Its content does not change.
  File(const std::string& path, Mode mode);
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File();

  /// The bytes read, which are 0 at the end. Nothing if a pipe stayed silent for some milliseconds.
  std::optional<size_t> read(std::span<char> block);

  void truncate(uint64_t size);

  /// Returns how much of the text was written.
  size_t append(std::string_view text);

  /// Waits until what was appended is on the disk.
  void sync();

  /// Makes a new file's name durable, where the file system can.
  static void sync_name(const std::string& path);

 private:
  intptr_t handle_;
  [[maybe_unused]] int64_t locking_process_ = 0;  // for systems that can fork
};

}  // namespace nq::platform
