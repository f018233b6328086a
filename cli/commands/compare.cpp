// compare: runs every able solver on the same board, one after the other.
#include <algorithm>
#include <optional>
#include <set>
#include <tuple>

#include "commands.hpp"
#include "comparison.hpp"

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
    const Owned<nq_problem> problem = session_.new_problem(n_or_zero);
    const uint32_t n = nq_problem_size(problem.get());
    Round round{n, {}};
    for (const Solver& solver : solvers_) {
      session_.progress().begin(solver.name + " at n = " + decimal(n));
      if (const auto trial = best_run(solver, problem.get())) round.trials.push_back(*trial);
    }
    if (round.trials.empty()) refuse("no solver can take this board: " + std::string(session_.error()->message));
    const auto slowest_first = [](const Trial& trial) {
      return std::tuple(!trial.counts, trial.answered(), -trial.seconds);
    };
    std::ranges::stable_sort(round.trials, {}, slowest_first);
    return round;
  }

 private:
  static std::vector<Solver> chosen_solvers(Session& session) {
    std::vector<Solver> loaded = session.solvers();
    if (session.arguments().solver == "auto") return loaded;
    std::vector<Solver> chosen;
    for (const std::string& name : split_at(session.arguments().solver, ',')) {
      const auto solver = std::ranges::find(loaded, name, &Solver::name);
      if (solver == loaded.end()) refuse("no solver named \"" + name + "\" (see: nqueens solvers)");
      chosen.push_back(*solver);
    }
    return chosen;
  }

  std::optional<Trial> best_run(const Solver& solver, const nq_problem* problem) {
    std::optional<Trial> best = run(solver, problem);
    for (int runs = 1; runs < kRunsOfAShortJob && best && best->answered() && best->seconds < kShortSeconds; ++runs) {
      const std::optional<Trial> again = run(solver, problem);
      if (again && again->answered()) best->seconds = std::min(best->seconds, again->seconds);
    }
    return best;
  }

  // Returns nothing if the solver cannot take the board.
  std::optional<Trial> run(const Solver& solver, const nq_problem* problem) {
    Trial trial{solver.name, (solver.abilities & NQ_CAN_COUNT) != 0};
    if (too_slow_.contains(solver.name)) return trial;

    nq_options options = session_.options();
    options.solver = solver.name.c_str();
    options.threads = std::max(options.threads, 1U);
    const double budget = session_.arguments().budget;
    const bool budget_ends_first = budget > 0 && (options.timeout == 0 || budget < options.timeout);
    if (budget_ends_first) options.timeout = budget;

    std::vector<uint32_t> columns(trial.counts ? 0 : nq_problem_size(problem));
    nq_u128 count{};
    const Stopwatch stopwatch;
    const nq_status status = trial.counts ? nq_count(problem, &options, &count, session_.error())
                                          : nq_find(problem, &options, columns.data(), session_.error());
    trial.seconds = std::max(stopwatch.seconds(), 1e-9);
    trial.count = from_c(count);

    if (status == NQ_ERROR_SOLVER || status == NQ_ERROR_LIMIT) return std::nullopt;
    if (status == NQ_ERROR_PLUGIN) {
      note(session_.error()->message);
      trial.outcome = kFailed;
    } else if (status == NQ_TIMED_OUT && budget_ends_first) {
      if (trial.counts) too_slow_.insert(solver.name);
    } else if (session_.check(status) == NQ_OK) {
      trial.outcome = trial.counts ? kCounted : kFound;
    } else {
      trial.outcome = status == NQ_NONE ? kProvedNone : kGaveUp;
    }
    return trial;
  }

  Session& session_;
  std::vector<Solver> solvers_;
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
