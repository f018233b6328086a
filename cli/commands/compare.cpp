// compare: runs every able solver on the same board, one after the other.
#include <algorithm>
#include <set>
#include <tuple>

#include "arguments/spelling.hpp"
#include "commands/commands.hpp"
#include "commands/trial.hpp"
#include "sandbox/plugin_file.hpp"
#include "support/plugins.hpp"

namespace cli {
namespace {

using enum Trial::Outcome;

constexpr uint32_t kMostSizes = 100;

void add_entrants_at(const std::string& path, std::vector<Entrant>& entrants) {
  for (const std::string& file_path : sandbox::plugin_files_at(path)) {
    if (std::ranges::count(entrants, file_path, &Entrant::plugin) > 0) continue;
    const sandbox::PluginFile file = sandbox::inspect(file_path);
    for (const auto& [name, counts] : file.solvers) entrants.push_back({name, name, file_path, counts});
    if (file.is_plugins_fault) {
      note(file.failure);
      entrants.push_back({"", file_path, file_path, true, file.failure});
    } else if (!file.failure.empty()) {
      if (file_path == path) refuse(file.failure);
      note("warning: " + file.failure);
    }
  }
}

std::vector<Entrant> all_entrants(Session& session) {
  std::vector<Entrant> entrants;
  for (const Solver& solver : session.context().solvers()) {
    entrants.push_back({solver.name, solver.name, "", (solver.abilities & NQ_CAN_COUNT) != 0});
  }
  for (const std::string& path : plugin_paths(session.arguments())) add_entrants_at(path, entrants);
  for (Entrant& entrant : entrants) {
    if (entrant.plugin.empty() || entrant.name.empty()) continue;
    if (std::ranges::count(entrants, entrant.name, &Entrant::name) == 1) continue;
    entrant.label = sandbox::name_with_path(entrant.name, entrant.plugin);
  }
  return entrants;
}

// A name in --solver stands for every solver that has it, and a label for one.
std::vector<Entrant> chosen_entrants(Session& session) {
  std::vector<Entrant> all = all_entrants(session);
  if (session.arguments().solver == "auto") return all;
  std::vector<std::string> names;
  for (const Entrant& entrant : all) names.insert(names.end(), {entrant.name, entrant.label});
  std::vector<Entrant> chosen;
  for (const std::string& name : split_at(session.arguments().solver, ',')) {
    if (std::ranges::count(names, name) == 0) {
      refuse("no solver named " + in_quotes(name) + did_you_mean(name, names) + " (see: nqueens solvers)");
    }
    for (const Entrant& entrant : all) {
      if (entrant.name == name || entrant.label == name) chosen.push_back(entrant);
    }
  }
  return chosen;
}

/// The slowest come first.
bool comes_earlier(const Trial& a, const Trial& b) {
  const auto place = [](const Trial& trial) { return std::tuple(!trial.counts, trial.answered(), -trial.seconds); };
  return place(a) < place(b);
}

class Referee {
 public:
  explicit Referee(Session& session) : session_(session), entrants_(chosen_entrants(session)) {}

  Round play(uint32_t n_or_zero) {
    const Problem problem = problem_of(session_, n_or_zero);
    Round round{problem.size(), {}};
    std::string refusal;
    for (const Entrant& entrant : entrants_) {
      const Trial trial = trial_of(entrant, problem);
      if (trial.outcome == kUnable) {
        refusal = trial.reason;
      } else {
        round.trials.insert(std::upper_bound(round.trials.begin(), round.trials.end(), trial, comes_earlier), trial);
      }
    }
    if (round.trials.empty()) refuse("no solver can take this board: " + refusal);
    return round;
  }

 private:
  Trial trial_of(const Entrant& entrant, const Problem& problem) {
    Trial trial{entrant.label, entrant.plugin, entrant.counts};
    if (!entrant.failure.empty()) {
      trial.outcome = kFailed;
      trial.reason = entrant.failure;
    }
    if (!entrant.failure.empty() || too_slow_.contains(entrant.label)) return trial;

    const std::string title = entrant.label + " at n = " + decimal(problem.size());
    session_.progress().begin(title);
    trial = run_trial(session_, entrant, problem);
    if (trial.outcome != kUnable && !trial.reason.empty()) note(title + ": " + trial.reason);
    if (trial.outcome == kOverBudget && trial.counts) too_slow_.insert(entrant.label);
    return trial;
  }

  Session& session_;
  std::vector<Entrant> entrants_;
  std::set<std::string> too_slow_;  // counts only get longer, so these are not run at a larger n
};

}  // namespace

int run_compare(Session& session) {
  const Arguments& arguments = session.arguments();
  if (arguments.last_n - arguments.n >= kMostSizes) refuse("compare takes at most " + counted(kMostSizes, "size"));
  Referee referee(session);
  std::vector<Round> rounds;
  for (uint32_t n = arguments.n; n <= arguments.last_n; ++n) rounds.push_back(referee.play(n));

  int status = kDone;
  for (const Round& round : rounds) {
    if (round.agrees()) continue;
    note("the solvers disagree at n = " + decimal(round.n));
    status = kAnswerIsNo;
  }
  return status_despite_closed_pipe(status, [&] {
    if (arguments.format == "svg") return print(comparison_plot(rounds));
    print((arguments.format == "json" ? comparison_json : comparison_table)(rounds, arguments.budget));
  });
}

}  // namespace cli
