// What is the same on every system, thanks to std::filesystem and Boost.DLL.
#include "platform/files.hpp"

#include <algorithm>
#include <boost/dll/runtime_symbol_info.hpp>
#include <boost/dll/shared_library.hpp>
#include <filesystem>

#include "support/text.hpp"

namespace cli::platform {
namespace {

namespace fs = std::filesystem;

fs::path path_of(const std::string& utf8) { return std::u8string(utf8.begin(), utf8.end()); }

std::string utf8_of(const fs::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

}  // namespace

FileKind kind_of(const std::string& path) {
  std::error_code ignored;
  const fs::file_status status = fs::status(path_of(path), ignored);
  return fs::is_directory(status) ? FileKind::kFolder : fs::exists(status) ? FileKind::kFile : FileKind::kMissing;
}

std::vector<std::string> plugins_in(const std::string& folder) {
  std::error_code failure;
  const fs::directory_iterator entries(path_of(folder), failure);
  if (failure) throw std::system_error(failure, "cannot read " + display_name(folder));
  const std::string prefix = path_of(folder).has_filename() ? folder + '/' : folder;
  std::vector<std::string> paths;
  for (const fs::directory_entry& entry : entries) {
    const fs::path name = entry.path().filename();
    if (is_plugin_extension(utf8_of(name.extension()))) paths.push_back(prefix + utf8_of(name));
  }
  std::sort(paths.begin(), paths.end());
  return paths;
}

// With a full path, no system folder is searched for the library, and Windows looks beside it for what it needs.
PluginEntry* plugin_entry_in(const std::string& library) {
  namespace mode = boost::dll::load_mode;
  static auto& loaded = *new std::vector<boost::dll::shared_library>;  // never freed, so never unloaded
  std::error_code failure;
  const boost::dll::shared_library& code =
      loaded.emplace_back(fs::absolute(path_of(library)).make_preferred(), failure,
                          mode::rtld_now | mode::rtld_local | mode::load_with_altered_search_path);
  return !failure && code.has("nq_plugin_v1") ? &code.get<PluginEntry>("nq_plugin_v1") : nullptr;
}

std::string own_executable() { return utf8_of(boost::dll::program_location()); }

}  // namespace cli::platform
