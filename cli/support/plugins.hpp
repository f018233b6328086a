// The plugins that the user names, in NQUEENS_PLUGIN_PATH and with --plugin.
#pragma once

#include "arguments/arguments.hpp"
#include "support/library.hpp"

namespace cli {

/// Files and folders, those of the variable first.
std::vector<std::string> plugin_paths(const Arguments& arguments);

/// A bad file is an error, but in a folder only a warning.
void load_plugins(Context& context, const Arguments& arguments);

}  // namespace cli
