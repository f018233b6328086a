#include "support/plugins.hpp"

#include "platform/files.hpp"
#include "platform/process.hpp"
#include "support/output.hpp"
#include "support/text.hpp"

namespace cli {

std::vector<std::string> plugin_paths(const Arguments& arguments) {
  // An empty entry is left out: it does not stand for the working directory.
  auto paths = split_at(platform::environment_variable("NQUEENS_PLUGIN_PATH"), platform::path_list_separator());
  paths.insert(paths.end(), arguments.plugins.begin(), arguments.plugins.end());
  return paths;
}

void load_plugins(Context& context, const Arguments& arguments) {
  for (const std::string& path : plugin_paths(arguments)) {
    try {
      context.load(path);
    } catch (const nqueens::Error& error) {
      if (error.status() != NQ_ERROR_PLUGIN || platform::kind_of(path) != platform::FileKind::kFolder) throw;
      note("warning: {}", error.what());
    }
  }
}

}  // namespace cli
