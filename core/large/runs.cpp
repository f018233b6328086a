#include "large/runs.hpp"

#include <limits>

namespace nq::large {
namespace {

constexpr uint32_t kSmallestPopulation = 32;
constexpr size_t kRunsToGlance = 8;  // enough to see that a size is far too small
constexpr size_t kRunsToJudge = 32, kMostRunsToJudge = 256;

// Runs that all agree, though they dropped boards, have only missed the rare ones.
constexpr double kSuspectVariance = 1e-9;

}  // namespace

void require_approximable(uint32_t n) {
  if (n > NQ_MAX_APPROX_N) {
    throw Failure(NQ_ERROR_LIMIT, "estimates and approximate samples take n up to {}, not {}", int{NQ_MAX_APPROX_N}, n);
  }
}

void Tally::add(const Outcome& outcome) {
  ++runs_;
  exact_ = outcome.exhaustive;
  if (!outcome.found) return;
  if (hits_++ == 0) log_largest_ = outcome.log_count;
  if (outcome.log_count > log_largest_) {
    const double shrink = std::exp(log_largest_ - outcome.log_count);
    sum_ *= shrink;
    squares_ *= shrink * shrink;
    log_largest_ = outcome.log_count;
  }
  const double count = std::exp(outcome.log_count - log_largest_);
  sum_ += count;
  squares_ += count * count;
}

double Tally::variance() const {
  if (exact_) return 0;
  if (hits_ < 2) return std::numeric_limits<double>::infinity();
  const auto runs = static_cast<double>(runs_);
  return std::max(runs / effective_runs() - 1, 0.0) * runs / (runs - 1);
}

Runs::Runs(Call& call, const Board& board, bool keeps_queens, Random random)
    : call_(call),
      guide_(board, call.poll_function()),
      keeps_queens_(keeps_queens),
      random_(random),
      populations_(call.settings().threads) {}

Population& Runs::population(unsigned worker) {
  if (!populations_[worker]) {
    populations_[worker] = std::make_unique<Population>(guide_, keeps_queens_, call_.settings().simd);
  }
  return *populations_[worker];
}

void Runs::resize(double size) {
  size_ = static_cast<uint32_t>(std::min<double>(size, largest_population(guide_)));
  tally_ = {};
}

void Runs::add(size_t count) {
  std::vector<std::optional<Outcome>> outcomes(count);
  const auto add_finished = [&] {
    for (size_t i = 0; i < count && outcomes[i]; ++i) tally_.add(*outcomes[i]);
    started_ += count;
  };
  try {
    run_jobs(call_, count, nanoseconds(), [&](size_t number, unsigned worker, const Poll& poll) {
      Random random = random_.stream(started_ + number);
      outcomes[number] = population(worker).run(size_, random, poll);
    });
  } catch (const Interrupted&) {
    add_finished();
    throw;
  }
  add_finished();
}

void Runs::calibrate(double variance, double spare_nanoseconds, const std::function<void()>& on_size_done) {
  for (resize(kSmallestPopulation + 1.5 * guide_.layout.rules.n());;) {
    const bool is_largest = size_ == largest_population(guide_);
    add(kRunsToGlance);
    if (!tally_.exact() && (is_largest ? tally_.hits() > 0 : tally_.variance() < 3 * variance)) {
      const auto affordable = static_cast<size_t>(spare_nanoseconds / nanoseconds());
      add(std::clamp(affordable, kRunsToJudge, kMostRunsToJudge) - kRunsToGlance);
    }
    if (on_size_done) on_size_done();
    if (tally_.exact() || is_largest || (tally_.variance() <= variance && tally_.variance() > kSuspectVariance)) return;
    resize(size_ * std::clamp(1.3 * tally_.variance() / variance, 1.5, 5.0));
  }
}

}  // namespace nq::large
