// The two reasons to stop early, which hold for the whole process: an interrupt, and --timeout.
#pragma once

#include <nqueens/nqueens.h>

#include <string>

namespace cli {

/// From here on an interrupt cancels the token that this returns, which lasts as long as the process.
nq_cancel* cancel_on_interrupt();

/// Whether Ctrl-C, or a request to terminate, has come.
bool interrupted();

/// Starts the clock. 0 means no end.
void set_timeout(double seconds);

/// For nq_options: 0 without a timeout, and a moment once it has run out.
double seconds_left();

/// "timed out after 2.00 s".
std::string timeout_message();

/// Whether an interrupt or the timeout has come.
bool is_due();

/// Whether to give up a write whose reader has taken nothing for this long since then. A reader that
/// keeps up gets the rest, so that the text stays well formed.
bool should_abandon_write(double silent_seconds);

/// Throws Exit if an interrupt or the timeout has come. For long work outside the library.
void stop_if_due();

}  // namespace cli
