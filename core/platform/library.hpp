// Finding and loading shared libraries. Paths are UTF-8.
#pragma once

#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace nq::platform {

/// Says why, without naming the file.
struct LoadError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

class Library {
 public:
  virtual ~Library() = default;

  /// The function of this name, or null.
  using Function = void();
  virtual Function* function(const char* name) const = 0;

  std::string path;  // of the original file, and absolute
};

/// A copy lets the file be overwritten while its code runs, and then be loaded anew.
enum class Loading { kInPlace, kCopy };

std::shared_ptr<const Library> load_library(const std::string& path, Loading loading);

/// The paths of a folder's shared libraries, in any order. Nothing if `path` is no folder.
std::optional<std::vector<std::string>> libraries_in(const std::string& path);

/// The folder of this name beside the file that holds this code.
std::string folder_beside_library(const std::string& name);

}  // namespace nq::platform
