// What the files of this folder share: UTF-16, handles, and errors in the words of errno.
#pragma once

#include <windows.h>

#include <string>
#include <string_view>

namespace cli::platform {

std::wstring to_utf16(std::string_view text);
std::string to_utf8(std::wstring_view text);

/// Throws std::system_error, with the code that the same failure has on other systems if there is one.
[[noreturn]] void throw_windows_error(DWORD error, const std::string& what = "");

/// Whether the error says that the other end of a pipe was closed.
bool is_end_of_pipe(DWORD error);

/// Returns 0, or the error.
DWORD write_all(HANDLE file, std::string_view bytes);

struct Handle {
  HANDLE value = nullptr;

  Handle() = default;
  Handle(const Handle&) = delete;
  Handle& operator=(const Handle&) = delete;
  ~Handle() {
    if (value != nullptr && value != INVALID_HANDLE_VALUE) CloseHandle(value);
  }

  /// Takes a handle of its own to the same object. False if it cannot.
  bool duplicate(HANDLE other, bool inheritable = false) {
    return other != INVALID_HANDLE_VALUE &&  // that would be taken for the process itself
           DuplicateHandle(GetCurrentProcess(), other, GetCurrentProcess(), &value, 0, inheritable,
                           DUPLICATE_SAME_ACCESS);
  }
};

}  // namespace cli::platform
