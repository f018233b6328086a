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
    // Narrow tallies are quicker, and serve wherever they cannot overflow.
    if (std::max(terms.light.bound(), terms.dark.bound()) > UINT16_MAX) {
      return sum_terms<uint64_t, Count>(job, plan, terms);
    }
    if (terms.light.bound() * terms.dark.bound() * terms.block.columns[1].size() > UINT32_MAX) {
      return sum_terms<uint16_t, uint64_t>(job, plan, terms);
    }
    return sum_terms<uint16_t, uint32_t>(job, plan, terms);
  }

 private:
  static constexpr size_t kTallyBytes = 128 << 10;  // of one colour at a time, so that both stay in the second cache

  template <class Tally, class Sum>
  Count sum_terms(const nq_job* job, const Plan& plan, const Terms& terms) {
    const auto even_rows = terms.even_rows, odd_rows = terms.odd_rows;
    const colors::Block& block = terms.block;
    const size_t evens = block.columns[0].size(), odds = block.columns[1].size();
    size_t untied = odds;
    while (untied > 0 && block.columns[1][untied - 1].key == even_rows.key) --untied;

    const size_t batches =
        std::clamp<size_t>(kTallyBytes / sizeof(Tallies<Tally>) / odds, 1, (evens + kBatch) / kBatch);
    tallies_.reserve(2 * batches * odds * sizeof(Tallies<Tally>));
    auto* const all_lights = reinterpret_cast<Tallies<Tally>*>(tallies_.data());
    auto* const all_darks = all_lights + batches * odds;
    const auto products = [&](size_t batch, size_t begin, size_t end) {
      const Tallies<Tally>*lights = all_lights + batch * odds, *darks = all_darks + batch * odds;
      using Product = std::conditional_t<sizeof(Tally) == 2, uint32_t, Sum>;
      std::array<Sum, kBatch> sums{};
      for (size_t odd = begin; odd < end; ++odd) {
        for (size_t i = 0; i < kBatch; ++i) sums[i] += Product{lights[odd][i]} * darks[odd][i];
      }
      return sums;
    };

    const auto weights_with = [&](bool even_tie) {
      return std::array<uint64_t, 2>{plan.weight(even_rows, odd_rows, even_tie, false),
                                     plan.weight(even_rows, odd_rows, even_tie, true)};
    };
    const std::array weights{weights_with(false), weights_with(true)};

    Count total = 0;
    for (size_t first = 0; first < evens; first += kBatch) {
      const size_t sets = std::min(kBatch, evens - first);
      const size_t batch = first / kBatch % batches;
      if (batch == 0) {
        const size_t tallied = std::min(batches * kBatch, evens - first);
        pairing_.tally(job, terms.light.even, first, tallied, terms.light.odd, odds, all_lights);
        pairing_.tally(job, terms.dark.even, first, tallied, terms.dark.odd, odds, all_darks);
      }
      const auto below = products(batch, 0, untied), tied = products(batch, untied, odds);
      for (size_t i = 0; i < sets; ++i) {
        const colors::LineSet even_columns = block.columns[0][first + i];
        const auto& weight = weights[even_columns.key == even_rows.key ? 1 : 0];
        total += (below[i] * weight[0] + tied[i] * weight[1]) * even_columns.images;
      }
    }
    return total;
  }

  Pairing pairing_;
  Buffer<uint8_t> tallies_;
};

inline std::unique_ptr<colors::Adder> new_adder(const nq_job* job) { return std::make_unique<Adder>(job); }

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
