#include "large/population.hpp"

#include <cmath>

namespace nq::large {
namespace {

constexpr size_t kLevelBytes = size_t{16} << 20;
constexpr uint32_t kLargestPopulation = 1 << 16;
constexpr size_t kBoardsBetweenPolls = 1 << 10;

// Chance plays its greatest part in the last rows, so that is where boards are worth their cost.
double share_of_size(size_t steps_left) {
  const double left = static_cast<double>(steps_left - 1);
  return 0.6 / (1 + left * 0.5) + (1 - 0.6) / std::sqrt(1 + left * 0.2);
}

// 2 to the power of the difference, within 6%: the fraction goes straight into a double's mantissa.
double ratio_of(Score score, Score other) {
  const auto difference = static_cast<int16_t>(score - other);
  return std::bit_cast<double>((int64_t{1023} << 52) + difference * (int64_t{1} << (52 - kScoreFractionBits)));
}

}  // namespace

uint32_t largest_population(const Guide& guide) {
  return static_cast<uint32_t>(std::min<size_t>(kLargestPopulation, kLevelBytes / 8 / guide.layout.words));
}

double run_nanoseconds(const Guide& guide, uint32_t size) {
  double levels = 0;
  for (size_t left = 1; left <= guide.steps.size(); ++left) levels += share_of_size(left);
  return size * (500 + levels * (30 + 0.7 * guide.layout.rules.n()));
}

void Population::begin_level(size_t boards) {
  next_.size = 0;
  next_.promise = 0;
  if (next_.members.size() >= boards) return;
  next_.records.resize(boards * layout_.words);
  next_.members.resize(boards);
}

// Weighs the record that lies just past the next level's end, and adds it unless it is a dead end.
inline void Population::admit(const Step& step, double weight, Score counts) {
  const Guess guess = weigher_.open_row(&next_.records[next_.size * layout_.words], step, counts);
  if (next_.size == 0) next_.first_score = guess.score;
  const double promise = weight * ratio_of(guess.score, next_.first_score) * guess.gains;
  next_.members[next_.size] = {weight, promise, guess.gains, counts};
  next_.promise += promise;
  next_.size += guess.gains > 0 ? 1 : 0;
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
      kept_[kept_count_++] = {parent, column, 1};
    });
  }
}

// Lays the children end to end, as long as their chances, and keeps those under a comb whose teeth are 1 apart.
void Population::sample_children(const Step& step, double wanted, Random& random) {
  const double children_per_promise = wanted / level_.promise;
  const double low = 0.5, high = 1.6;
  uint64_t offset = random.bits();
  size_t count = 0;
  double tooth = 0;
  for (uint32_t parent = 0; parent < level_.size; ++parent) {
    const Member& member = level_.members[parent];
    const uint64_t* const record = record_of(parent);
    // A parent that is due about one child gets exactly one: a lottery there would only add noise.
    const double due = member.promise * children_per_promise, length = due > low && due < high ? 1 : due;
    const double chance_per_gain = length / member.gains;
    tooth = fraction_of(offset += kGoldenStep);
    double reached = 0;
    for (uint32_t word = 0; word < layout_.row_words && tooth < length; ++word) {
      for (uint64_t bits = record[layout_.open + word]; bits != 0 && tooth < length; bits &= bits - 1) {
        const uint32_t column = 64 * word + std::countr_zero(bits);
        const double chance = std::min(chance_per_gain * weigher_.gain(record, step, column), 1.0);
        reached += chance;
        if (reached > tooth) {
          kept_[count++] = {parent, column, member.weight / chance};
          tooth += 1;
        }
      }
    }
  }
  kept_count_ = count;
}

void Population::grow(const Step& step, const Step& next, const Poll& poll) {
  begin_level(kept_count_);
  // The weights would soon pass the range of a double.
  const double unit = kept_count_ > 0 && kept_.front().weight > 1e100 ? 1e-100 : 1;
  if (unit != 1) log_unit_ -= std::log(unit);
  for (size_t i = 0; i < kept_count_; ++i) {
    if (i % kBoardsBetweenPolls == kBoardsBetweenPolls - 1) poll();
    const Child child = kept_[i];
    uint64_t* const record = &next_.records[next_.size * layout_.words];
    std::memcpy(record, record_of(child.parent), layout_.open * sizeof(uint64_t));
    Score counts = level_.members[child.parent].counts;
    weigher_.place(record, step, child.column, counts);
    admit(next, child.weight * unit, counts);
  }
  std::swap(level_, next_);
}

const uint64_t* Population::endgame_record(Child child) {
  std::memcpy(next_.records.data(), record_of(child.parent), layout_.counts * sizeof(uint64_t));
  layout_.place(next_.records.data(), {guide_.steps.back().row, child.column});
  return next_.records.data();
}

void Population::finish(const Poll& poll) {
  begin_level(1);
  double sum = 0;
  for (size_t i = 0; i < kept_count_; ++i) {
    if (i % 64 == 63) poll();
    const uint64_t completions = endgame_.count(endgame_record(kept_[i]));
    if (completions == 0) continue;
    sum += static_cast<double>(completions) * kept_[i].weight;
    survivors_.push_back({kept_[i], completions, sum});
  }
}

Outcome Population::run(uint32_t size, Random& random, const Poll& poll) {
  const std::vector<Step>& steps = guide_.steps;
  if (empty_board_.empty()) {
    empty_board_.resize(layout_.words);
    empty_counts_ = weigher_.start(empty_board_.data());
  }
  survivors_.clear();
  log_unit_ = 0;
  begin_level(1);
  std::ranges::copy(empty_board_, next_.records.begin());
  admit(steps.front(), 1, empty_counts_);
  std::swap(level_, next_);

  bool exhaustive = true;
  for (size_t depth = 0; depth < steps.size(); ++depth) {
    if (level_.size == 0) return {false, exhaustive};
    if (depth % 4 == 3) poll();
    kept_.resize(std::max(kept_.size(), size + level_.size + 4));
    exhaustive = exhaustive && children_fit(size);
    if (exhaustive) {
      keep_all_children();
    } else {
      sample_children(steps[depth], std::max(size * share_of_size(steps.size() - depth), 2.0), random);
    }
    if (depth + 1 < steps.size()) grow(steps[depth], steps[depth + 1], poll);
  }
  finish(poll);
  if (survivors_.empty()) return {false, exhaustive};
  return {true, exhaustive, std::log(survivors_.back().sum) + log_unit_};
}

void Population::draw(Random& random, std::span<uint32_t> columns) {
  const double point = random.fraction() * survivors_.back().sum;
  const Survivor& chosen =
      *std::ranges::upper_bound(survivors_.begin(), survivors_.end() - 1, point, {}, &Survivor::sum);
  const uint64_t* const record = endgame_record(chosen.child);
  for (uint32_t row = 0; row < columns.size(); ++row) columns[row] = layout_.queen_in(record, row);
  endgame_.complete(record, static_cast<uint64_t>(random.fraction() * static_cast<double>(chosen.completions)),
                    columns);
}

}  // namespace nq::large
