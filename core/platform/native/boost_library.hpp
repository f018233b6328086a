// What the systems that have a loader share: Boost.DLL, and conversions of paths.
#pragma once

#include <boost/dll/shared_library.hpp>
#include <filesystem>

#include "platform/library.hpp"

namespace nq::platform {

/// Throws LoadError.
std::filesystem::path absolute_path(const std::string& utf8);

inline std::string utf8_of(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return {reinterpret_cast<const char*>(text.data()), text.size()};
}

struct BoostLibrary : Library {
  explicit BoostLibrary(const std::filesystem::path& original) { path = utf8_of(original); }

  Function* function(const char* name) const override { return code.has(name) ? &code.get<Function>(name) : nullptr; }

  boost::dll::shared_library code;
};

}  // namespace nq::platform
