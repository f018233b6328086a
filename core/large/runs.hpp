// Independent runs of a population, on the threads of a call, and what they show together.
#pragma once

#include <cmath>

#include "large/jobs.hpp"
#include "large/population.hpp"

namespace nq::large {

/// Refuses a board that is too large for estimates and approximate samples.
void require_approximable(uint32_t n);

/// The sums over runs of one size.
class Tally {
 public:
  void add(const Outcome& outcome);

  size_t runs() const { return runs_; }
  size_t hits() const { return hits_; }
  bool exact() const { return exact_; }
  double log_mean() const { return log_largest_ + std::log(sum_ / static_cast<double>(runs_)); }
  double log_largest() const { return log_largest_; }

  /// Of one run, over the square of the mean. Infinite while there is no telling.
  double variance() const;

  /// The standard error of the mean, over the mean.
  double error() const { return std::sqrt(variance() / static_cast<double>(runs_)); }

  /// How many equal runs would carry the mean as evenly. Where a few runs carry it, its error is itself a guess.
  double effective_runs() const { return hits_ > 0 ? sum_ * sum_ / squares_ : 0; }

 private:
  size_t runs_ = 0, hits_ = 0;
  bool exact_ = false;
  double log_largest_ = 0, sum_ = 0, squares_ = 0;  // the sums are in units of the largest run
};

class Runs {
 public:
  /// Only populations that keep their queens can be drawn from.
  Runs(Call& call, const Board& board, bool keeps_queens, Random random);

  /// Grows the population until one run's variance is at most this, or it is exact, or can grow no more.
  /// Each size is judged by some dozens of runs, and by more if they fit the spare time. Then `on_size_done` is called.
  void calibrate(double variance, double spare_nanoseconds, const std::function<void()>& on_size_done = {});

  /// Starts a new tally.
  void resize(double size);

  /// Adds runs to the tally. After an interruption it has those up to the first that is missing.
  void add(size_t count);

  uint32_t size() const { return size_; }
  const Tally& tally() const { return tally_; }
  double nanoseconds() const { return run_nanoseconds(guide_, size_); }
  Population& population(unsigned worker);

 private:
  Call& call_;
  const Guide guide_;
  const bool keeps_queens_;
  const Random random_;
  std::vector<std::unique_ptr<Population>> populations_;
  uint64_t started_ = 0;
  uint32_t size_ = 0;
  Tally tally_;
};

}  // namespace nq::large
