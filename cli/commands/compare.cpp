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

void add_candidates_at(const std::string& path, std::vector<Candidate>& candidates) {
  for (const std::string& file_path : sandbox::plugin_files_at(path)) {
    if (std::ranges::count(candidates, file_path, &Candidate::plugin) > 0) continue;
    const sandbox::PluginFile file = sandbox::inspect(file_path);
    for (const auto& [name, counts] : file.solvers) candidates.push_back({name, name, file_path, counts});
    if (file.is_plugins_fault) {
      note("{}", file.failure);
      candidates.push_back({"", file_path, file_path, true, file.failure});
    } else if (!file.failure.empty()) {
      if (file_path == path) refuse("{}", file.failure);
      note("warning: {}", file.failure);
    }
  }
}

std::vector<Candidate> all_candidates(Session& session) {
  std::vector<Candidate> candidates;
  for (const Solver& solver : session.context().solvers()) {
    candidates.push_back({solver.name, solver.name, "", (solver.abilities & NQ_CAN_COUNT) != 0});
  }
  for (const std::string& path : plugin_paths(session.arguments())) add_candidates_at(path, candidates);
  for (Candidate& candidate : candidates) {
    if (candidate.plugin.empty() || candidate.name.empty()) continue;
    if (std::ranges::count(candidates, candidate.name, &Candidate::name) == 1) continue;
    candidate.label = sandbox::name_with_path(candidate.name, candidate.plugin);
  }
  return candidates;
}

// A name in --solver stands for every solver that has it, and a label for one.
std::vector<Candidate> chosen_candidates(Session& session) {
  std::vector<Candidate> all = all_candidates(session);
  if (session.arguments().solver == "auto") return all;
  std::vector<std::string> names;
  for (const Candidate& candidate : all) names.insert(names.end(), {candidate.name, candidate.label});
  std::vector<Candidate> chosen;
  for (const std::string& name : split_at(session.arguments().solver, ',')) {
    if (std::ranges::count(names, name) == 0) {
      refuse("no solver named {}{} (see: nqueens solvers)", in_quotes(name), did_you_mean(name, names));
    }
    for (const Candidate& candidate : all) {
      if (candidate.name == name || candidate.label == name) chosen.push_back(candidate);
    }
  }
  return chosen;
}

/// The slowest come first.
bool comes_earlier(const Trial& a, const Trial& b) {
  const auto place = [](const Trial& trial) { return std::tuple(!trial.counts, trial.answered(), -trial.seconds); };
  return place(a) < place(b);
}

class Comparer {
 public:
  explicit Comparer(Session& session) : session_(session), candidates_(chosen_candidates(session)) {}

  Round run_round(const Problem& problem) {
    Round round{problem.size(), {}, problem.rules_in_words(), session_.arguments().budget};
    std::string refusal;
    for (const Candidate& candidate : candidates_) {
      const Trial trial = trial_of(candidate, problem);
      if (trial.outcome == kUnable) {
        refusal = trial.reason;
      } else {
        round.trials.insert(std::upper_bound(round.trials.begin(), round.trials.end(), trial, comes_earlier), trial);
      }
    }
    if (round.trials.empty()) refuse("no solver can take this board: {}", refusal);
    return round;
  }

 private:
  Trial trial_of(const Candidate& candidate, const Problem& problem) {
    Trial trial{candidate.label, candidate.plugin, candidate.counts};
    if (!candidate.failure.empty()) {
      trial.outcome = kFailed;
      trial.reason = candidate.failure;
    }
    if (!candidate.failure.empty() || too_slow_.contains(candidate.label)) return trial;

    const std::string title = fmt::format("{} at n = {}", candidate.label, problem.size());
    session_.progress().begin(title);
    trial = run_trial(session_, candidate, problem);
    if (trial.outcome != kUnable && !trial.reason.empty()) note("{}: {}", title, trial.reason);
    if (trial.outcome == kOverBudget && trial.counts) too_slow_.insert(candidate.label);
    return trial;
  }

  Session& session_;
  std::vector<Candidate> candidates_;
  std::set<std::string> too_slow_;  // counts only get longer, so these are not run at a larger n
};

}  // namespace

int run_compare(Session& session) {
  const Arguments& arguments = session.arguments();
  if (arguments.last_n - arguments.n >= kMostSizes) refuse("compare takes at most {} sizes", kMostSizes);
  Comparer comparer(session);
  std::vector<Round> rounds;
  for_each_size(session, [&](const Problem& problem) { rounds.push_back(comparer.run_round(problem)); });

  int status = kDone;
  for (const Round& round : rounds) {
    if (round.agrees()) continue;
    note("the solvers disagree at n = {}", round.n);
    status = kAnswerIsNo;
  }
  return status_despite_closed_pipe(status, [&] {
    if (arguments.format == "svg") return print(comparison_plot(rounds));
    print((arguments.format == "json" ? comparison_json : comparison_table)(rounds, arguments.budget));
  });
}

}  // namespace cli
