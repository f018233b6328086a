#include "long/record_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>

#include "support/errors.hpp"

namespace cli {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::seconds kSyncInterval{3};  // a sync takes milliseconds, so it stays under 1% of the run
constexpr size_t kReadBytes = 1 << 16;

}  // namespace

RecordFile::RecordFile(std::string path, Mode mode) : path_(std::move(path)) {
  const bool appends = mode == Mode::kAppend;
  std::error_code ignored;
  if (appends && fs::is_other(path_, ignored)) {
    refuse(path_ + " is not a regular file, so it cannot hold a checkpoint");
  }
  descriptor_ = open(path_.c_str(), O_CLOEXEC | (appends ? O_RDWR | O_CREAT | O_APPEND : O_RDONLY), 0666);
  if (descriptor_ < 0) fail("open");
  // Some cluster file systems have no locks. There a second writer shows as repeated pieces.
  if (appends && flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    close(descriptor_);
    refuse(path_ + " is in use by another process; give each count or shard a file of its own");
  }
}

RecordFile::~RecordFile() { close(descriptor_); }

void RecordFile::fail(const char* verb) const { refuse_with_errno(std::string("cannot ") + verb + ' ' + path_); }

Record RecordFile::read() const {
  std::string text;
  std::string block(kReadBytes, '\0');
  for (;;) {
    const ssize_t got = ::read(descriptor_, block.data(), block.size());
    if (got == 0) return parse_record(text, path_);
    if (got < 0) fail("read");
    // A foreign file may be huge, so its first block is judged at once.
    if (text.empty()) parse_record(std::string_view(block.data(), got), path_);
    text.append(block.data(), got);
  }
}

void RecordFile::begin(const Header& header, size_t intact_bytes) {
  if (ftruncate(descriptor_, static_cast<off_t>(intact_bytes)) != 0) fail("write");
  writer_.emplace(header);
  if (intact_bytes > 0) return;
  unwritten_ = writer_->header_text();
  save();
  sync_folder();
}

void RecordFile::tend() {
  if (std::chrono::steady_clock::now() - last_sync_ >= kSyncInterval) return save();
  write_out();
}

void RecordFile::save() {
  write_out();
  if (!unsynced_) return;
  if (fdatasync(descriptor_) != 0) fail("write");
  unsynced_ = false;
  last_sync_ = std::chrono::steady_clock::now();
}

void RecordFile::write_out() {
  while (!unwritten_.empty()) {
    const ssize_t written = write(descriptor_, unwritten_.data(), unwritten_.size());
    if (written < 0 && errno == EINTR) continue;
    if (written < 0) fail("write");
    unwritten_.erase(0, written);
    unsynced_ = true;
  }
}

// Makes the new file's name durable. Not every file system can, and the count goes on without.
void RecordFile::sync_folder() const {
  const int folder = open(fs::absolute(path_).parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (folder < 0) return;
  fsync(folder);
  close(folder);
}

}  // namespace cli
