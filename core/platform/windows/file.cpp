#include "platform/file.hpp"

#include <algorithm>

#include "platform/windows/system.hpp"

namespace nq::platform {
namespace {

constexpr DWORD kPipeWaitMs = 10;

HANDLE as_handle(intptr_t handle) { return reinterpret_cast<HANDLE>(handle); }
DWORD at_most_a_gigabyte(size_t size) { return static_cast<DWORD>(std::min<size_t>(size, 1 << 30)); }

// A lock here keeps readers out too, so it covers one byte that no file will reach.
bool is_locked_by_another(HANDLE file) {
  OVERLAPPED far_away{};
  far_away.OffsetHigh = 1 << 30;
  return LockFileEx(file, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &far_away) == 0 &&
         GetLastError() == ERROR_LOCK_VIOLATION;
}

}  // namespace

bool File::exists(const std::string& path) {
  return GetFileAttributesW(utf16_of(path).c_str()) != INVALID_FILE_ATTRIBUTES;
}

File::File(const std::string& path, Mode mode) {
  const bool appends = mode == Mode::kAppend;
  const std::wstring name = utf16_of(path);
  const HANDLE file = CreateFileW(name.c_str(), GENERIC_READ | (appends ? GENERIC_WRITE : 0),
                                  FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                  appends ? OPEN_ALWAYS : OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
  if (file == INVALID_HANDLE_VALUE) {
    const DWORD cause = GetLastError(), attributes = GetFileAttributesW(name.c_str());
    if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0) {
      throw std::system_error(EISDIR, std::generic_category());
    }
    throw_windows_error(cause);
  }
  handle_ = reinterpret_cast<intptr_t>(file);
  if (!appends) return;
  const bool regular = GetFileType(file) == FILE_TYPE_DISK;
  if (regular && !is_locked_by_another(file)) return;
  CloseHandle(file);
  if (regular) throw Locked{};
  throw NotRegular{};
}

File::~File() { CloseHandle(as_handle(handle_)); }

std::optional<size_t> File::read(std::span<char> block) {
  const HANDLE file = as_handle(handle_);
  DWORD length = 0;
  if (GetFileType(file) == FILE_TYPE_PIPE && PeekNamedPipe(file, nullptr, 0, nullptr, &length, nullptr) != 0 &&
      length == 0) {
    Sleep(kPipeWaitMs);
    return std::nullopt;
  }
  if (ReadFile(file, block.data(), at_most_a_gigabyte(block.size()), &length, nullptr) != 0) return length;
  if (GetLastError() != ERROR_BROKEN_PIPE) throw_windows_error();
  return 0;
}

void File::truncate(uint64_t size) {
  FILE_END_OF_FILE_INFO end{};
  end.EndOfFile.QuadPart = static_cast<LONGLONG>(size);
  if (SetFileInformationByHandle(as_handle(handle_), FileEndOfFileInfo, &end, sizeof end) == 0) throw_windows_error();
}

size_t File::append(std::string_view text) {
  OVERLAPPED at_the_end{};
  at_the_end.Offset = at_the_end.OffsetHigh = MAXDWORD;
  DWORD length = 0;
  if (WriteFile(as_handle(handle_), text.data(), at_most_a_gigabyte(text.size()), &length, &at_the_end) == 0) {
    throw_windows_error();
  }
  return length;
}

void File::sync() {
  if (FlushFileBuffers(as_handle(handle_)) == 0) throw_windows_error();
}

// NTFS makes the name durable with the file.
void File::sync_name(const std::string& /*path*/) {}

}  // namespace nq::platform
