#include "sandbox/plugin_file.hpp"

#include <algorithm>
#include <cstring>

#include "platform/files.hpp"
#include "support/errors.hpp"

namespace cli::sandbox {

PluginFile inspect(const std::string& path) {
  PluginFile file{path, {}, "", false};
  Errand errand({kInspectErrand, {"test-plugin", "--", path}});
  while (const auto solver = errand.next()) file.solvers.push_back({solver->at(1), solver->at(0) == "counter"});
  const Ending& ending = errand.ending();
  if (ending.kind == Ending::kFinished) return file;
  if (ending.kind == Ending::kThrew) return {path, {}, ending.reason, false};
  return {path, {}, path + " failed while it was loading: " + ending.reason, true};
}

std::vector<std::string> plugin_files_at(const std::string& path) {
  if (platform::kind_of(path) != platform::FileKind::kFolder) return {path};
  std::vector<std::string> files = platform::plugins_in(path);
  std::sort(files.begin(), files.end());
  return files;
}

std::string name_with_path(const std::string& name, const std::string& path) { return name + '@' + path; }

void load_alone(Context& context, const std::string& path) {
  for (const Solver& bundled : context.solvers()) context.unload(bundled.name);
  context.load(path);
}

// The library's loader judges the file and its descriptions, and words what is wrong with them.
void serve_inspection(Context& context, const std::string& path) {
  load_alone(context, path);
  const std::vector<Solver> loaded = context.solvers();
  for (const nq_solver& offered : solvers_in(path)) {
    for (const Solver& solver : loaded) {
      if (solver.name != offered.name) continue;
      tell_parent({(solver.abilities & NQ_CAN_COUNT) != 0 ? "counter" : "finder", solver.name});
    }
  }
}

std::vector<nq_solver> solvers_in(const std::string& path) {
  const auto solver_at = reinterpret_cast<decltype(&nq_plugin_v1)>(platform::function_in(path, "nq_plugin_v1"));
  if (solver_at == nullptr) refuse("cannot load plugin " + path + " a second time");
  std::vector<nq_solver> solvers;
  while (const nq_solver* const offered = solver_at(static_cast<uint32_t>(solvers.size()))) {
    std::memcpy(&solvers.emplace_back(), offered, std::min<size_t>(offered->size, sizeof(nq_solver)));
  }
  return solvers;
}

}  // namespace cli::sandbox
