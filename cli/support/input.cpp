#include "support/input.hpp"

#include <nqueens/nqueens.h>

#include <system_error>

#include "platform/files.hpp"
#include "support/errors.hpp"
#include "support/stopping.hpp"

namespace cli {
namespace {

void require_fits(uint64_t bytes, const std::string& name) {
  if (bytes > NQ_MAX_TEXT) refuse(name + ": larger than the limit of " + std::to_string(NQ_MAX_TEXT >> 20) + " MB");
}

}  // namespace

std::string display_name(const std::string& path) { return path == "-" ? "standard input" : path; }

std::string read_text(const std::string& path) {
  const std::string name = display_name(path);
  try {
    platform::InputFile file(path);
    require_fits(file.size(), name);
    std::string text;
    text.reserve(file.size());
    char block[1 << 16];
    for (std::optional<size_t> length; length != 0;) {
      length = file.read(block);
      stop_if_due();  // also at the end, because the same Ctrl-C may have ended the writer of a pipe
      require_fits(text.size() + length.value_or(0), name);
      text.append(block, length.value_or(0));
    }
    return text;
  } catch (const std::system_error& failure) {
    refuse("cannot read " + name + ": " + failure.code().message());
  }
}

}  // namespace cli
