#include "platform/files.hpp"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <system_error>
#include <thread>

#include "platform/windows/system.hpp"
#include "support/text.hpp"

namespace cli::platform {
namespace {

constexpr std::chrono::milliseconds kReadWait{20};

/// The paths that match, each spelled with the pattern's own folder.
std::vector<std::string> paths_matching(const std::string& pattern) {
  const std::string folder = pattern.substr(0, pattern.find_last_of("/\\:") + 1);
  std::vector<std::string> paths;
  WIN32_FIND_DATAW entry{};
  const HANDLE search = FindFirstFileW(to_utf16(pattern).c_str(), &entry);
  if (search == INVALID_HANDLE_VALUE) return paths;
  do {
    const std::string name = to_utf8(entry.cFileName);
    if (name != "." && name != "..") paths.push_back(folder + name);
  } while (FindNextFileW(search, &entry));
  FindClose(search);
  return paths;
}

// A read from a pipe or a console cannot be given a time limit, so a thread does it. If the reader
// gives up, that thread may wait until the process ends, so it shares this.
struct Source {
  Handle file;
  std::mutex mutex;
  std::condition_variable changed;
  std::optional<std::string> bytes;  // read, and not yet taken; empty at the end
  DWORD error = 0;
  bool abandoned = false;

  void pump() {
    for (DWORD length = 1; length > 0;) {
      char block[1 << 16];
      const DWORD failure = ReadFile(file.value, block, sizeof block, &length, nullptr) ? 0 : GetLastError();
      std::unique_lock lock(mutex);
      changed.wait(lock, [&] { return !bytes || abandoned; });
      if (abandoned) return;
      bytes.emplace(block, length);
      if (!is_end_of_pipe(failure) && failure != ERROR_MORE_DATA) error = failure;
      changed.notify_all();
    }
  }
};

}  // namespace

std::vector<std::string> files_matching(const std::string& operand) {
  if (operand.find_first_of("*?") == std::string::npos) return {operand};
  std::vector<std::string> paths = paths_matching(operand);
  std::sort(paths.begin(), paths.end());
  return paths.empty() ? std::vector{operand} : paths;
}

bool is_plugin_extension(std::string_view extension) { return lower_case(extension) == ".dll"; }

struct InputFile::State {
  std::shared_ptr<Source> source = std::make_shared<Source>();
  uint64_t size = 0;
};

InputFile::InputFile(const std::string& path) : state_(std::make_unique<State>()) {
  Handle& file = state_->source->file;
  if (path == "-") {
    if (!file.duplicate(GetStdHandle(STD_INPUT_HANDLE))) throw_windows_error(ERROR_INVALID_HANDLE);
  } else {
    if (kind_of(path) == FileKind::kFolder) throw std::system_error(EISDIR, std::generic_category());
    constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    file.value = CreateFileW(to_utf16(path).c_str(), GENERIC_READ, kShareAll, nullptr, OPEN_EXISTING, 0, nullptr);
    if (file.value == INVALID_HANDLE_VALUE) throw_windows_error(GetLastError());
  }
  LARGE_INTEGER size{};
  if (GetFileType(file.value) == FILE_TYPE_DISK && GetFileSizeEx(file.value, &size)) state_->size = size.QuadPart;
  std::thread([source = state_->source] { source->pump(); }).detach();
}

InputFile::~InputFile() {
  const std::lock_guard lock(state_->source->mutex);
  state_->source->abandoned = true;
  state_->source->changed.notify_all();
}

uint64_t InputFile::size() const { return state_->size; }

std::optional<size_t> InputFile::read(std::span<char> block) {
  Source& source = *state_->source;
  std::unique_lock lock(source.mutex);
  if (!source.changed.wait_for(lock, kReadWait, [&] { return source.bytes.has_value(); })) return std::nullopt;
  if (source.error != 0) throw_windows_error(source.error);
  const size_t length = source.bytes->copy(block.data(), block.size());
  if (length > 0 && source.bytes->erase(0, length).empty()) source.bytes.reset();
  source.changed.notify_all();
  return length;
}

}  // namespace cli::platform
