#include "commands.hpp"

namespace cli {
namespace {

int run(Session& session) {
  switch (session.arguments().command) {
    case Command::kSolve: return run_solve(session);
    case Command::kCount:
      return session.arguments().checkpoint.empty() ? run_count(session) : run_count_with_checkpoint(session);
    case Command::kFind: return run_find(session);
    case Command::kSample: return run_sample(session);
    case Command::kCheck: return run_check(session);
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
}  // namespace cli

int main(int argc, char** argv) {
  return cli::exit_status_of([&] {
    cli::Session session(cli::parse_arguments(argc, argv));
    return cli::run(session);
  });
}
