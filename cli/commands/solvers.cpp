#include "commands/commands.hpp"
#include "commands/json.hpp"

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

std::vector<std::string> knowledge_of(const Solver& solver) {
  std::vector<std::string> known;
  for (uint32_t rules = NQ_RULES_TORUS; rules < std::size(kRuleNames); ++rules) {
    if ((solver.knows & 1U << rules) != 0) known.emplace_back(kRuleNames[rules]);
  }
  if ((solver.knows & NQ_KNOWS_REGIONS) != 0) known.emplace_back("regions");
  return known;
}

Json as_json(const std::vector<Solver>& solvers) {
  Json list = Json::array();
  for (const Solver& solver : solvers) {
    list.push_back(Json{{"name", solver.name},
                        {"jobs", jobs_of(solver)},
                        {"max_n", solver.max_n},
                        {"summary", solver.summary},
                        {"path", solver.path},
                        {"knows", knowledge_of(solver)}});
  }
  return list;
}

std::string as_table(const std::vector<Solver>& solvers) {
  std::vector<std::vector<std::string>> rows;
  for (const Solver& solver : solvers) {
    const std::string known = joined(knowledge_of(solver), ", ");
    rows.push_back({solver.name, joined(jobs_of(solver), ","), "n<=" + decimal(solver.max_n),
                    solver.summary + (known.empty() ? "" : " (knows " + known + ')')});
  }
  return table(rows, "llll");
}

}  // namespace

int run_solvers(Session& session) {
  const std::vector<Solver> solvers = session.context().solvers();
  session.arguments().format == "json" ? print_json(as_json(solvers)) : print(as_table(solvers));
  return kDone;
}

}  // namespace cli
