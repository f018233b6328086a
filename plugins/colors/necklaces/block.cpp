#include "colors/necklaces/block.hpp"

namespace nq::colors {
namespace {

constexpr uint32_t kNotTallied = UINT32_MAX;

struct ColumnSet {
  uint16_t after_first, before_last;  // what the two reversals make of it, as indexes in the block
  uint32_t place[2];                  // by shade, its index among the tallied sets
};

// Whether a colour uses the first column shows in the even set alone. If it does not, only the earlier of that set and
// its image is tallied. The same goes for the last column and the odd set.
std::vector<ColumnSet> column_sets(uint32_t n, uint32_t parity, std::span<const LineSet> sets) {
  std::vector<uint16_t> index_of(size_t{1} << n / 2);
  for (size_t index = 0; index < sets.size(); ++index) index_of[sets[index].lines] = index;
  const auto index_in = [&](Lines lines) { return index_of[parity == 0 ? lines.even : lines.odd]; };

  std::vector<ColumnSet> described;
  uint32_t tallied[2] = {};
  for (size_t index = 0; index < sets.size(); ++index) {
    const Lines lines(n, sets[index].lines, sets[index].lines);
    ColumnSet set{index_in(lines.reversed_after_first()), index_in(lines.reversed_before_last()), {}};
    const Shade at_edge = parity == 0 ? lines.shade_of_first() : lines.shade_of_last();
    const size_t image = parity == 0 ? set.after_first : set.before_last;
    for (const Shade shade : {kLight, kDark}) {
      set.place[shade] = shade == at_edge || index <= image ? tallied[shade]++ : kNotTallied;
    }
    described.push_back(set);
  }
  return described;
}

}  // namespace

NecklaceBlock::NecklaceBlock(const nq_job* job, std::span<const LineSet> evens, std::span<const LineSet> odds,
                             LineSet lead) {
  const std::vector<ColumnSet> sets[] = {column_sets(job->n, 0, evens), column_sets(job->n, 1, odds)};
  for (const Shade shade : {kLight, kDark}) {
    for (const uint32_t parity : {0, 1}) {
      for (size_t index = 0; index < sets[parity].size(); ++index) {
        if (sets[parity][index].place[shade] == kNotTallied) continue;
        tallied_[shade][parity].push_back((parity == 0 ? evens : odds)[index]);
      }
    }
  }

  // Two reversals in turn move the colour's queens two columns aside. That ends at the edge, so the loop ends.
  const auto tally_of = [&](Shade shade, ColumnSet even, ColumnSet odd) {
    while (even.place[shade] == kNotTallied || odd.place[shade] == kNotTallied) {
      const auto reversal = even.place[shade] == kNotTallied ? &ColumnSet::after_first : &ColumnSet::before_last;
      even = sets[0][even.*reversal];
      odd = sets[1][odd.*reversal];
    }
    return static_cast<uint32_t>(Tallier::index_of(even.place[shade], odd.place[shade], tallied(shade, 1).size()));
  };

  // In the order of the tallies, which is kind to the cache.
  terms_[0].reserve(evens.size() * odds.size());
  for (size_t batch = 0; batch < evens.size(); batch += kBatch) {
    poll(job);
    for (size_t odd = 0; odd < odds.size(); ++odd) {
      for (size_t even = batch; even < std::min(evens.size(), batch + kBatch); ++even) {
        const int ties = (evens[even].key == lead.key ? 1 : 0) + (odds[odd].key == lead.key ? 1 : 0);
        terms_[ties].push_back(
            {tally_of(kLight, sets[0][even], sets[1][odd]), tally_of(kDark, sets[0][even], sets[1][odd])});
      }
    }
  }
}

}  // namespace nq::colors
