// The pieces of `cross`. Stored checkpoints depend on all of this: a change needs a new scheme.
//
// The symmetries of the board take its two middle rows and columns to each other. So of each 8 ways to put the queens
// on that cross, only one is searched. Those queens attack the most squares too, which keeps the rest short.
//
//     . . | | . .      A way is four numbers: the columns of the upper and the lower row's queens,
//     . . | | . .      and the rows of the left and the right column's.
//     - - + + - -
//     - - + + - -      On an odd board the lines are those on both sides of the middle one.
//     . . | | . .
//     . . | | . .
#pragma once

#include "variants/pieces.hpp"

namespace nq::variants {

class Cross {
 public:
  static constexpr uint32_t kScheme = 1;

  explicit Cross(const nq_job* job) : job_(job), symmetric_(is_empty_board(job)) {}

  /// The ways are numbered by their digits in base n. A piece is a run of them that agree in all but the last digits.
  uint64_t pieces() const { return uint64_t{job_->n} * job_->n * job_->n * job_->n / ways_in_piece(); }
  uint64_t ways_in_piece() const { return job_->n < 20 ? job_->n * job_->n : job_->n; }

  WeightedBoard operator[](uint32_t number) const {
    const uint32_t n = job_->n, near = n > 1 ? n / 2 - 1 : 0, far = n - 1 - near;
    Way way;
    for (size_t i = way.size(); i-- > 0; number /= n) way[i] = number % n;
    WeightedBoard board(job_);
    board.weight = symmetric_ ? weight_of(way) : 1;
    board.fix(near, way[0]);
    board.fix(far, way[1]);
    board.fix(way[2], near);
    board.fix(way[3], far);
    return board;
  }

 private:
  using Way = std::array<uint32_t, 4>;

  // The number of different images if this is the least of them, or else 0.
  uint32_t weight_of(const Way& way) const {
    const uint32_t last = job_->n - 1;
    uint32_t equal = 0;
    Way image = way;
    for (int step = 0; step < 8; ++step) {  // mirroring and transposing in turns passes all 8 images
      if (image < way) return 0;
      equal += image == way ? 1 : 0;
      image = step % 2 == 0 ? Way{last - image[0], last - image[1], image[3], image[2]}
                            : Way{image[2], image[3], image[0], image[1]};
    }
    return 8 / equal;
  }

  const nq_job* job_;
  bool symmetric_;
};

}  // namespace nq::variants
