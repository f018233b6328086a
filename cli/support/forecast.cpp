// The largest boards never report any progress, so they are known by their size. For the others the
// part done is the better guide: it holds for any solver, machine and restrictions.
#include "support/forecast.hpp"

#include "support/text.hpp"

namespace cli {
namespace {

constexpr double kSoonSeconds = 3600;
constexpr double kEarliestNoteSeconds = 2;
constexpr double kSteadySeconds = 1;  // the first pieces to end say little, while other threads are in theirs
constexpr double kLongestSilenceSeconds = 60;

// From these sizes on, the best solver needs some tens of core-hours or more.
constexpr double kHopelessToCount = 25;
constexpr double kHopelessToSample = 24;
constexpr double kHopelessToList = 45;  // to reach the first solution in order

// Other rules prune harder, or have quicker methods, by at most about this many sizes.
constexpr double kEaseOfOtherRules = 12;

// The n of an empty board that is no harder. A given queen takes a row, and thins out the others.
double effective_size(const Problem& problem) {
  const double n = problem.size();
  const double free_rows = std::max(n - static_cast<double>(problem.queens().size()), 0.0);
  const double unblocked = std::max(1 - static_cast<double>(problem.blocked().size()) / (n * n), 0.0);
  const bool plain = problem.rules() == NQ_RULES_QUEENS && problem.regions().empty();
  return free_rows * (free_rows / n) * unblocked - (plain ? 0 : kEaseOfOtherRules);
}

}  // namespace

Forecast::Forecast(Work work, const Problem& problem) {
  const double size = effective_size(problem);
  const std::string use_find = "nqueens find gives one solution quickly";
  trusts_progress_ = work != Work::kListing && work != Work::kChecking;
  if (work == Work::kListing) {
    hopeless_ = size >= kHopelessToList;
    advice_ = "solve goes in order, and its first board here is hard to reach. " + use_find;
  } else if (work == Work::kSampling) {
    hopeless_ = size >= kHopelessToSample;
    advice_ = "a uniform draw has to count the solutions. " + use_find +
              ", and another with each --seed; count --estimate predicts the time of a count";
  } else {
    hopeless_ = size >= kHopelessToCount && work != Work::kCountingShard;
    advice_ = "each step in n takes several times as long. count --estimate predicts the time, and " + use_find;
  }
}

std::string Forecast::note_at(double seconds, double done) {
  const bool measured = trusts_progress_ && done > 0;
  const double seconds_left = measured ? seconds * (1 - done) / done : 0;
  if (seconds_left <= kSoonSeconds) last_looked_short_ = seconds;
  if (seconds < kEarliestNoteSeconds) return "";
  if (hopeless_ || seconds - last_looked_short_ > kSteadySeconds) return "this will not end soon: " + advice_;
  return !measured && seconds > kLongestSilenceSeconds ? "this may not end soon: " + advice_ : "";
}

}  // namespace cli
