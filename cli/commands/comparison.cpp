#include "commands/comparison.hpp"

#include <algorithm>
#include <set>

#include "commands/json.hpp"

namespace cli {
namespace {

using enum Trial::Outcome;

const char* name_of(Trial::Outcome outcome) {
  switch (outcome) {
    case kCounted: return "counted";
    case kFound: return "found";
    case kProvedNone: return "none";
    case kGaveUp: return "gave up";
    case kOverBudget: return "over budget";
    case kFailed:
    case kUnable: break;
  }
  return "failed";
}

std::vector<std::string> table_row(const Round& round, const Trial& trial, double budget) {
  std::vector<std::string> row{trial.solver, trial.counts ? "count" : "find",
                               trial.outcome == kCounted ? decimal(trial.count) : name_of(trial.outcome)};
  if (trial.outcome == kOverBudget) row.push_back("> " + duration(budget));
  if (trial.answered()) row.insert(row.end(), {duration(trial.seconds), fixed(round.speed_of(trial), 1) + 'x'});
  return row;
}

std::string verdict_of(const Round& round) {
  if (!round.agrees()) return "THE SOLVERS DISAGREE";
  const auto answers = static_cast<size_t>(std::ranges::count_if(round.trials, &Trial::answered));
  if (answers < 2) return answers == 0 ? "no solver gave an answer" : "only one solver gave an answer";
  return fmt::format("all {} {} agree", answers, answers == round.trials.size() ? "solvers" : "that answered");
}

Json trial_json(const Round& round, const Trial& trial) {
  Json json{{"n", round.n},
            {"solver", trial.solver},
            {"job", trial.counts ? "count" : "find"},
            {"outcome", name_of(trial.outcome)}};
  if (trial.outcome == kCounted) json["count"] = decimal(trial.count);
  if (trial.answered()) {
    json["seconds"] = rounded(trial.seconds, 9);
    json["speed"] = rounded(round.speed_of(trial), 3);
  }
  if (!trial.plugin.empty()) json["path"] = trial.plugin;
  if (!trial.reason.empty()) json["reason"] = trial.reason;
  return json;
}

}  // namespace

bool Round::agrees() const {
  std::set<Count> counts;
  std::set<bool> solvable;
  for (const Trial& trial : trials) {
    if (trial.outcome == kFailed) return false;
    if (trial.outcome == kCounted) counts.insert(trial.count);
    if (trial.answered()) solvable.insert(trial.outcome == kFound || trial.count > 0);
  }
  return counts.size() <= 1 && solvable.size() <= 1;
}

double Round::speed_of(const Trial& trial) const {
  double slowest = trial.seconds;
  for (const Trial& other : trials) {
    if (other.answered() && other.counts == trial.counts) slowest = std::max(slowest, other.seconds);
  }
  return slowest / trial.seconds;
}

std::string comparison_table(std::span<const Round> rounds, double budget) {
  std::vector<std::string> tables;
  for (const Round& round : rounds) {
    std::vector<std::vector<std::string>> rows{{"solver", "job", "result", "time", "speed"}};
    for (const Trial& trial : round.trials) rows.push_back(table_row(round, trial, budget));
    tables.push_back(fmt::format("{}n = {}: {}\n", table(rows, "llrrr"), round.n, verdict_of(round)));
  }
  return joined(tables, "\n");
}

std::string comparison_json(std::span<const Round> rounds, double budget) {
  Json results = Json::array();
  for (const Round& round : rounds) {
    for (const Trial& trial : round.trials) results.push_back(trial_json(round, trial));
  }
  return json_text({{"agree", std::ranges::all_of(rounds, &Round::agrees)}, {"budget", budget}, {"results", results}}) +
         '\n';
}

}  // namespace cli
