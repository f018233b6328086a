// test-plugin: every check on every solver of each file. No code of a plugin runs in this process.
#include <algorithm>

#include "arguments/spelling.hpp"
#include "commands/commands.hpp"
#include "commands/json.hpp"
#include "plugin_test/suite.hpp"
#include "sandbox/plugin_file.hpp"

namespace cli {
namespace {

using plugin_test::CheckResult;

std::vector<std::string> check_as_lines(const CheckResult& result) {
  if (result.finding.empty()) {
    const std::string left_out = fmt::format(", and {} left out as too large for it", result.left_out);
    return {fmt::format("  ok    {}: {}{}", result.check, counted(result.passed, result.unit),
                        result.left_out > 0 ? left_out : "")};
  }
  std::vector<std::string> lines{"  FAIL  " + result.finding};
  if (!result.board.empty()) lines.push_back("        smallest board: n = " + result.board);
  return lines;
}

Json check_as_json(const CheckResult& result) {
  Json json{{"check", result.check},
            {"passed", result.finding.empty()},
            {"cases", result.passed},
            {"left_out", result.left_out}};
  if (!result.finding.empty()) json["finding"] = result.finding;
  if (!result.board.empty()) json["board"] = result.board;
  return json;
}

class PluginTest {
 public:
  explicit PluginTest(const Arguments& arguments) : arguments_(arguments) {}

  int run() {
    std::vector<std::string> paths;
    for (const std::string& operand : arguments_.files) {
      const std::vector<std::string> found = sandbox::plugin_files_at(operand);
      if (found.empty()) reject(operand, display_name(operand) + " is a folder without plugin files", kBadInput);
      paths.insert(paths.end(), found.begin(), found.end());
    }
    one_file_ = arguments_.files.size() == 1 && paths == arguments_.files;
    for (const std::string& path : paths) test_file(sandbox::inspect(path));
    if (solvers_.empty() && errors_.empty()) {
      refuse("{} solver named {}{}", one_file_ ? display_name(paths.front()) + " has no" : "no file has a",
             in_quotes(arguments_.solver), did_you_mean(arguments_.solver, names_passed_over_));
    }
    conclude();
    return status_;
  }

 private:
  void test_file(const sandbox::PluginFile& file) {
    if (!file.failure.empty()) reject(file.path, file.failure, file.is_plugins_fault ? kAnswerIsNo : kBadInput);
    for (const auto& solver : file.solvers) {
      if (arguments_.solver == "auto" || arguments_.solver == solver.name) {
        test_solver(file.path, solver.name);
      } else {
        names_passed_over_.push_back(solver.name);
      }
    }
  }

  void test_solver(const std::string& path, const std::string& name) {
    show(one_file_ ? name : sandbox::name_with_path(name, display_name(path)));
    Json checks = Json::array();
    const bool passed = plugin_test::test_solver(path, name, [&](const CheckResult& result) {
      for (const std::string& line : check_as_lines(result)) show(line);
      checks.push_back(check_as_json(result));
    });
    solvers_.push_back(Json{{"name", name}, {"path", path}, {"passed", passed}, {"checks", checks}});
    if (passed) return;
    ++failed_;
    status_ = std::max<int>(status_, kAnswerIsNo);
  }

  void reject(const std::string& path, const std::string& message, int status) {
    note("{}", message);
    errors_.push_back(Json{{"path", path}, {"message", message}});
    status_ = std::max(status_, status);
  }

  void conclude() const {
    if (arguments_.format == "json") {
      const Json report{{"passed", status_ == kDone}, {"solvers", solvers_}, {"errors", errors_}};
      status_despite_closed_pipe(status_, [&] { print_json(report); });
    }
    const size_t passed = solvers_.size() - failed_;
    if (status_ == kDone || (passed > 0 && !one_file_)) show(counted(passed, "solver") + " passed");
    if (failed_ > 0) note("{} failed", counted(failed_, "solver"));
    if (!errors_.empty() && !one_file_) note("{} could not be tested", counted(errors_.size(), "file"));
  }

  // The tests go on without a reader, because the exit status is a verdict too.
  void show(const std::string& line) const {
    if (arguments_.format != "json") status_despite_closed_pipe(status_, [&] { print_line(line); });
  }

  const Arguments& arguments_;
  bool one_file_ = true;
  Json solvers_ = Json::array(), errors_ = Json::array();
  std::vector<std::string> names_passed_over_;
  size_t failed_ = 0;
  int status_ = kDone;
};

}  // namespace

int run_test_plugin(Session& session) { return PluginTest(session.arguments()).run(); }

}  // namespace cli
