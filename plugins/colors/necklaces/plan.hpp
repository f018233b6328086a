// The pieces of `necklaces`. Stored checkpoints depend on all of this: a change needs a new scheme.
//
// A necklace is the up to n choices of rows that the two reversals of lines.hpp lead to. A set's key is the least
// number that turning, reversing and complementing its bits can give, so keys are the same all round a necklace.
#pragma once

#include "colors/necklaces/lines.hpp"
#include "common/host.hpp"

namespace nq::colors {

struct Necklace {
  const Family* family;
  LineSet lead;  // the even rows, with the number of symmetric necklaces that this one stands for
  LineSet odd_rows;
};

class NecklacePlan {
 public:
  static constexpr uint32_t kScheme = 1;

  static bool serves(const nq_job* job) { return job->n % 2 == 0 && is_empty_board(job); }

  explicit NecklacePlan(const nq_job* job);

  uint64_t pieces() const { return (necklaces_ + run_ - 1) / run_; }
  std::vector<Necklace> necklaces_of(uint64_t piece) const;

 private:
  // The necklaces with one set of even rows, which is the least of its key.
  struct Group {
    const Family* family;
    LineSet lead;
    std::vector<uint16_t> odd_rows;  // indexes in the family's sets
    uint64_t first_necklace = 0;
  };

  Group group_of(const Family& family, LineSet lead) const;

  uint32_t n_;
  std::vector<Family> families_;  // each has only `columns[0]`, since all four kinds of set are alike
  std::vector<Group> groups_;
  uint64_t necklaces_ = 0, run_ = 1;
};

}  // namespace nq::colors
