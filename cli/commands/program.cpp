// The program's start: it runs a command, or as a sandbox's child, one task.
#include "arguments/grammar.hpp"
#include "commands/commands.hpp"
#include "commands/trial.hpp"
#include "platform/process.hpp"
#include "platform/streams.hpp"
#include "plugin_test/suite.hpp"
#include "sandbox/plugin_file.hpp"

namespace cli {
namespace {

void run_child_task(const sandbox::Request& request) {
  const std::string& task = request.task;
  Session session(parse_arguments(request.command_line));
  if (task == kCountTask || task == kFindTask) return serve_trial(session, task == kCountTask, request.data);
  const std::string& path = session.arguments().files.at(0);
  if (task == sandbox::kInspectTask) return sandbox::serve_inspection(session.context(), path);
  plugin_test::serve_check(task, path, session.arguments().solver, session.context().simd());
}

}  // namespace

int run_program(int argc, char** argv) {
  return exit_status_of([&] {
    platform::prepare_streams();
    const std::vector<std::string> words = platform::command_line(argc, argv);
    if (words.size() == 1 && words[0] == sandbox::kChildArgument) sandbox::serve(run_child_task);
    Session session(parse_arguments(words));
    return session.arguments().command->run(session);
  });
}

}  // namespace cli
