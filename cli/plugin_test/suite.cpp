#include "plugin_test/suite.hpp"

#include "plugin_test/checks.hpp"
#include "sandbox/plugin_file.hpp"

namespace cli::plugin_test {
namespace {

struct Check {
  const char* name;
  const char* unit;
  void (*run)(const Subject&);
  bool needs_right_answers = false;
};

template <Function kFunction>
void answers_of(const Subject& subject) {
  check_answers(subject, kFunction);
}

constexpr Check kChecks[] = {
    {"each", "board", answers_of<Function::kEach>},
    {"count", "board", answers_of<Function::kCount>},
    {"count_piece", "board", answers_of<Function::kPieces>},
    {"find", "board", answers_of<Function::kFind>},
    {"steps", "board", answers_of<Function::kSteps>, true},
    {"cancel", "run", check_cancel, true},
    {"threads", "run", check_threads, true},
};

CheckResult run_in_child(const Check& check, const std::string& path, const std::string& solver) {
  CheckResult result{check.name, check.unit};
  sandbox::ChildTask task({check.name, {"test-plugin", "--solver", solver, "--", path}});
  std::string board;
  while (const auto message = task.next()) {
    if (message->at(0) == "board") board = message->at(1);
    if (message->at(0) == "passed") ++result.passed;
    if (message->at(0) == "left out") ++result.left_out;
  }
  if (task.ending().kind == sandbox::Ending::kFinished) return result;
  const std::string& reason = task.ending().reason;
  result.finding = reason.starts_with(result.check + ':') ? reason : result.check + ": " + reason;
  result.board = board;
  return result;
}

}  // namespace

void begin_board(const TestBoard& board) { sandbox::send_message({"board", board.arguments()}); }

void pass_board() { sandbox::send_message({"passed"}); }

void leave_out_board() { sandbox::send_message({"left out"}); }

bool test_solver(const std::string& path, const std::string& solver,
                 const std::function<void(const CheckResult&)>& report) {
  bool failed = false, passed_any = false;
  for (const Check& check : kChecks) {
    if (check.needs_right_answers && failed) break;
    const CheckResult result = run_in_child(check, path, solver);
    if (result.passed > 0 || !result.finding.empty()) report(result);
    failed |= !result.finding.empty();
    passed_any |= result.passed > 0;
  }
  if (!failed && !passed_any)
    report({"rate", "board", 0, 0, "rate: its rate or cost refuses every board that was offered"});
  return !failed && passed_any;
}

void serve_check(const std::string& name, const std::string& path, const std::string& solver, uint32_t widest_simd) {
  for (const nq_solver& offered : sandbox::solvers_in(path)) {
    for (const Check& check : kChecks) {
      if (offered.name == solver && check.name == name) return check.run({offered, widest_simd});
    }
  }
  throw Fault("error: the file no longer offers this solver");
}

}  // namespace cli::plugin_test
