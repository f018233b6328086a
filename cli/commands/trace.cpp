#include "commands/commands.hpp"
#include "commands/trace_formats.hpp"

namespace cli {
namespace {

constexpr uint64_t kDefaultStepLimit = 100000;  // all of n = 8 takes 33,588
constexpr size_t kBytesToGather = 1 << 16;

// The fastest solver would never try an attacked square. This one searches as a person would.
constexpr const char* kDefaultSolver = "naive";

class Recorder {
 public:
  Recorder(const TraceFormat& format, uint64_t limit) : format_(format), limit_(limit), text_(format.opening()) {}

  /// Returns whether there was room for it.
  bool record(const nq_step& step) {
    if (totals_.steps == limit_) return false;
    if (step.kind >= totals_.of_kind.size()) return true;
    ++totals_.steps;
    ++totals_.of_kind[step.kind];
    totals_.examined += step.examined;
    text_ += format_.step(step);
    if (text_.size() >= kBytesToGather) print(std::exchange(text_, {}));
    return true;
  }

  void finish(bool cut) {
    totals_.cut = cut;
    print(text_ + format_.closing(totals_));
  }

 private:
  const TraceFormat& format_;
  uint64_t limit_;
  std::string text_;
  TraceTotals totals_;
};

std::string summary_of_solver(Session& session, const std::string& name) {
  for (const Solver& solver : session.context().solvers()) {
    if (solver.name == name) return solver.summary;
  }
  return "";
}

}  // namespace

int run_trace(Session& session) {
  const Arguments& arguments = session.arguments();
  const Problem problem = problem_of(session);
  const std::string solver = arguments.solver == "auto" ? kDefaultSolver : arguments.solver;
  const TracedSearch search{problem, problem.size(), session.base(), solver, summary_of_solver(session, solver)};
  if (arguments.solver == "auto" && !arguments.plugins.empty())
    note("tracing {}; --solver chooses another", search.solver);
  const auto format = trace_format(arguments.format, search);
  const uint64_t limit = arguments.limit.value_or(kDefaultStepLimit);
  Recorder recorder(*format, limit);

  Options options = session.options();
  options.solver = search.solver.c_str();
  try {
    const bool whole = problem.trace([&](const nq_step& step) { return recorder.record(step); }, options);
    recorder.finish(!whole);
    if (!whole) note("the trace is cut after {}; --limit sets how many", counted(limit, "step"));
  } catch (const nqueens::Error& error) {
    if (error.status() > 0) recorder.finish(true);  // after an interrupt or a timeout it is still well formed
    throw;
  }
  return kDone;
}

}  // namespace cli
