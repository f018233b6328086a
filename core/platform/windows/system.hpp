// The Windows API, and its paths and errors in the core's terms.
#pragma once

#include <windows.h>

#include <cerrno>
#include <string>
#include <system_error>

namespace nq::platform {

/// In the words that other systems have for the same cause, where there are any.
[[noreturn]] inline void throw_windows_error(DWORD cause = GetLastError()) {
  const std::error_code code(static_cast<int>(cause), std::system_category());
  const std::error_condition usual = code.default_error_condition();
  throw std::system_error(usual.category() == std::generic_category() ? std::error_code(usual.value(), usual.category())
                                                                      : code);
}

inline std::wstring utf16_of(const std::string& utf8) {
  std::wstring wide(utf8.size(), L'\0');
  const int size = static_cast<int>(utf8.size());
  wide.resize(MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, utf8.data(), size, wide.data(), size));
  return wide;  // empty, which names no file, if the text is not UTF-8
}

}  // namespace nq::platform
