#include "commands.hpp"
#include "trace_formats.hpp"

namespace cli {
namespace {

constexpr uint64_t kDefaultStepLimit = 100000;  // all of n = 8 takes 33,588
constexpr size_t kBytesToGather = 1 << 16;

// The fastest solver would never try an attacked square. This one searches as a person would.
constexpr const char* kDefaultSolver = "naive";

class Recorder {
 public:
  Recorder(const TraceFormat& format, uint64_t limit) : format_(format), limit_(limit), text_(format.opening()) {}

  static int32_t on_step(void* recorder, const nq_step* step) {
    auto& self = *static_cast<Recorder*>(recorder);
    return self.guard_.attempt([&] { self.record(*step); }) && !self.totals_.cut ? 0 : 1;
  }

  void finish(bool cut) {
    guard_.throw_if_failed();
    totals_.cut = cut;
    print(text_ + format_.closing(totals_));
  }

 private:
  void record(const nq_step& step) {
    totals_.cut = totals_.steps == limit_;
    if (totals_.cut || step.kind >= totals_.of_kind.size()) return;
    ++totals_.steps;
    ++totals_.of_kind[step.kind];
    totals_.examined += step.examined;
    text_ += format_.step(step);
    if (text_.size() < kBytesToGather) return;
    print(text_);
    text_.clear();
  }

  const TraceFormat& format_;
  uint64_t limit_;
  std::string text_;
  TraceTotals totals_;
  CallbackGuard guard_;
};

}  // namespace

int run_trace(Session& session) {
  const Arguments& arguments = session.arguments();
  const TracedSearch search{session.problem(), nq_problem_size(session.problem()), session.base(),
                            arguments.solver == "auto" ? kDefaultSolver : arguments.solver};
  if (arguments.solver == "auto" && !arguments.plugins.empty())
    note("tracing " + search.solver + "; --solver chooses another");
  const auto format = trace_format(arguments.format, search);
  const uint64_t limit = arguments.limit.value_or(kDefaultStepLimit);
  Recorder recorder(*format, limit);

  nq_options options = session.options();
  options.solver = search.solver.c_str();
  const nq_status status = nq_trace(search.problem, &options, Recorder::on_step, &recorder, session.error());
  if (status >= 0) recorder.finish(status != NQ_OK);
  if (session.check(status) == NQ_STOPPED)
    note("the trace is cut after " + counted(limit, "step") + "; --limit sets how many");
  return kDone;
}

}  // namespace cli
