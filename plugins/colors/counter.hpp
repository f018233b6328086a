// Counts a piece: lists the quarters of each unit, as many at a time as the memory holds, and has
// their terms added up.
#pragma once

#include <utility>

#include "colors/lists.hpp"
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
  explicit Counter(const nq_job* job) : plan_(job), freedom_(job), lists_(job), adder_(job) {}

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

  // Up to here lists are kept beyond their unit. That holds all of a family's up to n = 18.
  static constexpr size_t kKeptBytes = 32 << 20;

  template <class Progress>
  void add_unit(const Unit& unit, Progress progress) {
    const auto& columns = unit.family->columns;
    const double per_set =
        bytes_per_set(job_->n, freedom_, *unit.family) * static_cast<double>(unit.even_rows.size() + 1);
    const size_t evens = led_by(columns[0], unit.even_rows.back()).size();
    const size_t odds = led_by(columns[1], unit.even_rows.back()).size();
    const size_t step = block_length(std::max(evens, odds), static_cast<double>(job_->memory) / 3 / per_set);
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
          if (unit.family->has_room(even_rows.lines, unit.odd_rows.lines)) add_rows(even_rows, unit.odd_rows, block);
          done += static_cast<double>(std::min(step, evens - even) * std::min(step, odds - odd));
          progress(done / work);
        }
      }
    }
  }

  // Odd rows come again throughout their family, but even rows only while the units have the same last one.
  // When memory is short, the lists of other blocks go first.
  void drop_lists(const Unit& unit, const Block& block, size_t most_kept) {
    if (lists_.bytes() > most_kept) lists_.keep_only({block.columns[0][0], block.columns[1][0]});
    const bool full = lists_.bytes() > most_kept;
    if (std::exchange(last_even_rows_, &unit.even_rows.back()) != &unit.even_rows.back() || full) lists_.drop(0);
    if (std::exchange(family_, unit.family) != unit.family || full) lists_.drop(1);
  }

  template <class List>
  const List& lists_of(uint32_t row_parity, LineSet rows, const Block& block) {
    return lists_.template of<List>(job_, row_parity, rows, block.columns[List::kColumnParity]);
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
  Lists<Even, Odd> lists_;
  TermAdder adder_;
  const Family* family_ = nullptr;  // of the latest unit, as is the next
  const LineSet* last_even_rows_ = nullptr;
};

}  // namespace nq::colors
