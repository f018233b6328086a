#include "commands.hpp"

namespace cli {
namespace {

std::vector<std::string> jobs_of(const Solver& solver) {
  constexpr std::pair<uint32_t, const char*> kJobs[] = {
      {NQ_CAN_LIST, "list"}, {NQ_CAN_COUNT, "count"}, {NQ_CAN_FIND, "find"}, {NQ_CAN_TRACE, "trace"}};
  std::vector<std::string> jobs;
  for (const auto& [ability, name] : kJobs) {
    if ((solver.abilities & ability) != 0) jobs.emplace_back(name);
  }
  return jobs;
}

std::string as_json(const std::vector<Solver>& solvers) {
  std::vector<std::string> objects;
  for (const Solver& solver : solvers) {
    objects.push_back("{\"name\":" + json_string(solver.name) + ",\"jobs\":[\"" + joined(jobs_of(solver), "\",\"") +
                      "\"],\"max_n\":" + decimal(solver.max_n) + ",\"summary\":" + json_string(solver.summary) +
                      ",\"path\":" + json_string(solver.path) + '}');
  }
  return '[' + joined(objects, ",") + "]\n";
}

std::string as_table(const std::vector<Solver>& solvers) {
  std::vector<std::vector<std::string>> rows;
  for (const Solver& solver : solvers) {
    rows.push_back({solver.name, joined(jobs_of(solver), ","), "n<=" + decimal(solver.max_n), solver.summary});
  }
  return table(rows, "llll");
}

}  // namespace

int run_solvers(Session& session) {
  const std::vector<Solver> solvers = session.solvers();
  print(session.arguments().format == "json" ? as_json(solvers) : as_table(solvers));
  return kDone;
}

}  // namespace cli
