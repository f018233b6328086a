// Paths are UTF-8. Failures are std::system_error, with the codes of errno on every system.
#pragma once

#include <nqueens/plugin.h>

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

/// Whether files that end so are plugins here: ".so", or on Windows ".dll" in any case.
bool is_plugin_extension(std::string_view extension);

/// The paths of a folder's plugin files, by name.
std::vector<std::string> plugins_in(const std::string& folder);

/// Loads a plugin file for good, and returns its entry point, or null.
using PluginEntry = decltype(nq_plugin_v1);
PluginEntry* plugin_entry_in(const std::string& library);

/// The path of this program.
std::string own_executable();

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
