// A checkpoint on disk: locked, appended to, and synced.
#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "long/record.hpp"

namespace cli {

class RecordFile {
 public:
  enum class Mode { kRead, kAppend };

  /// To append, it creates the file if need be, and locks it. What the file holds does not change.
  RecordFile(std::string path, Mode mode);
  RecordFile(const RecordFile&) = delete;
  RecordFile& operator=(const RecordFile&) = delete;
  ~RecordFile();

  Record read() const;

  /// Gets ready to append to the first `intact_bytes`, and writes the header if there are none.
  void begin(const Header& header, size_t intact_bytes);

  void add(const Piece& piece) { unwritten_ += writer_->line(piece); }

  /// Writes what was added, so that it outlives the process, and syncs if that is due. Call it often.
  void tend();

  /// Writes and syncs what was added, so that it outlives the machine.
  void save();

 private:
  [[noreturn]] void fail(const char* verb) const;
  void write_out();
  void sync_folder() const;

  std::string path_;
  int descriptor_;
  std::optional<LineWriter> writer_;
  std::string unwritten_;
  bool unsynced_ = false;
  std::chrono::steady_clock::time_point last_sync_;
};

}  // namespace cli
