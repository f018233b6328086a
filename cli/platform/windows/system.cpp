#include "platform/windows/system.hpp"

#include <algorithm>
#include <system_error>

namespace cli::platform {

std::wstring to_utf16(std::string_view text) {
  std::wstring wide(text.size(), L'\0');
  const int room = static_cast<int>(wide.size());
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), wide.data(), room));
  return wide;
}

std::string to_utf8(std::wstring_view text) {
  std::string bytes(3 * text.size(), '\0');
  const int length = static_cast<int>(text.size()), room = static_cast<int>(bytes.size());
  bytes.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), length, bytes.data(), room, nullptr, nullptr));
  return bytes;
}

void throw_windows_error(DWORD error, const std::string& what) {
  constexpr std::pair<DWORD, int> kErrnos[] = {{ERROR_FILE_NOT_FOUND, ENOENT}, {ERROR_PATH_NOT_FOUND, ENOENT},
                                               {ERROR_INVALID_NAME, ENOENT},   {ERROR_ACCESS_DENIED, EACCES},
                                               {ERROR_DISK_FULL, ENOSPC},      {ERROR_HANDLE_DISK_FULL, ENOSPC},
                                               {ERROR_INVALID_HANDLE, EBADF}};
  for (const auto& [windows_error, code] : kErrnos) {
    if (windows_error == error) throw std::system_error(code, std::generic_category(), what);
  }
  throw std::system_error(static_cast<int>(error), std::system_category(), what);
}

bool is_end_of_pipe(DWORD error) {
  return error == ERROR_BROKEN_PIPE || error == ERROR_NO_DATA || error == ERROR_PIPE_NOT_CONNECTED;
}

DWORD write_all(HANDLE file, std::string_view bytes) {
  constexpr size_t kMostBytesAtOnce = 1 << 20;
  for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
    const auto length = static_cast<DWORD>(std::min(bytes.size(), kMostBytesAtOnce));
    if (!WriteFile(file, bytes.data(), length, &written, nullptr)) return GetLastError();
  }
  return 0;
}

}  // namespace cli::platform
