#include "support/output.hpp"

#include <string>
#include <system_error>

#include "platform/process.hpp"
#include "platform/streams.hpp"
#include "support/errors.hpp"
#include "support/escaping.hpp"
#include "support/stopping.hpp"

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
    if (delivery == platform::Delivery::kWhole) return;
    if (interrupted()) throw Exit(kInterrupted, "interrupted");
    throw Exit(kUnfinished, timeout_message() + "; the output is cut short, because its reader did not take it");
  } catch (const std::system_error& failure) {
    refuse("cannot write the output: {}", failure.code().message());
  }
}

void print_line(std::string_view line) { print(printable(line) + '\n'); }

void report(std::string_view line) {
  show_status("");
  platform::write_error(printable(line) + '\n');
}

void show_status(std::string_view text) {
  if (text.empty() && !status_shown) return;
  platform::write_error(fmt::format("\r{}\x1b[K", text));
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
