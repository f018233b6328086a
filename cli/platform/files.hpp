// Paths are UTF-8. Failures are std::system_error, with the codes of errno on every system.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace cli::platform {

enum class FileKind { kMissing, kFolder, kFile };
FileKind kind_of(const std::string& path);

/// The files that an operand stands for. Where the shell leaves * and ? to the program, they are
/// matched here, in order. An operand that matches nothing stands for itself.
std::vector<std::string> files_matching(const std::string& operand);

/// The paths of a folder's *.so, or *.dll, in any order.
std::vector<std::string> plugins_in(const std::string& folder);

/// Loads a shared library for good, and returns the address of one of its functions, or null.
void* function_in(const std::string& library, const char* name);

/// A file, a pipe or a device; "-" is standard input.
class InputFile {
 public:
  explicit InputFile(const std::string& path);
  ~InputFile();

  /// 0 where it is not known beforehand.
  uint64_t size() const;

  /// The number of bytes read, which is 0 at the end. Nothing if none came within some milliseconds.
  std::optional<size_t> read(std::span<char> block);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace cli::platform
