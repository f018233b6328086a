// Standard output and error as unbuffered bytes, the same on every system.
#pragma once

#include <string_view>

namespace cli::platform {

/// Call it first. A standard stream that came closed stays unusable, but no file can take its place.
void prepare_streams();

/// From here on, a write that waits for its reader keeps asking should_abandon_write. After an interrupt
/// that happens without this call.
void watch_writes();

enum class Delivery { kWhole, kReaderLeft, kAbandoned };

/// Goes on after a short write. Throws std::system_error.
Delivery write_output(std::string_view text);

/// The same for standard error, where a failure cannot be reported.
void write_error(std::string_view text);

enum class Stream { kOutput = 1, kError = 2 };

bool is_terminal(Stream stream);

/// Whether it is a terminal that obeys the escape sequences for colour and for erasing a line.
bool takes_escapes(Stream stream);

/// The columns of the terminal at standard error, or 0 if that is unknown.
size_t terminal_width();

}  // namespace cli::platform
