#include "platform/native/boost_library.hpp"

#include <boost/dll/runtime_symbol_info.hpp>

namespace nq::platform {
namespace {

std::filesystem::path locate_library() noexcept {
  try {
    return std::filesystem::canonical(boost::dll::this_line_location());
  } catch (const std::exception&) {
    return {};
  }
}

// Found while the library loads: the loader's path may be relative, and the host may change directory.
const std::filesystem::path kLibraryFile = locate_library();

}  // namespace

std::filesystem::path absolute_path(const std::string& utf8) {
  try {
    return std::filesystem::absolute(std::u8string_view(reinterpret_cast<const char8_t*>(utf8.data()), utf8.size()));
  } catch (const std::system_error& error) {
    throw LoadError(error.code().message());
  }
}

std::string folder_beside_library(const std::string& name) {
  if (kLibraryFile.empty()) throw LoadError("cannot tell where the library was loaded from");
  return utf8_of(kLibraryFile.parent_path() / name);
}

}  // namespace nq::platform
