#include "support/output.hpp"

#include <string>
#include <system_error>

#include "platform/process.hpp"
#include "platform/streams.hpp"
#include "support/errors.hpp"

namespace cli {
namespace {

bool status_shown = false;
bool printed = false;

}  // namespace

void print(std::string_view text) {
  if (status_shown && output_is_terminal()) show_status("");
  printed |= !text.empty();
  try {
    const platform::Delivery delivery = platform::write_output(text);
    if (delivery == platform::Delivery::kReaderLeft) throw Exit(kDone, "");
    if (delivery == platform::Delivery::kInterrupted) throw Exit(kInterrupted, "interrupted");
  } catch (const std::system_error& failure) {
    refuse("cannot write the output: " + failure.code().message());
  }
}

void note(std::string_view message) { report(std::string("nqueens: ").append(message)); }

void report(std::string_view message) {
  show_status("");
  platform::write_error(std::string(message) + '\n');
}

void show_status(std::string_view text) {
  if (text.empty() && !status_shown) return;
  platform::write_error(std::string("\r").append(text).append("\x1b[K"));
  status_shown = !text.empty();
}

bool has_printed() { return printed; }

bool output_is_terminal() {
  static const bool terminal = platform::is_terminal(platform::Stream::kOutput);
  return terminal;
}

bool can_show_status() { return platform::takes_escapes(platform::Stream::kError); }

bool colour_wanted() {
  return platform::takes_escapes(platform::Stream::kOutput) && platform::environment_variable("NO_COLOR").empty();
}

}  // namespace cli
