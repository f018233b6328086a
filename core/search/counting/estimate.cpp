// Pieces differ in cost, and neighbours share tables. So the pieces are cut into equal strata,
// and each stratum is timed on a run of neighbours that starts at a random place.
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
  struct Enough {};
  double started = core_seconds();
  double whole_pieces = 0;
  std::optional<double> poller;
  bool warming_up = stratum.size() > 1;
  runner.on_progress = [&](double part) {
    const double elapsed = core_seconds() - started;
    poller = elapsed / (whole_pieces + part);
    if (elapsed > (warming_up ? kWarmUpSeconds : kSecondsPerStratum)) throw Enough{};
  };
  // The core's clock is slow to read, so the other one says when to look at it.
  const double deadline = coarse_now() + kPatienceSeconds, core_deadline = started + kPatienceSeconds;
  runner.on_poll = [=] {
    if (coarse_now() > deadline && core_seconds() > core_deadline) throw Enough{};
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
    // `poller` holds the last measurement.
  }
  return poller;
}

}  // namespace

std::optional<double> estimate_seconds(Call& call, const Board& board) {
  const CountPlan plan(call, board);
  const std::vector<uint64_t> pieces = plan.pieces_of_shard();
  const size_t strata = std::min(kStrata, pieces.size());
  std::mt19937_64 random(call.settings().seed);
  Runner runner(call, plan.solver());
  const double started = core_seconds();

  double seconds = 0;
  size_t covered = 0;
  // A prime above kStrata as the stride reaches every stratum, and spreads an early end over all.
  for (size_t turn = 0; turn < strata && core_seconds() - started < kTotalSeconds; ++turn) {
    const size_t index = turn * 67 % strata;
    const size_t begin = pieces.size() * index / strata;
    const auto stratum = std::span(pieces).subspan(begin, pieces.size() * (index + 1) / strata - begin);
    const auto poller = seconds_per_piece(plan, runner, stratum, random() % stratum.size());
    if (!poller) return std::nullopt;
    seconds += *poller * static_cast<double>(stratum.size());
    covered += stratum.size();
    call.set_progress(static_cast<double>(turn + 1) / static_cast<double>(strata));
  }
  return covered == 0 ? 0 : seconds * static_cast<double>(pieces.size()) / static_cast<double>(covered);
}

}  // namespace nq
