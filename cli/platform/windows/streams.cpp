// Files and pipes get the bytes as they are, with no \r added. A console gets UTF-16, whatever its code page.
#include "platform/streams.hpp"

#include <algorithm>
#include <atomic>
#include <thread>

#include "platform/process.hpp"
#include "platform/windows/system.hpp"
#include "support/errors.hpp"
#include "support/stopping.hpp"
#include "support/stopwatch.hpp"

namespace cli::platform {
namespace {

constexpr DWORD kTickMs = 25;
constexpr size_t kBytesAtOnce = 1 << 16;

Handle* writing_thread = nullptr;         // never closed, because an interrupt may come at any time
std::atomic<uint64_t> current_write = 0;  // odd while one is under way

HANDLE handle_of(Stream stream) {
  return GetStdHandle(stream == Stream::kOutput ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

// The longest start of the text that is small enough, and does not end inside a character.
std::string_view first_part(std::string_view text) {
  size_t length = std::min(text.size(), kBytesAtOnce);
  while (length < text.size() && length > kBytesAtOnce - 3 && (text[length] & 0xc0) == 0x80) --length;
  return text.substr(0, length);
}

// Returns 0, or the error.
DWORD write_console(HANDLE console, std::string_view part) {
  const std::wstring wide = to_utf16(part);
  for (DWORD done = 0, written = 0; done < wide.size(); done += written) {
    const auto left = static_cast<DWORD>(wide.size() - done);
    if (!WriteConsoleW(console, wide.data() + done, left, &written, nullptr)) return GetLastError();
  }
  return 0;
}

DWORD write_whole(Stream stream, bool is_console, std::string_view text) {
  for (std::string_view part; !text.empty(); text.remove_prefix(part.size())) {
    part = first_part(text);
    ++current_write;
    const DWORD error = (is_console ? write_console : write_all)(handle_of(stream), part);
    ++current_write;
    if (error != 0) return error;
  }
  return 0;
}

// A blocked write cannot be given a time limit, so another thread cancels it.
void cancel_stalled_writes() {
  Stopwatch silence;
  for (uint64_t cancelled = 0;;) {
    const uint64_t write = current_write;
    Sleep(kTickMs);
    const bool is_waiting = write % 2 != 0 && current_write == write && is_due();
    if (!is_waiting) silence = {};
    if (!is_waiting || !should_abandon_write(silence.seconds())) continue;
    if (write == cancelled)
      leave_at_once(interrupted() ? kInterrupted : kUnfinished);  // not every write can be cancelled
    CancelSynchronousIo(writing_thread->value);
    cancelled = write;
    silence = {};
  }
}

}  // namespace

// No file ever takes the place of a standard handle, so a closed one needs no care.
void prepare_streams() {
  writing_thread = new Handle;
  writing_thread->duplicate(GetCurrentThread());
}

void watch_writes() {
  static std::atomic<bool> watched = false;
  if (!watched.exchange(true)) std::thread(cancel_stalled_writes).detach();
}

Delivery write_output(std::string_view text) {
  static const bool is_console = is_terminal(Stream::kOutput);
  const DWORD error = write_whole(Stream::kOutput, is_console, text);
  if (is_end_of_pipe(error)) return Delivery::kReaderLeft;
  if (error == ERROR_OPERATION_ABORTED) return Delivery::kAbandoned;
  if (error != 0) throw_windows_error(error);
  return Delivery::kWhole;
}

void write_error(std::string_view text) {
  static const bool is_console = is_terminal(Stream::kError);
  write_whole(Stream::kError, is_console, text);
}

bool is_terminal(Stream stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode);
}

// A console obeys escapes once it is asked to, unless it is older than Windows 10.
bool takes_escapes(Stream stream) {
  DWORD mode = 0;
  return environment_variable("TERM") != "dumb" && GetConsoleMode(handle_of(stream), &mode) &&
         SetConsoleMode(handle_of(stream), mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

size_t terminal_width() {
  CONSOLE_SCREEN_BUFFER_INFO console{};
  if (!GetConsoleScreenBufferInfo(handle_of(Stream::kError), &console)) return 0;
  return console.srWindow.Right - console.srWindow.Left + 1;
}

}  // namespace cli::platform
