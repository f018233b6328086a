// Counts a piece: lists the quarters of each unit, as many at a time as the memory holds, and has
// their terms added up.
#pragma once

#include <cmath>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "colors/terms.hpp"

namespace nq::colors {

/// A piece, and where its TermAdder adds the result.
struct Request {
  uint64_t piece;
  nq_u128* sums;
};

template <class TermAdder>
class Counter final : public Memo {
 public:
  explicit Counter(const nq_job* job)
      : plan_(job),
        freedom_(job),
        quarters_{{{job, 0, 0}, {job, 0, 1}}, {{job, 1, 0}, {job, 1, 1}}},
        placer_(best_placer(job)),
        adder_(job) {}

  Count run(const nq_job* job, Request request) {
    job_ = job;
    sums_ = request.sums;
    const std::vector<Unit> units = plan_.units_of(request.piece);
    for (size_t i = 0; i < units.size(); ++i) {
      add_unit(units[i], [&](double part) {
        job->progress(job, (static_cast<double>(i) + part) / static_cast<double>(units.size()));
      });
    }
    return 0;
  }

 private:
  using Even = typename TermAdder::Even;
  using Odd = typename TermAdder::Odd;

  // The lists of the two quarters with one parity of row, by name_of.
  struct Kept {
    std::tuple<std::unordered_map<uint64_t, Even>, std::unordered_map<uint64_t, Odd>> lists;
    size_t bytes = 0;

    void clear() {
      std::get<0>(lists).clear();
      std::get<1>(lists).clear();
      bytes = 0;
    }

    template <size_t kParity>
    void keep_only(const Block& block) {
      std::erase_if(std::get<kParity>(lists), [&](const auto& named) {
        if (named.first >> 32 == block.columns[kParity][0].lines) return false;
        bytes -= sizeof named.second + named.second.bytes();
        return true;
      });
    }
  };

  static uint64_t name_of(LineSet rows, std::span<const LineSet> columns) {
    return uint64_t{columns[0].lines} << 32 | columns.size() << 16 | rows.lines;
  }

  // Up to here lists are kept beyond their unit. That holds all of a family's up to n = 18.
  static constexpr size_t kKeptBytes = 32 << 20;

  // A guess at the bytes of a unit's lists for one set of columns. Of the k! orders of the k queens
  // that have a choice, each pair of queens spoils about 8 / 3n, and closed squares spoil their share.
  double bytes_per_set(const Unit& unit) const {
    const double n = job_->n, rows = std::max(freedom_.rows, 1U), open = std::min(1.0, freedom_.squares / rows / rows);
    double bytes = 0;
    for (const double queens : {1.0 * unit.family->queens[0], std::floor(n / 2) - unit.family->queens[1]}) {
      const double k = std::ceil(queens * rows / n);
      double orders = std::pow(std::max(0.5, 1 - 8 / (3 * n)), k * (k - 1) / 2) * std::pow(open, k);
      for (int i = 2; i <= k; ++i) orders *= i;
      bytes += (orders + 4) * std::max(10.0, n / 3);
    }
    return bytes * static_cast<double>(unit.even_rows.size() + 1);
  }

  // The length of a block. Where the `sets` need several, those are about equal.
  static size_t step_for(size_t sets, double fitting) {
    const size_t most = std::clamp(fitting, 1.0, 1.0 * UINT16_MAX), blocks = (sets + most - 1) / most;
    return blocks > 1 ? (sets + blocks - 1) / blocks : most;
  }

