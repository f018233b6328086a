#include "platform/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include "platform/posix/descriptor.hpp"

namespace cli::platform {

std::vector<std::string> files_matching(const std::string& operand) { return {operand}; }

bool is_plugin_extension(std::string_view extension) { return extension == ".so"; }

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
