// The largest boards never report any progress, so they are known by their size. For the others the
// part done is the better guide: it holds for any solver, machine and restrictions.
#include "support/forecast.hpp"

#include "support/output.hpp"

namespace cli {
namespace {

constexpr double kSoonSeconds = 3600;
constexpr double kEarliestNoteSeconds = 2;
constexpr double kSteadySeconds = 1;  // the first pieces to end say little, while other threads are in theirs
constexpr double kLongestSilenceSeconds = 60;

// From these sizes on, the best solver needs some tens of core-hours or more.
constexpr double kHopelessToCount = 25;
constexpr double kHopelessToList = 45;  // to reach the first solution in order

// From this size on an exact draw takes tens of seconds, and the approximate one none.
constexpr double kSlowToSample = 20;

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

bool is_hopeless(Work work, double size) {
  if (work == Work::kSampling || work == Work::kCountingShard) return false;
  return size >= (work == Work::kListing ? kHopelessToList : kHopelessToCount);
}

std::string advice_on(Work work) {
  switch (work) {
    case Work::kListing:
      return "solve goes in order, and its first board here is hard to reach. nqueens find gives one solution quickly";
    case Work::kSampling:
      return "an exact draw has to count the solutions. sample --approx draws nearly uniform boards quickly";
    default:
      return "each step in n takes several times as long. count --approx estimates the number quickly, and count "
             "--estimate predicts the time of the exact count";
  }
}

}  // namespace

Forecast::Forecast(Work work, const Problem& problem) : work_(work), size_(effective_size(problem)) {}

std::string Forecast::note_at(double seconds, double done) {
  const bool measured = done > 0 && work_ != Work::kListing && work_ != Work::kChecking;
  const double seconds_left = measured ? seconds * (1 - done) / done : 0;
  if (seconds_left <= kSoonSeconds) last_looked_short_ = seconds;
  if (seconds < kEarliestNoteSeconds || (work_ == Work::kListing && has_printed())) return "";
  if (is_hopeless(work_, size_) || seconds - last_looked_short_ > kSteadySeconds) {
    return "this will not end soon: " + advice_on(work_);
  }
  const bool is_slow_sample = work_ == Work::kSampling && size_ >= kSlowToSample;
  const bool is_silent = !measured && seconds > kLongestSilenceSeconds;
  return is_slow_sample || is_silent ? "this may not end soon: " + advice_on(work_) : "";
}

}  // namespace cli
