// Standard output for results, and standard error for all else. Nothing is buffered here.
#pragma once

#include <cstdint>
#include <exception>
#include <string_view>

namespace cli {

/// Writes to standard output. Throws Exit: a quiet one for a closed pipe, else with the cause.
void print(std::string_view text);

/// Writes "nqueens: MESSAGE" and a newline to standard error.
void note(std::string_view message);

/// Writes the message and a newline to standard error, as for "FILE:LINE: cause".
void report(std::string_view message);

/// Shows a line on standard error until the next print, note or status. Empty text removes it.
void show_status(std::string_view text);

/// Whether standard output is a terminal whose user has not turned colour off.
bool colour_wanted();

/// An nq_text_fn for a dry run, which shows whether the library would refuse.
inline int32_t discard_text(void*, const char*, size_t) { return 0; }

/// `print` as an nq_text_fn. No exception may cross the library, so this keeps it for afterwards.
class Printer {
 public:
  static int32_t write(void* printer, const char* text, size_t length);
  void throw_if_failed() const;

  /// For other callbacks that print. Returns whether the action went well.
  template <class Action>
  bool attempt(Action action) {
    try {
      action();
    } catch (...) {
      failure_ = std::current_exception();
    }
    return !failure_;
  }

 private:
  std::exception_ptr failure_;
};

}  // namespace cli
