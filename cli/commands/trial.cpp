#include "commands/trial.hpp"

#include <algorithm>

#include "sandbox/plugin_file.hpp"
#include "support/puzzle.hpp"

namespace cli {
namespace {

using enum Trial::Outcome;

// The first run of a short job mostly measures page faults, so it is repeated and the best is kept.
constexpr double kShortSeconds = 0.01;
constexpr int kRunsOfAShortJob = 5;

// A solver that polls stops by itself, well within this time after its budget.
constexpr double kGraceSeconds = 0.5;

Trial run_once(Session& session, const Candidate& candidate, const Problem& problem) {
  Options options = session.options();
  options.solver = candidate.name.c_str();
  options.threads = std::max(options.threads, 1U);
  const double budget = session.arguments().budget;
  const bool budget_ends_first = budget > 0 && (options.timeout == 0 || budget < options.timeout);
  if (budget_ends_first) options.timeout = budget;

  Trial trial{candidate.label, candidate.plugin, candidate.counts};
  const Stopwatch stopwatch;
  try {
    if (candidate.counts) trial.count = from_c(problem.count(options));
    trial.outcome = candidate.counts ? kCounted : problem.find(options) ? kFound : kProvedNone;
  } catch (const nqueens::Error& error) {
    const nq_status status = error.status();
    if (status == NQ_CANCELLED || (status == NQ_TIMED_OUT && !budget_ends_first)) throw;
    const bool unable = status == NQ_ERROR_SOLVER || status == NQ_ERROR_LIMIT;
    trial.outcome = unable ? kUnable : status < 0 ? kFailed : status == NQ_GAVE_UP ? kGaveUp : kOverBudget;
    if (status < 0) trial.reason = error.what();
  }
  trial.seconds = std::max(stopwatch.seconds(), 1e-9);
  return trial;
}

// A run that goes wrong is the result, even if others before it went well.
Trial best_run(Session& session, const Candidate& candidate, const Problem& problem) {
  Trial best = run_once(session, candidate, problem);
  for (int runs = 1; runs < kRunsOfAShortJob && best.answered() && best.seconds < kShortSeconds; ++runs) {
    Trial again = run_once(session, candidate, problem);
    if (again.outcome == kFailed) return again;
    if (again.answered()) best.seconds = std::min(best.seconds, again.seconds);
  }
  return best;
}

// The board goes as squares, because a file such as standard input cannot be read again.
sandbox::Request request_for(const Arguments& arguments, const Candidate& candidate, const Problem& problem) {
  sandbox::Message words{"compare", decimal(problem.size())};
  const auto add = [&](const char* option, const std::string& value) { words.insert(words.end(), {option, value}); };
  add("--plugin", candidate.plugin);
  add("--solver", candidate.name);
  add("--rules", kRuleNames[problem.rules()]);
  add("--threads", decimal(arguments.threads));
  add("--seed", decimal(arguments.seed.value_or(0)));
  add("--budget", arguments.budget > 0 ? fixed(std::max(arguments.budget, 1e-9), 9) : "0");
  if (arguments.memory_mb != 0) add("--memory", decimal(arguments.memory_mb));
  for (const nq_square square : problem.queens()) add("--queen", fmt::format("{},{}", square.row, square.column));
  for (const nq_square square : problem.blocked()) add("--block", fmt::format("{},{}", square.row, square.column));
  return {candidate.counts ? kCountTask : kFindTask, words, region_letters(problem.regions())};
}

Trial run_in_child(Session& session, const Candidate& candidate, const Problem& problem) {
  const double budget = session.arguments().budget;
  sandbox::ChildTask task(request_for(session.arguments(), candidate, problem));
  Trial trial{candidate.label, candidate.plugin, candidate.counts};
  const bool loaded = task.next().has_value();
  const double timeout = budget > 0 ? budget + kGraceSeconds : 0;
  const auto on_wait = [&] { session.progress().update(0); };
  if (const auto result = loaded ? task.next(timeout, on_wait) : std::nullopt) {
    trial.outcome = static_cast<Trial::Outcome>(std::stoi(result->at(0)));
    trial.count = from_decimal(result->at(1), ~Count{0}).value();
    trial.seconds = std::stod(result->at(2));
    trial.reason = result->at(3);
    task.next();  // so that what the plugin has printed comes out
  } else if (loaded && task.ending().kind == sandbox::Ending::kHung) {
    trial.reason = "it had to be killed, because it does not stop when poll says so, or never calls poll";
  } else {
    trial.outcome = kFailed;
    trial.reason = task.ending().reason;
  }
  return trial;
}

}  // namespace

Trial run_trial(Session& session, const Candidate& candidate, const Problem& problem) {
  return (candidate.plugin.empty() ? best_run : run_in_child)(session, candidate, problem);
}

void serve_trial(Session& session, bool counts, const std::string& regions) {
  const Arguments& arguments = session.arguments();
  Problem problem = problem_of(session);
  problem.set_regions({regions.begin(), regions.end()});
  session.progress().hide();
  sandbox::load_alone(session.context(), arguments.plugins.at(0));
  sandbox::send_message({"loaded"});
  const Trial trial = best_run(session, {arguments.solver, "", "", counts}, problem);
  sandbox::send_message(
      {decimal(static_cast<int>(trial.outcome)), decimal(trial.count), fixed(trial.seconds, 9), trial.reason});
}

}  // namespace cli
