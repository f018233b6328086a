#include "colors/necklaces/plan.hpp"

namespace nq::colors {
namespace {

constexpr uint64_t kMostNecklacePieces = 1 << 19;

// From here on a count is long enough to want an even pace, and too large to share lists between groups.
constexpr uint32_t kFirstShuffledNecklaceN = 22;

uint32_t key_of(uint32_t n, uint32_t set) {
  const Lines lines(n, set, 0);
  uint32_t least = set;
  for (const Lines image : {lines, lines.complement()}) {
    image.for_each_in_necklace([&](Lines turned) { least = std::min(least, turned.even); });
  }
  return least;
}

// Rows of the symmetric necklaces, as far as their even rows lead too. All of them have the same sum.
std::vector<Lines> symmetric_rows(uint32_t n, LineSet lead, LineSet odd_rows) {
  const Lines rows(n, lead.lines, odd_rows.lines);
  if (odd_rows.key != lead.key) return {rows, rows.complement()};
  return {rows, rows.complement(), rows.upside_down(), rows.upside_down().complement()};
}

unsigned number_of_necklaces(std::span<const Lines> rows) {
  std::vector<uint32_t> names;
  for (const Lines one : rows) {
    uint32_t least = UINT32_MAX;
    one.for_each_in_necklace([&](Lines lines) { least = std::min(least, lines.even << 16 | lines.odd); });
    if (std::ranges::count(names, least) == 0) names.push_back(least);
  }
  return names.size();
}

}  // namespace

NecklacePlan::NecklacePlan(const nq_job* job) : n_(job->n) {
  for (uint32_t queens = 0; queens <= n_ / 2; ++queens) families_.emplace_back(n_, queens);
  for (uint32_t set = 0; set < 1U << n_ / 2; ++set) {
    families_[std::popcount(set)].columns[0].push_back({set, key_of(n_, set), 1});
  }
  for (Family& family : families_) {
    std::ranges::stable_sort(family.columns[0], {}, &LineSet::key);
    for (const LineSet set : family.columns[0]) {
      poll(job);
      if (set.lines == set.key) groups_.push_back(group_of(family, set));
    }
  }
  if (n_ >= kFirstShuffledNecklaceN) {
    std::ranges::sort(groups_, {}, [](const Group& group) { return group.lead.key * 0x9E3779B97F4A7C15; });
  }
  for (Group& group : groups_) {
    group.first_necklace = necklaces_;
    necklaces_ += group.odd_rows.size();
  }
  run_ = (necklaces_ + kMostNecklacePieces - 1) / kMostNecklacePieces;
}

// A sieve: each necklace that is taken strikes out its other choices of odd rows, and those of its symmetric images.
NecklacePlan::Group NecklacePlan::group_of(const Family& family, LineSet lead) const {
  Group group{&family, lead, {}};
  const std::span<const LineSet> sets = led_by(family.columns[0], lead);
  std::vector<bool> struck_out(size_t{1} << n_ / 2);
  for (size_t index = 0; index < sets.size(); ++index) {
    if (struck_out[sets[index].lines]) continue;
    group.odd_rows.push_back(index);
    for (const Lines rows : symmetric_rows(n_, lead, sets[index])) {
      rows.for_each_in_necklace([&](Lines image) {
        if (image.even == lead.lines) struck_out[image.odd] = true;
      });
    }
  }
  return group;
}

std::vector<Necklace> NecklacePlan::necklaces_of(uint64_t piece) const {
  std::vector<Necklace> necklaces;
  for (uint64_t number = piece * run_; number < std::min(necklaces_, (piece + 1) * run_); ++number) {
    const Group& group = *(std::ranges::upper_bound(groups_, number, {}, &Group::first_necklace) - 1);
    Necklace necklace{group.family, group.lead,
                      group.family->columns[0][group.odd_rows[number - group.first_necklace]]};
    necklace.lead.images = number_of_necklaces(symmetric_rows(n_, necklace.lead, necklace.odd_rows));
    necklaces.push_back(necklace);
  }
  return necklaces;
}

}  // namespace nq::colors
