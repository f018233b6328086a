// The estimate is the mean of independent runs, and their scatter gives its error. A pilot finds a size at which
// single runs scatter little, so that the mean of some dozens is close to normal. Its own runs only stand in after an
// interruption: they were chosen for their low scatter.
#include "large/approximation.hpp"

#include <numbers>

#include "large/runs.hpp"
#include "search/counting/symmetry.hpp"

namespace nq::large {
namespace {

constexpr double kVarianceOfPilot = 0.5;
constexpr double kFewestRunsToEnd = 48, kFewestRunsToReport = 8;  // effective ones

// Larger populations drop fewer good boards by bad luck, until they outgrow the cache.
constexpr double kRunsAimedAt = 256, kSizeThatFitsCache = 2048;
constexpr double kMostRunsAtOnce = 1 << 16;

// Student's t for 95%, by its expansion round the normal value. Good to 0.3% from 7 degrees of freedom.
double student_95(double degrees) { return 1.96 + 2.372 / degrees + 3.2 / (degrees * degrees); }

/// Turns tallies into the caller's result.
class Report {
 public:
  Report(Call& call, const Board& board, double relative_error, nq_approximation& result)
      : call_(call), board_(board), relative_error_(relative_error), result_(result) {}

  /// A class has 8 boards, but for those that a symmetry keeps. These are about the square root of all, so they are
  /// counted where they can matter, which is also where that is quick.
  void prepare_for_classes(const Tally& tally) {
    if (!call_.settings().unique || symmetric_ || tally.hits() == 0) return;
    const double share_of_error = std::exp(-tally.log_mean() / 2) / relative_error_;
    const bool matter = share_of_error > 0.01 && board_.n() <= kLargestSymmetricN;
    call_.begin_stage(0, 0);
    symmetric_ =
        matter ? static_cast<double>(fixed_by_symmetries(board_.n(), count_symmetric(call_, board_.rules()))) : 0;
    call_.begin_stage(0, 1);
  }

  void write(const Tally& tally) {
    if (tally.hits() == 0 || (!tally.exact() && tally.effective_runs() < kFewestRunsToReport)) return;
    if (call_.settings().unique && !symmetric_) return;
    const double mean = tally.log_mean(),
                 reach = tally.exact() ? 0 : student_95(tally.effective_runs() - 1) * tally.error();
    result_.found = 1;
    result_.log10 = log10_wanted(mean);
    result_.log10_error = tally.error() / std::numbers::ln10 / (1 + symmetric_share(mean));
    result_.log10_low = log10_wanted(mean - reach);
    result_.log10_high = log10_wanted(mean + reach);
  }

  void write_if_better(const Tally& tally) {
    if (result_.found == 0 || tally.error() < result_.log10_error * std::numbers::ln10) write(tally);
  }

 private:
  double symmetric_share(double log_count) const { return symmetric_.value_or(0) * std::exp(-log_count); }

  double log10_wanted(double log_count) const {
    return log_count / std::numbers::ln10 + (symmetric_ ? std::log10((1 + symmetric_share(log_count)) / 8) : 0);
  }

  Call& call_;
  const Board& board_;
  const double relative_error_;
  nq_approximation& result_;
  std::optional<double> symmetric_;  // the sum, over the 7 symmetries, of the solutions that each keeps
};

void run_until(Call& call, Runs& runs, double relative_error) {
  const Tally& tally = runs.tally();
  const double wanted_size = runs.size() * tally.variance() / (relative_error * relative_error * kRunsAimedAt);
  runs.resize(std::max<double>(runs.size(), std::min(wanted_size, kSizeThatFitsCache)));
  runs.add(static_cast<size_t>(kFewestRunsToEnd));
  while (!tally.exact()) {
    const double done =
        std::min(std::pow(relative_error / tally.error(), 2), tally.effective_runs() / kFewestRunsToEnd);
    if (done >= 1) return;
    call.set_progress(done);
    const auto so_far = static_cast<double>(tally.runs());
    runs.add(static_cast<size_t>(std::clamp(so_far * std::min(1 / done - 1, 0.25), 16.0, kMostRunsAtOnce)));
  }
}

}  // namespace

nq_status approximate_count(Call& call, const Problem& problem, double relative_error, nq_approximation& result) {
  require_approximable(problem.n);
  const Board board = call.board_of(problem);
  call.poll();
  if (board.impossible()) return NQ_NONE;
  Runs runs(call, board, false, Random(call.settings().seed));
  const Tally& tally = runs.tally();
  Report report(call, board, relative_error, result);
  try {
    runs.calibrate(kVarianceOfPilot, 0, [&] {
      report.prepare_for_classes(tally);
      report.write_if_better(tally);
    });
    if (tally.exact() && tally.hits() == 0) return NQ_NONE;
    if (tally.hits() < 2 && result.found == 0) return NQ_GAVE_UP;
    if (!tally.exact()) run_until(call, runs, relative_error);
  } catch (const Interrupted&) {
    report.write_if_better(tally);
    throw;
  }
  report.write(tally);
  return NQ_OK;
}

}  // namespace nq::large
