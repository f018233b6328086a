#include "platform/child.hpp"

#include <io.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <utility>

#include "platform/files.hpp"
#include "platform/windows/system.hpp"
#include "support/text.hpp"

namespace cli::platform {
namespace {

constexpr DWORD kPipeBytes = 1 << 16;
constexpr DWORD kWaitForExitMs = 1000;
constexpr DWORD kAborted = 0x40000015;  // STATUS_FATAL_APP_EXIT
constexpr DWORD kLeastErrorStatus = 0x80000000;

HANDLE from_parent = nullptr, to_parent = nullptr;

void make_pipe(Handle& reader, Handle& writer, const Handle& end_of_child) {
  if (!CreatePipe(&reader.value, &writer.value, nullptr, kPipeBytes) ||
      !SetHandleInformation(end_of_child.value, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT)) {
    throw_windows_error(GetLastError(), "cannot start a process for the plugin");
  }
}

// In the words that other systems have for the same crash.
std::string crash_of(DWORD status) {
  switch (status) {
    case EXCEPTION_ACCESS_VIOLATION:
    case EXCEPTION_STACK_OVERFLOW: return "Segmentation fault";
    case EXCEPTION_ILLEGAL_INSTRUCTION: return "Illegal instruction";
    case EXCEPTION_INT_DIVIDE_BY_ZERO: return "Floating point exception";
    case kAborted: return "Aborted";
    default: break;
  }
  return status >= kLeastErrorStatus ? fmt::format("exception {:#x}", status) : "";
}

LONG WINAPI end_on_crash(EXCEPTION_POINTERS* crash) {
  TerminateProcess(GetCurrentProcess(), crash->ExceptionRecord->ExceptionCode);
  return EXCEPTION_EXECUTE_HANDLER;
}

HANDLE lasting_copy_of(DWORD standard_handle) {
  Handle copy;
  copy.duplicate(GetStdHandle(standard_handle));
  return std::exchange(copy.value, nullptr);
}

}  // namespace

struct Child::State {
  Handle to_child, from_child, process;

  DWORD kill_after(DWORD milliseconds) const {
    if (WaitForSingleObject(process.value, milliseconds) == WAIT_TIMEOUT) TerminateProcess(process.value, 1);
    WaitForSingleObject(process.value, INFINITE);
    DWORD status = 0;
    GetExitCodeProcess(process.value, &status);
    return status;
  }
};

Child::Child(const std::string& argument) : state_(std::make_unique<State>()) {
  Handle its_input, its_output, its_error, its_thread;
  make_pipe(its_input, state_->to_child, its_input);
  make_pipe(state_->from_child, its_output, its_output);
  its_error.duplicate(GetStdHandle(STD_ERROR_HANDLE), true);

  STARTUPINFOW start{};
  start.cb = sizeof start;
  start.dwFlags = STARTF_USESTDHANDLES;
  start.hStdInput = its_input.value;
  start.hStdOutput = its_output.value;
  start.hStdError = its_error.value;
  const std::wstring program = to_utf16(own_executable());
  std::wstring line = L"nqueens " + to_utf16(argument);
  PROCESS_INFORMATION started{};
  if (!CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start, &started)) {
    const DWORD error = GetLastError();
    throw_windows_error(error, "cannot start " + to_utf8(program) + " again");
  }
  its_thread.value = started.hThread;
  state_->process.value = started.hProcess;
}

Child::~Child() { state_->kill_after(0); }

void Child::send(std::string_view bytes) { write_all(state_->to_child.value, bytes); }

std::optional<size_t> Child::receive(std::span<char> block) {
  DWORD length = 0;
  if (!PeekNamedPipe(state_->from_child.value, nullptr, 0, nullptr, &length, nullptr)) return 0;
  if (length == 0) {
    Sleep(2);
    return std::nullopt;
  }
  return ReadFile(state_->from_child.value, block.data(), static_cast<DWORD>(block.size()), &length, nullptr) ? length
                                                                                                              : 0;
}

Child::End Child::end() {
  const DWORD status = state_->kill_after(kWaitForExitMs);
  return {static_cast<int>(status), crash_of(status)};
}

void become_child() {
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
  SetUnhandledExceptionFilter(end_on_crash);
  std::signal(SIGABRT, [](int) { TerminateProcess(GetCurrentProcess(), kAborted); });

  from_parent = lasting_copy_of(STD_INPUT_HANDLE);
  to_parent = lasting_copy_of(STD_OUTPUT_HANDLE);
  // A plugin may share this C runtime, or bring one that asks for the standard handles as it loads.
  std::freopen("NUL", "r", stdin);
  if (_dup2(_fileno(stderr), _fileno(stdout)) != 0) std::freopen("NUL", "w", stdout);
  SetStdHandle(STD_INPUT_HANDLE, reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stdin))));
  SetStdHandle(STD_OUTPUT_HANDLE, reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stdout))));
}

size_t receive_from_parent(std::span<char> block) {
  DWORD length = 0;
  return ReadFile(from_parent, block.data(), static_cast<DWORD>(block.size()), &length, nullptr) ? length : 0;
}

void send_to_parent(std::string_view bytes) { write_all(to_parent, bytes); }

}  // namespace cli::platform
