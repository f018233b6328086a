#include "sandbox/plugin_file.hpp"

#include <algorithm>
#include <cstring>

#include "platform/files.hpp"
#include "support/errors.hpp"
#include "support/escaping.hpp"

namespace cli::sandbox {

PluginFile inspect(const std::string& path) {
  PluginFile file{path, {}, "", false};
  ChildTask task({kInspectTask, {"test-plugin", "--", path}});
  while (const auto solver = task.next()) file.solvers.push_back({solver->at(1), solver->at(0) == "counter"});
  const Ending& ending = task.ending();
  if (ending.kind == Ending::kFinished) return file;
  if (ending.kind == Ending::kThrew) return {path, {}, ending.reason, false};
  return {path, {}, fmt::format("{} failed while it was loading: {}", display_name(path), ending.reason), true};
}

std::vector<std::string> plugin_files_at(const std::string& path) {
  if (platform::kind_of(path) != platform::FileKind::kFolder) return {path};
  return platform::plugins_in(path);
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
      send_message({(solver.abilities & NQ_CAN_COUNT) != 0 ? "counter" : "finder", solver.name});
    }
  }
}

std::vector<nq_solver> solvers_in(const std::string& path) {
  const auto solver_at = platform::plugin_entry_in(path);
  if (solver_at == nullptr) refuse("cannot load plugin {} a second time", display_name(path));
  std::vector<nq_solver> solvers;
  while (const nq_solver* const offered = solver_at(static_cast<uint32_t>(solvers.size()))) {
    std::memcpy(&solvers.emplace_back(), offered, std::min<size_t>(offered->size, sizeof(nq_solver)));
  }
  return solvers;
}

}  // namespace cli::sandbox
