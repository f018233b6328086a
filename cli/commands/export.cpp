// export: the puzzle as input for a SAT, ASP or constraint solver.
#include "commands/commands.hpp"

namespace cli {

int run_export(Session& session) {
  const std::string& name = session.arguments().format;
  const uint32_t format = name == "dimacs" ? NQ_EXPORT_DIMACS : name == "facts" ? NQ_EXPORT_FACTS : NQ_EXPORT_MINIZINC;
  const Problem problem = problem_of(session);
  nqueens::export_text(problem, format, print, session.options());
  return kDone;
}

}  // namespace cli
