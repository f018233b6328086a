// What the system knows of this process. All text is UTF-8.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace cli::platform {

/// The words after the program's name.
std::vector<std::string> command_line(int argc, char** argv);

/// Empty if it is not set.
std::string environment_variable(const char* name);

/// What stands between the paths of a list in a variable.
char path_list_separator();

/// The time that all its threads have computed so far, outside the kernel.
double user_cpu_seconds();

/// The most memory that the process has held so far.
double peak_megabytes();

/// Ends the process without running any more of its code, or of a plugin's. Safe in a handler.
[[noreturn]] void leave_at_once(int status);

/// From here on Ctrl-C, or a request to terminate, calls the handler and ends a wait for a stream.
/// The handler may do only what a signal handler may. What the parent chose to ignore stays ignored.
/// A closed pipe and a limit on a file's size become errors of writing.
void catch_interrupts(void (*handler)());

}  // namespace cli::platform
