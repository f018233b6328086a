// Counts a piece of `necklaces`. The terms are those of `colors`, but most of them share their tallies with others.
//
//   for each necklace of rows          plan.hpp
//     for each block of columns        block.hpp
//       for each step round the rows   walk.hpp: tally the colour that changes
//       after each run of steps        multiply the two colours' tallies
#pragma once

#include <optional>

#include "colors/lists.hpp"
#include "colors/necklaces/block.hpp"
#include "colors/necklaces/walk.hpp"

namespace nq::colors {

class NecklaceCounter final : public Memo {
 public:
  explicit NecklaceCounter(const nq_job* job) : plan_(job), lists_(job), tallier_(best_tallier(job)) {}

  Count run(const nq_job* job, uint64_t piece);

 private:
  Count count(const Necklace& necklace, double share);
  void use_block(std::span<const LineSet> evens, std::span<const LineSet> odds, LineSet lead);

  template <class Tally>
  std::optional<Count> count_block(const Necklace& necklace, std::span<const Run> runs, std::array<double, 2> shares);

  template <class Tally>
  bool tally(Shade shade, Lines rows, std::span<Tally> tallies);

  const nq_job* job_ = nullptr;
  double done_ = 0;  // of the piece
  NecklacePlan plan_;
  Lists<Keys, Tiles> lists_;
  double most_kept_ = 0;  // bytes of lists
  std::unique_ptr<Tallier> tallier_;
  std::optional<NecklaceBlock> block_;
  std::array<uint32_t, 3> name_of_block_{};
};

}  // namespace nq::colors
