// A copy is a file of its own name, which lasts only until it is loaded. So the loader never answers
// with code that it already has, a debugger finds the symbols, and no descriptor stays open.
#include <dirent.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <map>
#include <mutex>

#include "platform/native/boost_library.hpp"
#include "platform/native/image.hpp"

namespace nq::platform {
namespace {

class TemporaryCopy {
 public:
  TemporaryCopy(const std::string& folder, std::string_view bytes) : path_(folder + "/.nqueens-plugin-XXXXXX") {
    const int descriptor = mkostemp(path_.data(), O_CLOEXEC);
    if (descriptor < 0) return;
    exists_ = true;
    for (ssize_t written = 0; !bytes.empty() && (written >= 0 || errno == EINTR);) {
      written = write(descriptor, bytes.data(), bytes.size());
      if (written > 0) bytes.remove_prefix(written);
    }
    whole_ = close(descriptor) == 0 && bytes.empty();
  }
  TemporaryCopy(const TemporaryCopy&) = delete;
  TemporaryCopy& operator=(const TemporaryCopy&) = delete;
  ~TemporaryCopy() {
    if (exists_) unlink(path_.c_str());
  }

  bool whole() const { return whole_; }
  const std::string& path() const { return path_; }

 private:
  std::string path_;
  bool exists_ = false, whole_ = false;
};

// A library that looks for others relative to itself finds them only from its own folder.
std::vector<std::string> folders_for_copy(const std::filesystem::path& file, std::string_view bytes) {
  const std::string own = file.parent_path();
  for (const std::string_view token : {"$ORIGIN", "${ORIGIN}", "@loader_path"}) {
    if (bytes.find(token) != bytes.npos) return {own};
  }
  const char* const chosen = std::getenv("TMPDIR");
  return {chosen != nullptr && chosen[0] == '/' ? chosen : "/tmp", own};
}

// Returns what went wrong, if anything.
std::optional<std::string> try_to_load(BoostLibrary& library, const std::filesystem::path& file) {
  std::error_code error;
  library.code.load(file, error, boost::dll::load_mode::rtld_now | boost::dll::load_mode::rtld_local);
  if (!error) return std::nullopt;
  const char* const cause = dlerror();
  return cause != nullptr ? cause : error.message();
}

void load_in_place(BoostLibrary& library) {
  if (const auto cause = try_to_load(library, library.path)) throw LoadError(*cause);
}

// The loader answers a path that it already has with the code that it loaded then.
void load_in_place_unless_stale(BoostLibrary& library, std::string_view bytes) {
  static std::mutex mutex;
  static std::map<void*, size_t> hash_by_handle;
  const std::unique_ptr<void, int (*)(void*)> resident(dlopen(library.path.c_str(), RTLD_LAZY | RTLD_NOLOAD), dlclose);
  load_in_place(library);
  const size_t hash = std::hash<std::string_view>()(bytes);
  const std::lock_guard lock(mutex);
  size_t& loaded_hash = hash_by_handle.try_emplace(library.code.native(), hash).first->second;
  if (resident && loaded_hash != hash) {
    throw LoadError("its old code is still loaded, and no copy of the new could be; give the file another name");
  }
  loaded_hash = hash;
}

}  // namespace

std::shared_ptr<const Library> load_library(const std::string& path, Loading loading) {
  const std::filesystem::path file = absolute_path(path);
  const Image image(file);
  const auto library = std::make_shared<BoostLibrary>(file);
  if (loading == Loading::kInPlace) {
    load_in_place(*library);
    return library;
  }
  // A folder may be read-only, full, or closed to code.
  for (const std::string& folder : folders_for_copy(file, image.bytes())) {
    const TemporaryCopy copy(folder, image.bytes());
    if (copy.whole() && !try_to_load(*library, copy.path())) return library;
  }
  load_in_place_unless_stale(*library, image.bytes());
  return library;
}

std::optional<std::vector<std::string>> libraries_in(const std::string& path) {
  struct stat facts {};
  if (stat(path.c_str(), &facts) != 0 || !S_ISDIR(facts.st_mode)) return std::nullopt;
  // Not a directory_iterator, which ends the process when an allocation fails.
  const std::unique_ptr<DIR, int (*)(DIR*)> folder(opendir(path.c_str()), closedir);
  if (!folder) throw LoadError(std::generic_category().message(errno));
  const std::string prefix = path.ends_with('/') ? path : path + '/';
  std::vector<std::string> files;
  while (const dirent* const entry = readdir(folder.get())) {
    const std::string name = entry->d_name;
    if (name.size() > 3 && name.ends_with(".so")) files.push_back(prefix + name);
  }
  return files;
}

}  // namespace nq::platform
