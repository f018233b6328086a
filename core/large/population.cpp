#include "large/population.hpp"

#include <cmath>

namespace nq::large {
namespace {

constexpr size_t kLevelBytes = size_t{32} << 20;
constexpr uint32_t kLargestPopulation = 1 << 16;
constexpr size_t kBoardsBetweenPolls = 1 << 10;

// Chances are whole numbers while they are added up. A parent has at most 2^16 children.
constexpr int kChanceBits = 44;
constexpr double kSure = uint64_t{1} << kChanceBits;

// A parent that is due one child, within this factor, gets exactly one. Else hundreds of steps would each lose boards
// to chance, and only the last few steps gain by following the guide closely.
constexpr double kSlack = 1.7;
constexpr size_t kStepsWithoutSlack = 12;

// The part of the population's size that a step keeps. Chance plays its greatest part in the last rows, and next to
// none in the first. The constants are fitted at n = 27 to 1000, where the optimum is flat.
double share_of_size(size_t depth, size_t steps) {
  const auto left = static_cast<double>(steps - 1 - depth), done = 1 - left / static_cast<double>(steps);
  const double near_the_end = 1 / (1 + 0.17 * left), far_from_it = 0.4 / std::sqrt(1 + 0.15 * left);
  return std::max(near_the_end, far_from_it) * std::min(1.0, 0.2 + 1.2 * done);
}

// 2 to the power of the difference, within 6%: the fraction goes straight into a double's mantissa.
double ratio_of(Score score, Score other) {
  const auto difference = static_cast<int16_t>(score - other);
  return std::bit_cast<double>((int64_t{1023} << 52) + difference * (int64_t{1} << (52 - kScoreFractionBits)));
}

}  // namespace

uint32_t largest_population(const Guide& guide) {
  return static_cast<uint32_t>(std::min<size_t>(
      kLargestPopulation, kLevelBytes / (8 * guide.layout.words + sizeof(EightCounts) * guide.layout.blocks)));
}

double run_nanoseconds(const Guide& guide, uint32_t size) {
  double levels = 0;
  for (size_t depth = 0; depth < guide.steps.size(); ++depth) levels += share_of_size(depth, guide.steps.size());
  return size * (700 + levels * (50 + 0.6 * guide.layout.rules.n()));
}

void Population::begin_level(size_t boards) {
  next_.size = boards;
  next_.promise = 0;
  if (next_.members.size() >= boards) return;
  next_.records.resize(boards * layout_.words);
  next_.counts.resize(boards * layout_.blocks);
  next_.members.resize(boards);
}

bool Population::children_fit(size_t room) const {
  size_t children = 0;
  for (size_t parent = 0; parent < level_.size && children <= room; ++parent) {
    for_each_bit({record_of(parent) + layout_.open, layout_.row_words}, [&](uint32_t) { ++children; });
  }
  return children <= room;
}

void Population::keep_all_children() {
  kept_count_ = 0;
  for (uint32_t parent = 0; parent < level_.size; ++parent) {
    for_each_bit({record_of(parent) + layout_.open, layout_.row_words}, [&](uint32_t column) {
      kept_[kept_count_++] = {parent, column, kSure};
    });
  }
}

// Lays the children end to end from a random start, each as long as its chance, and keeps those that reach across a
// whole number. That keeps the wanted number with far less noise than a lottery for each.
void Population::sample_children(size_t depth, uint32_t size, Random& random) {
  const Step& step = guide_.steps[depth];
  const size_t steps_left = guide_.steps.size() - depth;
  const double children_per_promise = std::max(size * share_of_size(depth, guide_.steps.size()), 2.0) / level_.promise;
  const double high = steps_left > kStepsWithoutSlack ? kSlack : 1, low = 1 / high;
  // Fractions that wrap round. Parents of exactly one child would all start alike, so theirs steps on by itself.
  uint64_t position = random.bits(), position_of_one = random.bits();
  Child* kept = kept_.data();
  for (uint32_t parent = 0; parent < level_.size; ++parent) {
    const Member member = level_.members[parent];
    const uint64_t* const open = record_of(parent) + layout_.open;
    const EightCounts* const counts = counts_of(parent);
    const double due = member.promise * children_per_promise;
    const bool gets_one = std::max(low - due, due - high) < 0;
    const double length = kSure * (gets_one ? 1 : due), per_gain = length / member.gains;
    auto reached = static_cast<int64_t>((gets_one ? position_of_one += kGoldenStep : position) >> (64 - kChanceBits));
    position += static_cast<uint64_t>(static_cast<int64_t>(length)) << (64 - kChanceBits);
    const int64_t last_whole = (reached + static_cast<int64_t>(length)) >> kChanceBits << kChanceBits;
    for (uint32_t word = 0; word < layout_.row_words; ++word) {
      for (uint64_t bits = open[word]; (bits != 0) & (reached < last_whole); bits &= bits - 1) {
        const uint32_t column = 64 * word + std::countr_zero(bits);
        const double chance = std::min(per_gain * (step.gain[column] / count_of(counts, column)), kSure);
        kept[reached >> kChanceBits] = {parent, column, chance};  // the next child overwrites one that falls short
        reached += static_cast<int64_t>(chance);
      }
    }
    kept += reached >> kChanceBits;
  }
  kept_count_ = kept - kept_.data();
}

inline double Population::weight_of(Child child) const {
  return level_.members[child.parent].weight * (kSure / child.chance);
}

inline void Population::write_child(Child child, uint32_t row, uint64_t* record) const {
  std::memcpy(record, record_of(child.parent), layout_.open * sizeof(uint64_t));
  layout_.place(record, {row, child.column});
}

// Two passes, and no board waits for the one before, so that the processor can work on several at once.
template <uint32_t kWords>
[[gnu::flatten]] void Population::grow(const Step& step, const Step& next, const Poll& poll) {
  begin_level(kept_count_);
  for (size_t i = 0; i < kept_count_; ++i) write_child(kept_[i], step.row, &next_.records[i * layout_.words]);

  // The weights would soon pass the range of a double.
  const double unit = kept_count_ > 0 && weight_of(kept_.front()) > 1e100 ? 1e-100 : 1;
  if (unit != 1) log_unit_ -= std::log(unit);
  Score first_score = 0;
  double total = 0;
  for (size_t i = 0; i < kept_count_; ++i) {
    if (i % kBoardsBetweenPolls == kBoardsBetweenPolls - 1) poll();
    const Child child = kept_[i];
    const EightCounts* const counts = counts_of(child.parent);
    const Score taken =
        level_.members[child.parent].taken + guide_.count_score[static_cast<int>(count_of(counts, child.column))];
    const Guess guess = weigher_.weigh<kWords>(&next_.records[i * layout_.words], &step, child.column, next, counts,
                                               &next_.counts[i * layout_.blocks]);
    const Score score = guess.score - taken;
    if (i == 0) first_score = score;
    const double weight = weight_of(child) * unit, promise = weight * ratio_of(score, first_score) * guess.gains;
    next_.members[i] = {weight, promise, guess.gains, taken};
    total += promise;
  }
  next_.promise = total;
  std::swap(level_, next_);
}

void Population::finish(const Poll& poll) {
  begin_level(kept_count_);
  const auto record_at = [&](size_t i) { return &next_.records[i * layout_.words]; };
  for (size_t i = 0; i < kept_count_; ++i) write_child(kept_[i], guide_.steps.back().row, record_at(i));
  double sum = 0;
  for (size_t i = 0; i < kept_count_; ++i) {
    if (i % 64 == 63) poll();
    const uint64_t completions = endgame_.count(record_at(i));
    if (completions == 0) continue;
    sum += static_cast<double>(completions) * weight_of(kept_[i]);
    survivors_.push_back({i, completions, sum});
  }
}

Outcome Population::run(uint32_t size, Random& random, const Poll& poll) {
  const std::vector<Step>& steps = guide_.steps;
  survivors_.clear();
  log_unit_ = 0;
  begin_level(1);
  std::fill_n(next_.records.begin(), layout_.words, 0);
  const float gains =
      weigher_.weigh<0>(next_.records.data(), nullptr, 0, steps.front(), first_counts_.data(), next_.counts.data())
          .gains;
  next_.members.front() = {1, gains, gains, 0};
  next_.promise = gains;
  std::swap(level_, next_);

  bool exhaustive = true;
  for (size_t depth = 0; depth < steps.size(); ++depth) {
    if (level_.promise == 0) return {false, exhaustive};
    if (depth % 4 == 3) poll();
    kept_.resize(std::max(kept_.size(), size + level_.size + 4));
    exhaustive = exhaustive && children_fit(size);
    if (exhaustive) {
      keep_all_children();
    } else {
      sample_children(depth, size, random);
    }
    if (depth + 1 == steps.size()) break;
    layout_.row_words == 1 ? grow<1>(steps[depth], steps[depth + 1], poll)
                           : grow<0>(steps[depth], steps[depth + 1], poll);
  }
  finish(poll);
  if (survivors_.empty()) return {false, exhaustive};
  return {true, exhaustive, std::log(survivors_.back().sum) + log_unit_};
}

void Population::draw(Random& random, std::span<uint32_t> columns) {
  const double point = random.fraction() * survivors_.back().sum;
  const Survivor& chosen =
      *std::ranges::upper_bound(survivors_.begin(), survivors_.end() - 1, point, {}, &Survivor::sum);
  const uint64_t* const record = &next_.records[chosen.board * layout_.words];
  for (uint32_t row = 0; row < columns.size(); ++row) columns[row] = layout_.queen_in(record, row);
  endgame_.complete(record, static_cast<uint64_t>(random.fraction() * static_cast<double>(chosen.completions)),
                    columns);
}

}  // namespace nq::large
