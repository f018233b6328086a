// Windows keeps a loaded file from being changed or deleted, so a copy lasts as long as its library.
#include "platform/file.hpp"
#include "platform/native/boost_library.hpp"
#include "platform/native/image.hpp"
#include "platform/windows/system.hpp"

namespace nq::platform {
namespace {

class WindowsLibrary final : public BoostLibrary {
 public:
  using BoostLibrary::BoostLibrary;
  ~WindowsLibrary() override {
    code.unload();
    if (remover_ != INVALID_HANDLE_VALUE) CloseHandle(remover_);
    if (!copy_.empty()) DeleteFileW(copy_.c_str());
  }

  /// Throws std::system_error.
  const std::filesystem::path& write_copy(std::string_view bytes) {
    wchar_t name[MAX_PATH];
    if (GetTempFileNameW(std::filesystem::temp_directory_path().c_str(), L"nq", 0, name) == 0) throw_windows_error();
    copy_ = name;
    for (File file(utf8_of(copy_), File::Mode::kAppend); !bytes.empty();) bytes.remove_prefix(file.append(bytes));
    remover_ = CreateFileW(name, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING,
                           FILE_FLAG_DELETE_ON_CLOSE, nullptr);
    return copy_;
  }

  /// The DLLs that it needs are looked for in `folder` too.
  void load(const std::filesystem::path& file, const std::filesystem::path& folder) {
    DWORD usual_mode = 0;
    SetThreadErrorMode(SEM_FAILCRITICALERRORS, &usual_mode);  // or a failure would open a dialog
    const std::unique_ptr<void, decltype(&RemoveDllDirectory)> searched(AddDllDirectory(folder.c_str()),
                                                                        RemoveDllDirectory);
    std::error_code error;
    code.load(file, error, static_cast<boost::dll::load_mode::type>(LOAD_LIBRARY_SEARCH_DEFAULT_DIRS));
    SetThreadErrorMode(usual_mode, nullptr);
    if (error.value() == ERROR_MOD_NOT_FOUND) throw LoadError("a DLL that it needs was not found");
    if (error) throw LoadError(std::system_category().message(error.value()));
  }

 private:
  std::filesystem::path copy_;
  HANDLE remover_ = INVALID_HANDLE_VALUE;  // for a process that ends without unloading
};

}  // namespace

std::shared_ptr<const Library> load_library(const std::string& path, Loading loading) {
  const std::filesystem::path file = absolute_path(path).make_preferred();
  const Image image(file);
  const auto library = std::make_shared<WindowsLibrary>(file);
  try {
    library->load(loading == Loading::kCopy ? library->write_copy(image.bytes()) : file, file.parent_path());
  } catch (const std::system_error& error) {
    throw LoadError("cannot copy it to the temporary folder: " + error.code().message());
  }
  return library;
}

std::optional<std::vector<std::string>> libraries_in(const std::string& path) {
  const DWORD attributes = GetFileAttributesW(utf16_of(path).c_str());
  if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_DIRECTORY) == 0) return std::nullopt;
  const std::string folder = path.ends_with('/') || path.ends_with('\\') ? path : path + '\\';
  std::vector<std::string> files;
  WIN32_FIND_DATAW entry;
  const HANDLE found = FindFirstFileW(utf16_of(folder + '*').c_str(), &entry);
  if (found == INVALID_HANDLE_VALUE) throw LoadError(std::system_category().message(static_cast<int>(GetLastError())));
  const std::unique_ptr<void, decltype(&FindClose)> search(found, FindClose);
  do {
    const std::filesystem::path name = entry.cFileName;
    if (_wcsicmp(name.extension().c_str(), L".dll") == 0) files.push_back(folder + utf8_of(name));
  } while (FindNextFileW(found, &entry) != 0);
  return files;
}

}  // namespace nq::platform
