// Pieces differ in cost, and neighbours share tables. So the pieces are cut into equal strata,
// and each stratum is timed on some neighbours, from a random place.
#include <algorithm>

#include "search/counting/counting.hpp"

namespace nq {
namespace {

constexpr size_t kStrata = 64;
constexpr double kSecondsPerStratum = 0.05;
constexpr double kWarmUpSeconds = 0.2;  // a first piece that ends within this only makes the tables
constexpr double kPatienceSeconds = 3;  // for a stratum's first sign of progress
constexpr double kTotalSeconds = 6;     // where first signs come slowly, fewer strata have to do

// Time on this thread's core, which other work on the machine does not add to.
double core_seconds() { return platform::thread_cpu_seconds(); }

std::optional<double> seconds_per_piece(const CountPlan& plan, Runner& runner, std::span<const uint64_t> stratum,
                                        size_t first) {
  struct Enough : Interrupted {};
  double started = core_seconds();
  double whole_pieces = 0;
  std::optional<double> seconds_each;
  bool warming_up = stratum.size() > 1;
  runner.on_progress = [&](double part) {
    const double elapsed = core_seconds() - started;
    seconds_each = elapsed / (whole_pieces + part);
    if (elapsed > (warming_up ? kWarmUpSeconds : kSecondsPerStratum)) throw Enough{{NQ_STOPPED}};
  };
  // The core's clock is slow to read, so the other one says when to look at it.
  const double deadline = coarse_now() + kPatienceSeconds, core_deadline = started + kPatienceSeconds;
  runner.on_poll = [=] {
    if (coarse_now() > deadline && core_seconds() > core_deadline) throw Enough{{NQ_STOPPED}};
  };
  try {
    for (size_t turn = 0; whole_pieces < static_cast<double>(stratum.size()); ++turn) {
      plan.count_piece(runner, stratum[(first + turn) % stratum.size()]);
      runner.on_progress(1);
      ++whole_pieces;
      if (std::exchange(warming_up, false)) {
        started = core_seconds();
        whole_pieces = 0;
      }
    }
  } catch (const Enough&) {
    // `seconds_each` holds the last measurement.
  }
  return seconds_each;
}

// `share` is the plan's part of the whole count, and so of the time to spend.
std::optional<double> seconds_for(Call& call, const CountPlan& plan, double share) {
  const std::vector<uint64_t> pieces = plan.pieces_of_shard();
  const size_t strata = std::min(kStrata, pieces.size());
  std::mt19937_64 random(call.settings().seed);
  Runner runner(call, plan.solver());
  const double started = core_seconds();

  double seconds = 0;
  size_t covered = 0;
  // A prime above kStrata as the stride reaches every stratum. This one also spreads the first few over all.
  for (size_t turn = 0; turn < strata && (turn == 0 || core_seconds() - started < kTotalSeconds * share); ++turn) {
    const size_t index = turn * 89 % strata;
    const size_t begin = pieces.size() * index / strata;
    const auto stratum = std::span(pieces).subspan(begin, pieces.size() * (index + 1) / strata - begin);
    const auto seconds_each = seconds_per_piece(plan, runner, stratum, random() % stratum.size());
    if (!seconds_each) return std::nullopt;
    seconds += *seconds_each * static_cast<double>(stratum.size());
    covered += stratum.size();
    call.set_progress(static_cast<double>(turn + 1) / static_cast<double>(strata));
  }
  return covered == 0 ? 0 : seconds * static_cast<double>(pieces.size()) / static_cast<double>(covered);
}

}  // namespace

std::optional<double> estimate_seconds(Call& call, const Board& board) {
  if (call.settings().shards > 1) return seconds_for(call, CountPlan(call, board), 1);
  double seconds = 0, done = 0;
  for (const CountTerm& term : cheapest_terms(call, board)) {
    call.begin_stage(done, std::min(1.0, done + term.share));
    const std::optional<double> own = seconds_for(call, CountPlan(call, term), term.share);
    if (!own) return std::nullopt;
    seconds += *own;
    done += term.share;
  }
  return seconds;
}

}  // namespace nq