  template <class Progress>
  void add_unit(const Unit& unit, Progress progress) {
    const auto& columns = unit.family->columns;
    const double per_set = bytes_per_set(unit);
    const size_t evens = Plan::count_led_by(columns[0], unit.even_rows.back());
    const size_t odds = Plan::count_led_by(columns[1], unit.even_rows.back());
    const size_t step = step_for(std::max(evens, odds), static_cast<double>(job_->memory) / 3 / per_set);
    const double working_bytes = per_set * static_cast<double>(std::min(step, columns[1].size()));
    const size_t most_kept = std::min<size_t>(job_->memory * 3 / 4, std::max<size_t>(kKeptBytes, 3 * working_bytes));

    double done = 0;
    const double work = static_cast<double>(evens * odds * unit.even_rows.size());
    for (size_t odd = 0; odd < odds; odd += step) {  // outermost, since tiles take longer to make than keys
      for (size_t even = 0; even < evens; even += step) {
        Block block{{std::span(columns[0]).subspan(even, std::min(step, columns[0].size() - even)),
                     std::span(columns[1]).subspan(odd, std::min(step, columns[1].size() - odd))}};
        if (!plan_.groups_are_in_order()) block = block.led_by(unit.even_rows.back());
        for (const LineSet even_rows : unit.even_rows) {
          drop_lists(unit, block, most_kept);
          if (plan_.has_room(*unit.family, even_rows, unit.odd_rows)) add_rows(even_rows, unit.odd_rows, block);
          done += static_cast<double>(std::min(step, evens - even) * std::min(step, odds - odd));
          progress(done / work);
        }
      }
    }
  }

  // Odd rows come again throughout their family, but even rows only while the units have the same last one.
  // When memory is short, the lists of other blocks go first.
  void drop_lists(const Unit& unit, const Block& block, size_t most_kept) {
    const auto is_full = [&] { return kept_[0].bytes + kept_[1].bytes > most_kept; };
    if (is_full()) {
      for (Kept& kept : kept_) kept.template keep_only<0>(block), kept.template keep_only<1>(block);
    }
    const bool full = is_full();
    if (std::exchange(last_even_rows_, &unit.even_rows.back()) != &unit.even_rows.back() || full) kept_[0].clear();
    if (std::exchange(family_, unit.family) != unit.family || full) kept_[1].clear();
  }

  // The lists of the quarter with these rows, and the columns of the parity that Lists is for.
  template <class Lists>
  const Lists& lists_of(uint32_t row_parity, LineSet rows, const Block& block) {
    auto& kept = std::get<Lists::kColumnParity>(kept_[row_parity].lists);
    const auto columns = block.columns[Lists::kColumnParity];
    const uint64_t key = name_of(rows, columns);
    if (const auto known = kept.find(key); known != kept.end()) return known->second;
    Quarter& quarter = quarters_[row_parity][Lists::kColumnParity];
    const Lists& lists = kept.emplace(key, Lists(job_, quarter, *placer_, rows, columns)).first->second;
    kept_[row_parity].bytes += sizeof lists + lists.bytes();
    return lists;
  }

  void add_rows(LineSet even_rows, LineSet odd_rows, const Block& block) {
    poll(job_);
    const Block led = block.led_by(even_rows);
    if (led.columns[0].empty() || led.columns[1].empty()) return;
    const Even& light_even = lists_of<Even>(0, even_rows, led);
    if (light_even.longest() == 0) return;
    const Odd& dark_odd = lists_of<Odd>(0, even_rows, led);
    if (dark_odd.longest() == 0) return;
    const Colour<Even, Odd> light{light_even, lists_of<Odd>(1, odd_rows, block)};
    const Colour<Even, Odd> dark{lists_of<Even>(1, odd_rows, block), dark_odd};
    if (light.bound() == 0 || dark.bound() == 0) return;
    adder_.add(job_, plan_, {even_rows, odd_rows, led, light, dark}, sums_);
  }

  const nq_job* job_ = nullptr;
  nq_u128* sums_ = nullptr;
  Plan plan_;
  Freedom freedom_;
  Quarter quarters_[2][2];  // by the parity of the row, then of the column
  std::unique_ptr<Placer> placer_;
  TermAdder adder_;
  Kept kept_[2];                    // by the parity of the row
  const Family* family_ = nullptr;  // of the latest unit, as is the next
  const LineSet* last_even_rows_ = nullptr;
};

}  // namespace nq::colors
