#include "large/costs.hpp"

#include <cmath>
#include <numeric>

#include "large/bits.hpp"

namespace nq::large {
namespace {

constexpr double kMostDigits = 1e14;         // 64 such numbers still add up exactly in a double
constexpr double kLargestExactPower = 1e22;  // of ten, in a double

// The least power of ten that makes all the numbers whole, if one does within the digits.
std::optional<double> decimal_scale(std::span<const double> numbers) {
  for (double scale = 1; scale <= kLargestExactPower; scale *= 10) {
    const auto fits = [scale](double number) {
      return std::abs(number * scale) < kMostDigits && std::round(number * scale) / scale == number;
    };
    if (std::ranges::all_of(numbers, fits)) return scale;
  }
  return std::nullopt;
}

}  // namespace

double decimal_sum(std::span<const double> numbers) {
  const std::optional<double> scale = decimal_scale(numbers);
  double sum = 0;
  for (const double number : numbers) sum += scale ? std::round(number * *scale) : number;
  return sum / scale.value_or(1);
}

Costs::Costs(uint32_t n, std::span<const double> weights, const Masks& open) : costs_(index_of(n, 0)) {
  // A row without a choice adds the same to every solution.
  const auto for_each_choice = [&](uint32_t row, const std::function<void(uint32_t, double)>& visit) {
    if (std::has_single_bit(open[row])) return;
    for_each_bit(open[row], [&](uint32_t column) { visit(index_of(row, column), weights[row * n + column]); });
  };
  std::vector<double> in_play;
  double largest = 0;
  for (uint32_t row = 0; row < n; ++row) {
    for_each_choice(row, [&](uint32_t, double weight) {
      in_play.push_back(weight);
      largest = std::max(largest, std::abs(weight));
    });
  }
  const std::optional<double> scale = decimal_scale(in_play);
  rounded_for_ = scale ? 0 : largest;
  const auto whole = [&](double weight) {
    return std::llround(scale ? weight * *scale : weight / largest * kMostDigits);
  };

  Cost divisor = 0, highest = 0;
  for (uint32_t row = 0; row < n; ++row) {
    Cost best = -kCostRange, worst = 0;
    for_each_choice(row, [&](uint32_t, double weight) { best = std::max<Cost>(best, whole(weight)); });
    for_each_choice(row, [&](uint32_t square, double weight) {
      costs_[square] = best - whole(weight);
      divisor = std::gcd(divisor, costs_[square]);
      worst = std::max(worst, costs_[square]);
    });
    highest = std::max(highest, worst);
    ceiling_ += worst;
  }
  divisor = std::max<Cost>(divisor, 1);
  unit_ = kCostRange / std::max<Cost>(highest / divisor, 1);
  for (Cost& cost : costs_) cost = cost / divisor * unit_;
  ceiling_ = (ceiling_ / divisor + 1) * unit_;
}

Cost Costs::of(Columns solution) const {
  Cost sum = 0;
  for (uint32_t row = 0; row < solution.size(); ++row) sum += at(row, solution[row]);
  return sum;
}

}  // namespace nq::large
