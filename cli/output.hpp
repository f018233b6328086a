// Standard output for results, and standard error for all else. Nothing is buffered here.
#pragma once

#include <cstdint>
#include <string_view>

#include "errors.hpp"

namespace cli {

/// Writes to standard output. Throws Exit: a quiet one for a closed pipe, else with the cause.
void print(std::string_view text);

/// Writes "nqueens: MESSAGE" and a newline to standard error.
void note(std::string_view message);

/// Writes the message and a newline to standard error, as for "FILE:LINE: cause".
void report(std::string_view message);

/// Shows a line on standard error until the next print, note or status. Empty text removes it.
void show_status(std::string_view text);

bool output_is_terminal();

/// Whether standard error is a terminal on which show_status can redraw a line.
bool can_show_status();

/// Whether standard output is a terminal whose user has not turned colour off.
bool colour_wanted();

/// An nq_text_fn for a dry run, which shows whether the library would refuse.
inline int32_t discard_text(void*, const char*, size_t) { return 0; }

/// `print` as an nq_text_fn.
struct Printer : CallbackGuard {
  static int32_t write(void* printer, const char* text, size_t length);
};

}  // namespace cli
