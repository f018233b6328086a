// Standard output and error as unbuffered bytes, the same on every system.
#pragma once

#include <string_view>

namespace cli::platform {

/// Call it first. A standard stream that came closed stays unusable, but no file can take its place.
void prepare_streams();

enum class Delivery { kWhole, kReaderLeft, kInterrupted };

/// After an interrupt it serves only a reader that keeps reading. Throws std::system_error.
Delivery write_output(std::string_view text);

/// There is nowhere to report a failure, so it has none.
void write_error(std::string_view text);

enum class Stream { kOutput = 1, kError = 2 };

bool is_terminal(Stream stream);

/// Whether it is a terminal that obeys the escape sequences for colour and for erasing a line.
bool takes_escapes(Stream stream);

/// The columns of the terminal at standard error, or 0 if that is unknown.
size_t terminal_width();

}  // namespace cli::platform
