#include "colors/by_square.hpp"

#include <utility>

#include "common/unroll.hpp"

namespace nq::colors {

void ColourSpots::begin(const Colour<EvenSpots, OddSpots>& colour, size_t odd_sets) {
  even_ = &colour.even;
  odd_ = &colour.odd;
  odd_placements_ = odd_->placements.starts[odd_sets];
  pairs_ = (std::max(even_->rows.size(), odd_->rows.size()) + 1) / 2;
  for (PairSums* sums : {&even_sums_, &odd_sums_}) std::fill_n(sums->begin(), pairs_, PairSums::value_type{});
  tallies_.resize(odd_sets);
  const Quarter& quarter = even_->quarter;
  spared_.clear();
  for (size_t first = 0; first < odd_placements_; first += OddSpots::kPage) {
    const Bitmap* const taking = odd_->page(first / OddSpots::kPage);
    for (const QueenRow& row : even_->rows) {
      for (uint32_t j = 0; j < quarter.width(); ++j) {
        const Bitmap& rising = taking[quarter.diagonals.rising(row.row, quarter.board_column(j))];
        const Bitmap& falling = taking[quarter.diagonals.falling(row.row, quarter.board_column(j))];
        Bitmap& spared = spared_.emplace_back();
        for (size_t w = 0; w < std::size(spared.words); ++w) spared.words[w] = ~(rising.words[w] | falling.words[w]);
      }
    }
  }
}

void ColourSpots::form(const nq_job* job, size_t even_set) {
  constexpr size_t kWords = OddSpots::kPage / 64;
  const size_t queens = even_->rows.size(), width = even_->quarter.width();
  const uint32_t begin = even_->placements.starts[even_set], end = even_->placements.starts[even_set + 1];
  std::fill(tallies_.begin(), tallies_.end(), 0);
  formed_ = 0;
  for (uint32_t first = 0; first < odd_placements_; first += OddSpots::kPage) {
    poll(job);
    Bitmap present;
    for (size_t w = 0, left = odd_placements_ - first; w < kWords; ++w, left -= std::min<size_t>(left, 64)) {
      present.words[w] = left >= 64 ? ~uint64_t{0} : (uint64_t{1} << left) - 1;
    }

    // Both loops write an entry regardless, and keep it or not, since most words are empty and no branch could guess
    // which.
    const Bitmap* const page = spared_.data() + first / OddSpots::kPage * queens * width;
    matches_.reserve((end - begin) * kWords + 1);
    Matches* out = matches_.data();
    for (uint32_t even = begin; even < end; ++even) {
      Bitmap spared = present;
      uint64_t columns = even_->placements.sums[even];
      for (const Bitmap *row = page, *last = page + queens * width; row != last; row += width, columns >>= 4) {
        NQ_UNROLLED
        for (size_t w = 0; w < kWords; ++w) spared.words[w] &= row[columns & 15].words[w];
      }
      NQ_UNROLLED
      for (uint32_t w = 0; w < kWords; ++w) {
        *out = {spared.words[w], even, first + 64 * w};
        out += spared.words[w] != 0 ? 1 : 0;
      }
    }
    for (size_t left = out - matches_.data(); left > 0; left = out - matches_.data()) {
      wholes_.reserve(formed_ + left, formed_);
      Whole* whole = &wholes_[std::exchange(formed_, formed_ + left)];
      out = matches_.data();
      for (const Matches matches : std::span(matches_.data(), left)) {
        *whole++ = {matches.even, matches.first_odd + std::countr_zero(matches.bits)};
        *out = {matches.bits & (matches.bits - 1), matches.even, matches.first_odd};
        out += out->bits != 0 ? 1 : 0;
      }
    }
  }
  for (const Whole whole : std::span(wholes_.data(), formed_)) ++tallies_[odd_->set_of[whole.odd]];
}

void ColourSpots::give(std::span<const uint64_t> shares) {
  const uint64_t *const evens = even_->placements.sums.data(), *const odds = odd_->placements.sums.data();
  const uint16_t* const set_of = odd_->set_of.data();
  for (size_t pair = 0; pair < pairs_; ++pair) {
    for (const Whole whole : std::span(wholes_.data(), formed_)) {
      const uint64_t share = shares[set_of[whole.odd]];
      even_sums_[pair][evens[whole.even] >> 8 * pair & 255] += share;
      odd_sums_[pair][odds[whole.odd] >> 8 * pair & 255] += share;
    }
  }
}

void ColourSpots::add_to(uint32_t n, nq_u128* counts) {
  add_pairs(*even_, even_sums_, n, counts);
  add_pairs(*odd_, odd_sums_, n, counts);
}

void ColourSpots::add_pairs(const Spots& spots, const PairSums& sums, uint32_t n, nq_u128* counts) {
  const uint32_t width = spots.quarter.width();
  for (size_t queen = 0; queen < spots.rows.size(); ++queen) {
    for (uint32_t own = 0; own < width; ++own) {
      uint64_t sum = 0;
      for (uint32_t other = 0; other < width; ++other)
        sum += sums[queen / 2][queen % 2 == 0 ? 16 * other + own : 16 * own + other];
      nq_u128& count = counts[spots.rows[queen].row * n + spots.quarter.board_column(own)];
      count = to_c(from_c(count) + sum);
    }
  }
}

void SquareAdder::add(const nq_job* job, const Plan& plan, const Terms<Even, Odd>& terms, nq_u128* counts) {
  const auto [even_sets, odd_sets] = terms.block.columns;
  const size_t evens = even_sets.size(), odds = odd_sets.size();
  light_.begin(terms.light, odds);
  dark_.begin(terms.dark, odds);
  std::vector<uint64_t> light_shares(odds), dark_shares(odds);
  for (size_t even = 0; even < evens; ++even) {
    light_.form(job, even);
    dark_.form(job, even);
    const bool even_tie = even_sets[even].key == terms.even_rows.key;
    const std::array weights{plan.weight(terms.even_rows, terms.odd_rows, even_tie, false),
                             plan.weight(terms.even_rows, terms.odd_rows, even_tie, true)};
    for (size_t odd = 0; odd < odds; ++odd) {
      const uint64_t weight = weights[odd_sets[odd].key == terms.even_rows.key ? 1 : 0] * even_sets[even].images;
      light_shares[odd] = weight * dark_.tallies()[odd];
      dark_shares[odd] = weight * light_.tallies()[odd];
    }
    light_.give(light_shares);
    dark_.give(dark_shares);
  }
  light_.add_to(job->n, counts);
  dark_.add_to(job->n, counts);
}

}  // namespace nq::colors
