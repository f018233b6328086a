#include "commands/commands.hpp"

#include "platform/process.hpp"
#include "platform/streams.hpp"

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
    case Command::kCompare: return run_compare(session);
    case Command::kTrace: return run_trace(session);
    case Command::kSolvers: return run_solvers(session);
    case Command::kTestPlugin: return run_test_plugin(session);
    case Command::kMerge: return run_merge(session);
  }
  return kBadInput;
}

}  // namespace

int run_program(int argc, char** argv) {
  return exit_status_of([&] {
    platform::prepare_streams();
    Session session(parse_arguments(platform::command_line(argc, argv)));
    return run_command(session);
  });
}

}  // namespace cli
