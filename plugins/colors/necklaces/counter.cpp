#include "colors/necklaces/counter.hpp"

#include "colors/necklaces/shape.hpp"

namespace nq::colors {
namespace {

// Parts of about so many sets. Those with one key stay together, since a reversal takes a set to another of them.
std::vector<std::span<const LineSet>> cut_between_keys(std::span<const LineSet> sets, double fitting) {
  const size_t length = block_length(sets.size(), fitting);
  std::vector<std::span<const LineSet>> parts;
  for (; !sets.empty(); sets = sets.subspan(parts.back().size())) {
    parts.push_back(led_by(sets, sets[std::min(length, sets.size()) - 1]));
  }
  return parts;
}

// By shade, a guess at the share of the walk's time that one tallying takes.
std::array<double, 2> shares_of_walk(const nq_job* job, const Family& family, std::span<const Run> runs) {
  const auto cost_of = [&](uint32_t queens) { return std::pow(placements_per_set(job->n, Freedom(job), queens), 1.5); };
  const std::array costs{cost_of(family.queens[0]), cost_of(job->n / 2 - family.queens[0])};
  double whole = 0;
  for (const Run& run : runs) {
    for (const Step& step : run.steps) {
      for (const Shade shade : {kLight, kDark}) whole += step.changes[shade] ? costs[shade] : 0;
    }
  }
  return {costs[kLight] / whole, costs[kDark] / whole};
}

}  // namespace

Count NecklaceCounter::run(const nq_job* job, uint64_t piece) {
  job_ = job;
  done_ = 0;
  const std::vector<Necklace> necklaces = plan_.necklaces_of(piece);
  Count total = 0;
  for (const Necklace& necklace : necklaces) total += count(necklace, 1 / static_cast<double>(necklaces.size()));
  return total;
}

Count NecklaceCounter::count(const Necklace& necklace, double share) {
  const std::vector<Run> runs = walk_round(job_->n, necklace);
  if (runs.empty()) return 0;
  const std::array<double, 2> shares = shares_of_walk(job_, *necklace.family, runs);

  // The lists in use, and the making of the next, take about six times the bytes of one. Half of what they leave may go
  // to earlier lists.
  const std::span<const LineSet> sets = led_by(necklace.family->columns[0], necklace.lead);
  const double for_terms = static_cast<double>(job_->memory) / 6, for_lists = 4 * for_terms;
  const double per_set = 6 * bytes_per_set(job_->n, Freedom(job_), *necklace.family);
  const auto parts =
      cut_between_keys(sets, std::min(for_lists / per_set, std::sqrt(for_terms / NecklaceBlock::kBytesPerTerm)));
  most_kept_ = (for_lists - per_set * static_cast<double>(parts[0].size())) / 2;

  Count total = 0;
  for (const auto odds : parts) {
    for (const auto evens : parts) {
      use_block(evens, odds, necklace.lead);
      const double part = share * static_cast<double>(evens.size() * odds.size()) / std::pow(sets.size(), 2);
      const auto narrow = count_block<uint16_t>(necklace, runs, {part * shares[kLight], part * shares[kDark]});
      total += narrow ? *narrow : count_block<uint64_t>(necklace, runs, {}).value();
    }
  }
  return total * necklace.lead.images;
}

void NecklaceCounter::use_block(std::span<const LineSet> evens, std::span<const LineSet> odds, LineSet lead) {
  const std::array name{evens[0].lines, odds[0].lines, lead.lines};
  if (block_ && name == name_of_block_) return;
  for (const uint32_t row_parity : {0, 1}) lists_.drop(row_parity);
  block_.emplace(job_, evens, odds, lead);
  name_of_block_ = name;
}

// Nothing, if a tally was too narrow. Each tallying adds its colour's share to the progress.
template <class Tally>
std::optional<Count> NecklaceCounter::count_block(const Necklace& necklace, std::span<const Run> runs,
                                                  std::array<double, 2> shares) {
  using SumOfRun = std::conditional_t<sizeof(Tally) == 2, uint32_t, uint64_t>;
  using SumOfTerms = std::conditional_t<sizeof(Tally) == 2, uint64_t, Count>;
  const Buffer<Tally> tallies[] = {Buffer<Tally>(block_->tallies(kLight)), Buffer<Tally>(block_->tallies(kDark))};
  const Buffer<SumOfRun> of_run(std::max(tallies[kLight].size(), tallies[kDark].size()));
  const bool odd_rows_tie = necklace.odd_rows.key == necklace.lead.key;
  Count total = 0;
  for (const Run& run : runs) {
    const Buffer<Tally>& changing = tallies[run.changing];
    const Buffer<Tally>& same = tallies[other(run.changing)];
    std::fill_n(of_run.data(), changing.size(), 0);
    for (const Step& step : run.steps) {
      for (const Shade shade : {kLight, kDark}) {
        if (!step.changes[shade]) continue;
        if (!tally<Tally>(shade, step.rows, {tallies[shade].data(), tallies[shade].size()})) return std::nullopt;
        done_ += shares[shade];
      }
      std::transform(changing.data(), changing.data() + changing.size(), of_run.data(), of_run.data(), std::plus());
      job_->progress(job_, done_);
    }
    total += block_->sum<SumOfTerms>(run.changing, of_run.data(), same.data(), odd_rows_tie);
  }
  return total;
}

// False if a tally is full.
template <class Tally>
bool NecklaceCounter::tally(Shade shade, Lines rows, std::span<Tally> tallies) {
  // The even rows are the lead's, whose shapes come again in the next necklace.
  for (const uint32_t row_parity : {1, 0}) {
    if (static_cast<double>(lists_.bytes()) > most_kept_) lists_.keep_only_latest(row_parity);
  }

  // The light queens' keys have the even rows, and the dark ones' the odd rows.
  const uint32_t parity_of_keys = shade == kLight ? 0 : 1, parity_of_tiles = 1 - parity_of_keys;
  const Shape of_keys = shape_of(job_->n, shade, parity_of_keys, rows);
  const Shape of_tiles = shape_of(job_->n, shade, parity_of_tiles, rows);
  const Tiles& tiles = lists_.of<Tiles>(job_, parity_of_tiles, of_tiles.light_rows, block_->tallied(shade, 1));
  Keys& keys = lists_.of<Keys>(job_, parity_of_keys, of_keys.light_rows, block_->tallied(shade, 0));
  keys.move(of_keys.move.inverse().then(of_tiles.move));
  tallier_->tally(job_, keys, tiles, block_->tallied(shade, 1).size(), tallies.data());

  constexpr Tally kFull = std::numeric_limits<Tally>::max();
  return uint64_t{keys.longest()} * tiles.longest() < kFull || std::ranges::count(tallies, kFull) == 0;
}

}  // namespace nq::colors
