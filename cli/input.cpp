#include "input.hpp"

#include <fcntl.h>
#include <nqueens/nqueens.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include "errors.hpp"
#include "signals.hpp"

namespace cli {
namespace {

struct OpenFile {
  int descriptor;
  ~OpenFile() {
    if (descriptor >= 0) close(descriptor);
  }
};

void require_fits(uint64_t bytes, const std::string& name) {
  if (bytes > NQ_MAX_TEXT) refuse(name + ": larger than the limit of " + std::to_string(NQ_MAX_TEXT >> 20) + " MB");
}

void stop_if_interrupted() {
  if (interrupted()) throw Exit(kInterrupted, "interrupted");
}

}  // namespace

std::string display_name(const std::string& path) { return path == "-" ? "standard input" : path; }

std::string read_text(const std::string& path) {
  const std::string name = display_name(path);
  const OpenFile file{path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC)};
  stop_if_interrupted();
  struct stat facts {};
  if (file.descriptor < 0 || fstat(file.descriptor, &facts) != 0) refuse_with_errno("cannot read " + name);

  std::string text;
  if (S_ISREG(facts.st_mode)) {
    require_fits(facts.st_size, name);
    text.reserve(facts.st_size);
  }
  char block[1 << 16];
  while (const ssize_t length = read(file.descriptor, block, sizeof block)) {
    stop_if_interrupted();
    if (length < 0 && errno == EINTR) continue;
    if (length < 0) refuse_with_errno("cannot read " + name);
    require_fits(text.size() + length, name);
    text.append(block, length);
  }
  return text;
}

}  // namespace cli
