#include "platform/process.hpp"

#include <cstdlib>

#include "platform/streams.hpp"
#include "platform/windows/system.hpp"
// These need windows.h first.
#include <psapi.h>
#include <shellapi.h>

namespace cli::platform {
namespace {

void (*interrupt_handler)() = nullptr;

// Windows calls this on a thread of its own.
BOOL WINAPI on_console_event(DWORD event) {
  interrupt_handler();
  watch_writes();
  if (event == CTRL_CLOSE_EVENT) Sleep(INFINITE);  // to return would end the process before it has saved
  return TRUE;
}

}  // namespace

// The words that main gets are in a code page, which lacks most letters.
std::vector<std::string> command_line(int, char**) {
  int count = 0;
  wchar_t** const wide_words = CommandLineToArgvW(GetCommandLineW(), &count);
  if (wide_words == nullptr) throw_windows_error(GetLastError(), "cannot read the command line");
  std::vector<std::string> words;
  for (int i = 1; i < count; ++i) words.push_back(to_utf8(wide_words[i]));
  LocalFree(wide_words);
  return words;
}

std::string environment_variable(const char* name) {
  const wchar_t* const value = _wgetenv(to_utf16(name).c_str());
  return value != nullptr ? to_utf8(value) : "";
}

char path_list_separator() { return ';'; }

double user_cpu_seconds() {
  FILETIME created{}, ended{}, kernel{}, user{};
  GetProcessTimes(GetCurrentProcess(), &created, &ended, &kernel, &user);
  return 1e-7 * static_cast<double>(uint64_t{user.dwHighDateTime} << 32 | user.dwLowDateTime);
}

double peak_megabytes() {
  PROCESS_MEMORY_COUNTERS memory{};
  K32GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
  return static_cast<double>(memory.PeakWorkingSetSize) / (1 << 20);
}

// _Exit would tell each DLL, and wait for one that hangs as it loads.
void leave_at_once(int status) {
  TerminateProcess(GetCurrentProcess(), status);
  std::_Exit(status);
}

// A process that was started to ignore Ctrl-C never has its handler called for it.
void catch_interrupts(void (*handler)()) {
  interrupt_handler = handler;
  SetConsoleCtrlHandler(on_console_event, TRUE);
}

}  // namespace cli::platform
