#include "platform/files.hpp"

#include <dirent.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/stat.h>

#include "platform/posix/descriptor.hpp"

namespace cli::platform {

FileKind kind_of(const std::string& path) {
  struct stat facts {};
  if (stat(path.c_str(), &facts) != 0) return FileKind::kMissing;
  return S_ISDIR(facts.st_mode) ? FileKind::kFolder : FileKind::kFile;
}

std::vector<std::string> files_matching(const std::string& operand) { return {operand}; }

std::vector<std::string> plugins_in(const std::string& folder) {
  const std::unique_ptr<DIR, int (*)(DIR*)> listing(opendir(folder.c_str()), closedir);
  if (!listing) throw_errno(("cannot read " + folder).c_str());
  std::vector<std::string> paths;
  while (const dirent* const entry = readdir(listing.get())) {
    const std::string_view name = entry->d_name;
    if (name.ends_with(".so") && name != ".so") paths.push_back(folder + (folder.ends_with('/') ? "" : "/") += name);
  }
  return paths;
}

void* function_in(const std::string& library, const char* name) {
  // A name without a slash would be looked for among the system's libraries.
  void* const handle = dlopen((library.starts_with('/') ? library : "./" + library).c_str(), RTLD_NOW | RTLD_LOCAL);
  return handle != nullptr ? dlsym(handle, name) : nullptr;
}

struct InputFile::State : Descriptor {};

// Without O_NONBLOCK, opening a named pipe would wait for its writer.
InputFile::InputFile(const std::string& path) : state_(new State) {
  state_->number = path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (state_->number < 0) throw_errno();
}

InputFile::~InputFile() = default;

uint64_t InputFile::size() const {
  struct stat facts {};
  return fstat(state_->number, &facts) == 0 && S_ISREG(facts.st_mode) ? facts.st_size : 0;
}

std::optional<size_t> InputFile::read(std::span<char> block) { return state_->read_briefly(block); }

}  // namespace cli::platform
