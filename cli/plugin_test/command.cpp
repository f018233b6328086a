// test-plugin: every check on every solver of a file. No code of the plugin runs in this process.
#include <dlfcn.h>

#include <cstring>
#include <filesystem>
#include <optional>

#include "commands/commands.hpp"
#include "plugin_test/checks.hpp"
#include "support/stopping.hpp"

namespace cli {
namespace {

using namespace plugin_test;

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

std::optional<nq_solver> solver_in(const std::string& path, uint32_t index) {
  void* const library = dlopen(std::filesystem::absolute(path).c_str(), RTLD_NOW | RTLD_LOCAL);
  if (library == nullptr) throw Fault(dlerror());
  const nq_solver* const offered = reinterpret_cast<decltype(&nq_plugin_v1)>(dlsym(library, "nq_plugin_v1"))(index);
  if (offered == nullptr) return std::nullopt;
  nq_solver solver{};
  std::memcpy(&solver, offered, std::min<size_t>(offered->size, sizeof solver));
  return solver;
}

class PluginTest {
 public:
  explicit PluginTest(Session& session) : session_(session), path_(session.arguments().files.front()) {}

  int run() {
    if (std::filesystem::is_directory(path_)) refuse(path_ + " is a folder; test-plugin takes one plugin file");
    // The library's loader judges the file and its descriptions, and words what is wrong with them.
    const Outcome loaded = in_child([&](Notes&) { session_.context().load(path_, NQ_LOAD_REPLACE); });
    if (loaded.died) throw Exit(kAnswerIsNo, path_ + " failed while it was loading: " + loaded.notes.text());
    if (!loaded.passed) refuse(loaded.notes.text());

    const std::string& only = session_.arguments().solver;
    size_t tested = 0;
    size_t failed = 0;
    for (uint32_t index = 0; const auto name = name_of(index); ++index) {
      if (only != "auto" && only != *name) continue;
      print(*name + '\n');
      ++tested;
      if (!passes_checks(index)) ++failed;
    }
    if (tested == 0) refuse(path_ + " has no solver named \"" + only + '"');
    if (failed > 0) throw Exit(kAnswerIsNo, counted(failed, "solver") + " failed");
    print(counted(tested, "solver") + " passed\n");
    return kDone;
  }

 private:
  Outcome in_child(const std::function<void(Notes&)>& work) const { return run_in_child(work, stop_if_due); }

  std::optional<std::string> name_of(uint32_t index) const {
    const Outcome outcome = in_child([&](Notes& notes) {
      if (const auto solver = solver_in(path_, index)) notes.set_text(solver->name);
    });
    if (!outcome.passed) refuse("cannot load plugin " + path_ + ": " + outcome.notes.text());
    return outcome.notes.text().empty() ? std::nullopt : std::optional(outcome.notes.text());
  }

  bool passes_checks(uint32_t index) const {
    bool passed = true;
    unsigned boards = 0;
    for (const Check& check : kChecks) {
      if (check.needs_right_answers && !passed) break;
      const Outcome outcome = in_child([&](Notes& notes) {
        check.run({solver_in(path_, index).value(), session_.context().simd(), notes});
      });
      print_outcome(check, outcome);
      passed = passed && outcome.passed;
      boards += outcome.notes.boards_passed();
    }
    if (passed && boards == 0) print("  FAIL  rate: it refuses every board that was offered\n");
    return passed && boards > 0;
  }

  static void print_outcome(const Check& check, const Outcome& outcome) {
    const Notes& notes = outcome.notes;
    const std::string name = check.name;
    if (!outcome.passed) {
      const std::string prefix = notes.text().starts_with(name + ':') ? "" : name + ": ";
      return print("  FAIL  " + prefix + notes.text() + "\n        smallest board: n = " + notes.board() + '\n');
    }
    if (notes.boards_passed() == 0) return;
    const unsigned left_out = notes.boards_left_out();
    print("  ok    " + name + ": " + counted(notes.boards_passed(), check.unit) +
          (left_out > 0 ? ", and " + decimal(left_out) + " left out as too large for it\n" : "\n"));
  }

  Session& session_;
  const std::string& path_;
};

}  // namespace

int run_test_plugin(Session& session) { return PluginTest(session).run(); }

}  // namespace cli
