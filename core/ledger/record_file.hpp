// A checkpoint on disk: locked, appended to, and synced.
#pragma once

#include <optional>
#include <string>

#include "ledger/record.hpp"
#include "platform/file.hpp"

namespace nq {

class RecordFile {
 public:
  using Mode = platform::File::Mode;

  RecordFile(std::string path, Mode mode);

  Record read(const Poll& poll);

  /// Gets ready to append to the first `intact_bytes`, and writes the header if there are none.
  void begin(size_t intact_bytes, const std::string& header_text);

  void add(const std::string& line) { unwritten_ += line; }

  /// Writes what was added, so that it outlives the process. With `sync`, or if that is due, it
  /// also waits for the disk.
  void save(bool sync);

 private:
  template <class Action>
  auto attempt(const char* verb, Action action);

  std::string path_;
  std::optional<platform::File> file_;
  std::string unwritten_;
  bool unsynced_ = false;
  double last_sync_ = 0;
};

}  // namespace nq
