#include "ledger/record_file.hpp"

#include <system_error>

#include "search/running/call.hpp"

namespace nq {
namespace {

constexpr double kSyncSeconds = 3;  // a sync takes milliseconds, so it stays under 1% of the run
constexpr size_t kReadBytes = 1 << 16;

}  // namespace

template <class Action>
auto RecordFile::attempt(const char* verb, Action action) {
  try {
    return action();
  } catch (const std::system_error& error) {
    throw Failure(NQ_ERROR_CHECKPOINT, "cannot {} {}: {}", verb, path_, error.code().message());
  } catch (const platform::File::NotRegular&) {
    throw Failure(NQ_ERROR_CHECKPOINT, "{} is not a regular file, so it cannot hold a checkpoint", path_);
  } catch (const platform::File::Locked&) {
    throw Failure(NQ_ERROR_CHECKPOINT, "{} is in use by another process; give each count or shard a file of its own",
                  path_);
  }
}

RecordFile::RecordFile(std::string path, Mode mode) : path_(std::move(path)) {
  attempt("open", [&] { file_.emplace(path_, mode); });
}

Record RecordFile::read(const Poll& poll) {
  std::string text, block(kReadBytes, '\0');
  for (;;) {
    poll();
    const std::optional<size_t> length = attempt("read", [&] { return file_->read(block); });
    if (!length) continue;
    if (*length == 0) return parse_record(text, path_, poll);
    // A foreign file may be huge, so its first block is judged at once.
    if (text.empty()) parse_record({block.data(), *length}, path_, poll);
    if (text.size() + *length > NQ_MAX_TEXT)
      throw Failure(NQ_ERROR_CHECKPOINT, "{} is too large for a checkpoint", path_);
    text.append(block.data(), *length);
  }
}

void RecordFile::begin(size_t intact_bytes, const std::string& header_text) {
  attempt("write", [&] { file_->truncate(intact_bytes); });
  if (intact_bytes > 0) return;
  add(header_text);
  save(true);
  platform::File::sync_name(path_);
}

void RecordFile::save(bool sync) {
  attempt("write", [&] {
    while (!unwritten_.empty()) {
      unwritten_.erase(0, file_->append(unwritten_));
      unsynced_ = true;
    }
    if (!unsynced_ || (!sync && coarse_now() - last_sync_ < kSyncSeconds)) return;
    file_->sync();
    unsynced_ = false;
    last_sync_ = coarse_now();
  });
}

}  // namespace nq
