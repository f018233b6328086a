// Standard output for results, and standard error for all else. Nothing is buffered here.
#pragma once

#include <fmt/format.h>

#include <string_view>

namespace cli {

/// Writes to standard output, unchanged. Throws Exit: a quiet one for a closed pipe, else with the cause.
void print(std::string_view text);

/// Prints one line that may hold users' text, made printable.
void print_line(std::string_view line);

/// Writes one printable line to standard error, as for "FILE:LINE: cause".
void report(std::string_view line);

/// Reports "nqueens: MESSAGE".
template <class... Values>
void note(fmt::format_string<Values...> message, Values&&... values) {
  report("nqueens: " + fmt::format(message, std::forward<Values>(values)...));
}

/// Shows a line on standard error until the next print, note or status. Empty text removes it.
void show_status(std::string_view text);

/// Whether any result has gone to standard output.
bool has_printed();

bool output_is_terminal();

/// Whether standard error is a terminal on which show_status can redraw a line.
bool can_show_status();

/// Whether standard output is a terminal whose user has not turned colour off.
bool colour_wanted();

/// Stands in for `print` in a dry run, which shows whether the library would refuse.
inline void discard(std::string_view) {}

}  // namespace cli
