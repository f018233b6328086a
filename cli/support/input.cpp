#include "support/input.hpp"

#include <system_error>

#include "support/errors.hpp"
#include "support/stopping.hpp"
#include "support/text.hpp"

namespace cli {
namespace {

constexpr size_t kSpareBytes = 1 << 16;

[[noreturn]] void refuse_to_read(const std::string& path, const std::system_error& failure) {
  refuse("cannot read {}: {}", display_name(path), failure.code().message());
}

void require_fits(uint64_t bytes, const std::string& path) {
  if (bytes > NQ_MAX_TEXT) refuse("{}: larger than the limit of {} MB", display_name(path), NQ_MAX_TEXT >> 20);
}

}  // namespace

Input::Input(const std::string& path) : path_(path) {
  try {
    file_.emplace(path);
  } catch (const std::system_error& failure) {
    refuse_to_read(path, failure);
  }
}

std::optional<size_t> Input::read_briefly(std::span<char> block) {
  try {
    const std::optional<size_t> length = ended_ ? 0 : file_->read(block);
    stop_if_due();  // also at the end, because the same Ctrl-C may have ended the writer of a pipe
    ended_ = length == 0;
    return length;
  } catch (const std::system_error& failure) {
    refuse_to_read(path_, failure);
  }
}

size_t Input::read(std::span<char> block) {
  for (;;) {
    if (const std::optional<size_t> length = read_briefly(block)) return *length;
  }
}

size_t Input::read_while_ready(std::span<char> block) {
  size_t filled = read(block);
  for (size_t more = filled; more > 0 && filled < block.size(); filled += more) {
    more = read_briefly(block.subspan(filled)).value_or(0);
  }
  return filled;
}

FileText::FileText(const std::string& path) {
  Input input(path);
  require_fits(input.size(), path);
  reserve(input.size() + kSpareBytes);
  while (const size_t length = input.read({bytes_.get() + length_, capacity_ - length_})) {
    length_ += length;
    require_fits(length_, path);
    if (length_ == capacity_) reserve(length_ + length_ / 8 + kSpareBytes);
  }
}

// A std::string would hold the old bytes and their copy at once. realloc moves a large block's pages instead.
void FileText::reserve(size_t capacity) {
  char* const old_bytes = bytes_.release();
  char* const new_bytes = static_cast<char*>(std::realloc(old_bytes, capacity));
  bytes_.reset(new_bytes != nullptr ? new_bytes : old_bytes);
  if (new_bytes == nullptr) throw std::bad_alloc();
  capacity_ = capacity;
}

}  // namespace cli
