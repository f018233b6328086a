// A truncated shared library can kill the system's loader, so each file is read and examined first.
#pragma once

#include <cstdint>
#include <cstring>
#include <filesystem>
#include <string>

#include "platform/library.hpp"

namespace nq::platform {

/// The bytes of a file that should be a shared library. Each function throws LoadError.
class Image {
 public:
  static constexpr const char* kNoLibrary = "it is not a shared object";
  static constexpr const char* kForeign = "it is not a shared object for this machine";

  /// Reads the file, and checks it.
  explicit Image(const std::filesystem::path& file);

  const std::string& bytes() const { return bytes_; }

 private:
  /// Each system defines this for its own file format.
  void check() const;

  void require(uint64_t offset, uint64_t length) const {
    if (offset > bytes_.size() || length > bytes_.size() - offset) throw LoadError("the file is truncated");
  }

  template <class Struct>
  Struct at(uint64_t offset) const {
    require(offset, sizeof(Struct));
    Struct value;
    std::memcpy(&value, bytes_.data() + offset, sizeof value);
    return value;
  }

  std::string bytes_;
};

}  // namespace nq::platform
