// The Adder of terms.hpp: multiplies the two colours' tallies, and weighs the products.
#include "colors/pairing-inl.hpp"
#include "colors/terms.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

using colors::Plan;
using Terms = colors::Terms<Keys, Tiles>;

class Adder final : public colors::Adder {
 public:
  explicit Adder(const nq_job* job) : pairing_(job) {}

  Count sum(const nq_job* job, const Plan& plan, const Terms& terms) override {
    // Narrow tallies and sums are quicker. Tallies that could pass 16 bits hardly ever do, so it pays to try.
    const uint64_t light = terms.light.bound(), dark = terms.dark.bound();
    if (std::max(light, dark) < UINT16_MAX && light * dark * terms.block.columns[1].size() <= UINT32_MAX) {
      return *sum_terms<uint16_t, uint32_t>(job, plan, terms);
    }
    if (const auto total = sum_terms<uint16_t, uint64_t>(job, plan, terms)) return *total;
    return *sum_terms<uint64_t, Count>(job, plan, terms);
  }

 private:
  // Nothing, if a tally was too narrow.
  template <class Tally, class Sum>
  std::optional<Count> sum_terms(const nq_job* job, const Plan& plan, const Terms& terms) {
    const std::span<const colors::LineSet> even_sets = terms.block.columns[0], odd_sets = terms.block.columns[1];
    const size_t evens = even_sets.size(), odds = odd_sets.size();
    const auto ties = [&](const colors::LineSet& set) { return set.key == terms.even_rows.key; };
    size_t untied = odds;
    while (untied > 0 && ties(odd_sets[untied - 1])) --untied;
    const auto weights_with = [&](bool even_tie) {
      return std::array<uint64_t, 2>{plan.weight(terms.even_rows, terms.odd_rows, even_tie, false),
                                     plan.weight(terms.even_rows, terms.odd_rows, even_tie, true)};
    };
    const std::array weights{weights_with(false), weights_with(true)};

    const size_t batches = std::clamp<size_t>(kTallyBytes / sizeof(Tallies<Tally>) / odds, 1, evens / kBatch + 1);
    tallies_.reserve(2 * batches * odds * sizeof(Tallies<Tally>));
    auto* const lights = reinterpret_cast<Tallies<Tally>*>(tallies_.data());
    auto* const darks = lights + batches * odds;

    Count total = 0;
    for (size_t first = 0; first < evens; first += kBatch) {
      const size_t at = first / kBatch % batches * odds;
      if (at == 0) {
        const size_t sets = std::min(batches * kBatch, evens - first);
        pairing_.tally(job, terms.light.even, first, sets, terms.light.odd, odds, lights);
        pairing_.tally(job, terms.dark.even, first, sets, terms.dark.odd, odds, darks);
      }
      Tallies<Tally> greatest{};
      const auto below = products<Sum>(lights + at, darks + at, untied, greatest);
      const auto tied = products<Sum>(lights + at + untied, darks + at + untied, odds - untied, greatest);
      for (size_t i = 0; i < std::min(kBatch, evens - first); ++i) {
        if (greatest[i] == std::numeric_limits<Tally>::max()) return std::nullopt;
        const auto& weight = weights[ties(even_sets[first + i]) ? 1 : 0];
        total += (below[i] * weight[0] + tied[i] * weight[1]) * even_sets[first + i].images;
      }
    }
    return total;
  }

  // For each even set of a batch, the sum of its terms with some odd sets. Where sums are wide, tallies may be large,
  // so the greatest are noted.
  template <class Sum, class Tally>
  static HWY_INLINE std::array<Sum, kBatch> products(const Tallies<Tally>* lights, const Tallies<Tally>* darks,
                                                     size_t odds, Tallies<Tally>& greatest) {
    using Product = std::conditional_t<sizeof(Tally) == 2, uint32_t, Sum>;
    std::array<Sum, kBatch> sums{};
    for (size_t odd = 0; odd < odds; ++odd) {
#pragma GCC unroll 1  // or g++ makes vectors of the outer loop instead
      for (size_t i = 0; i < kBatch; ++i) {
        sums[i] += Product{lights[odd][i]} * darks[odd][i];
        if constexpr (sizeof(Sum) == 8) greatest[i] = std::max(greatest[i], std::max(lights[odd][i], darks[odd][i]));
      }
    }
    return sums;
  }

  Pairing pairing_;
  Buffer<uint8_t> tallies_;
};

inline std::unique_ptr<colors::Adder> new_adder(const nq_job* job) { return std::make_unique<Adder>(job); }

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
