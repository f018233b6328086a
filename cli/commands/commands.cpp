#include "commands/commands.hpp"

#include "commands/trial.hpp"
#include "platform/process.hpp"
#include "platform/streams.hpp"
#include "plugin_test/suite.hpp"
#include "sandbox/plugin_file.hpp"

namespace cli {
namespace {

int run_command(Session& session) {
  switch (session.arguments().command) {
    case Command::kSolve: return run_solve(session);
    case Command::kCount: return run_count(session);
    case Command::kFind: return run_find(session);
    case Command::kSample: return run_sample(session);
    case Command::kCheck: return run_check(session);
    case Command::kShow: return run_show(session);
    case Command::kRank: return run_rank(session);
    case Command::kGenerate: return run_generate(session);
    case Command::kHint: return run_hint(session);
    case Command::kInspect: return run_inspect(session);
    case Command::kCompare: return run_compare(session);
    case Command::kTrace: return run_trace(session);
    case Command::kSolvers: return run_solvers(session);
    case Command::kTestPlugin: return run_test_plugin(session);
    case Command::kMerge: return run_merge(session);
  }
  return kBadInput;
}

void run_errand(const sandbox::Order& order) {
  const std::string& errand = order.errand;
  Session session(parse_arguments(order.command_line));
  if (errand == kCountErrand || errand == kFindErrand) return serve_trial(session, errand == kCountErrand, order.data);
  const std::string& path = session.arguments().files.at(0);
  if (errand == sandbox::kInspectErrand) return sandbox::serve_inspection(session.context(), path);
  plugin_test::serve_check(errand, path, session.arguments().solver, session.context().simd());
}

}  // namespace

int run_program(int argc, char** argv) {
  return exit_status_of([&] {
    platform::prepare_streams();
    const std::vector<std::string> words = platform::command_line(argc, argv);
    if (words.size() == 1 && words[0] == sandbox::kChildArgument) sandbox::serve(run_errand);
    Session session(parse_arguments(words));
    return run_command(session);
  });
}

}  // namespace cli
