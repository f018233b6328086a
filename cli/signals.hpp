#pragma once

#include <nqueens/nqueens.h>

namespace cli {

/// From here on SIGINT and SIGTERM cancel the token that this returns, which lasts as long as the
/// process. A closed pipe and a file-size limit become errors of write(2) in place of signals.
nq_cancel* cancel_on_signals();

/// Whether SIGINT or SIGTERM has come.
bool interrupted();

}  // namespace cli
