// Files and standard input. An interrupt or the timeout ends any read, even from a silent pipe.
#pragma once

#include <cstdlib>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "platform/files.hpp"

namespace cli {

/// A file that is read part by part; "-" is standard input. A failure is refused, with the file's name.
class Input {
 public:
  explicit Input(const std::string& path);

  /// 0 where it is not known beforehand.
  uint64_t size() const { return file_->size(); }

  /// Waits for some bytes, and returns their number, which is 0 at the end.
  size_t read(std::span<char> block);

  /// The same, but goes on until the block is full or the writer pauses.
  size_t read_while_ready(std::span<char> block);

 private:
  std::optional<size_t> read_briefly(std::span<char> block);

  std::string path_;
  std::optional<platform::InputFile> file_;
  bool ended_ = false;  // a terminal tells its end only once
};

/// All of a file, in little more memory than its size. Refuses more than NQ_MAX_TEXT bytes; where the
/// size is known beforehand, without reading.
class FileText {
 public:
  explicit FileText(const std::string& path);

  std::string_view view() const { return {bytes_.get(), length_}; }

 private:
  struct Free {
    void operator()(char* bytes) const { std::free(bytes); }
  };

  void reserve(size_t capacity);

  std::unique_ptr<char, Free> bytes_;
  size_t length_ = 0, capacity_ = 0;
};

}  // namespace cli
