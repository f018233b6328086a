// compare: runs every able solver on the same board, one after the other.
#include <algorithm>
#include <optional>
#include <set>
#include <tuple>

#include "arguments/spelling.hpp"
#include "commands/commands.hpp"
#include "commands/comparison.hpp"

namespace cli {
namespace {

using enum Trial::Outcome;

constexpr uint32_t kMostSizes = 100;

// The first run of a short job mostly measures page faults, so it is repeated and the best is kept.
constexpr double kShortSeconds = 0.01;
constexpr int kRunsOfAShortJob = 5;

class Referee {
 public:
  explicit Referee(Session& session) : session_(session), solvers_(chosen_solvers(session)) {}

  Round play(uint32_t n_or_zero) {
    const Problem problem = problem_of(session_, n_or_zero);
    const uint32_t n = problem.size();
    Round round{n, {}};
    for (const Solver& solver : solvers_) {
      session_.progress().begin(solver.name + " at n = " + decimal(n));
      if (const auto trial = best_run(solver, problem)) round.trials.push_back(*trial);
    }
    if (round.trials.empty()) refuse("no solver can take this board: " + refusal_);
    const auto slowest_first = [](const Trial& trial) {
      return std::tuple(!trial.counts, trial.answered(), -trial.seconds);
    };
    std::ranges::stable_sort(round.trials, {}, slowest_first);
    return round;
  }

 private:
  static std::vector<Solver> chosen_solvers(Session& session) {
    std::vector<Solver> loaded = session.context().solvers();
    if (session.arguments().solver == "auto") return loaded;
    std::vector<std::string> names;
    for (const Solver& solver : loaded) names.push_back(solver.name);
    std::vector<Solver> chosen;
    for (const std::string& name : split_at(session.arguments().solver, ',')) {
      const auto solver = std::ranges::find(loaded, name, &Solver::name);
      if (solver == loaded.end())
        refuse("no solver named " + in_quotes(name) + did_you_mean(name, names) + " (see: nqueens solvers)");
      chosen.push_back(*solver);
    }
    return chosen;
  }

  std::optional<Trial> best_run(const Solver& solver, const Problem& problem) {
    std::optional<Trial> best = run(solver, problem);
    for (int runs = 1; runs < kRunsOfAShortJob && best && best->answered() && best->seconds < kShortSeconds; ++runs) {
      const std::optional<Trial> again = run(solver, problem);
      if (again && again->answered()) best->seconds = std::min(best->seconds, again->seconds);
    }
    return best;
  }

  // Returns nothing if the solver cannot take the board.
  std::optional<Trial> run(const Solver& solver, const Problem& problem) {
    Trial trial{solver.name, (solver.abilities & NQ_CAN_COUNT) != 0};
    if (too_slow_.contains(solver.name)) return trial;

    Options options = session_.options();
    options.solver = solver.name.c_str();
    options.threads = std::max(options.threads, 1U);
    const double budget = session_.arguments().budget;
    const bool budget_ends_first = budget > 0 && (options.timeout == 0 || budget < options.timeout);
    if (budget_ends_first) options.timeout = budget;

    const Stopwatch stopwatch;
    try {
      if (trial.counts) trial.count = from_c(problem.count(options));
      trial.outcome = trial.counts ? kCounted : problem.find(options) ? kFound : kProvedNone;
    } catch (const nqueens::Error& error) {
      refusal_ = error.what();
      if (error.status() == NQ_ERROR_SOLVER || error.status() == NQ_ERROR_LIMIT) return std::nullopt;
      if (error.status() == NQ_ERROR_PLUGIN) {
        note(error.what());
        trial.outcome = kFailed;
      } else if (error.status() == NQ_TIMED_OUT && budget_ends_first) {
        if (trial.counts) too_slow_.insert(solver.name);
      } else if (error.status() == NQ_GAVE_UP) {
        trial.outcome = kGaveUp;
      } else {
        throw;
      }
    }
    trial.seconds = std::max(stopwatch.seconds(), 1e-9);
    return trial;
  }

  Session& session_;
  std::vector<Solver> solvers_;
  std::string refusal_;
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
