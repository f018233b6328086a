// The part of an nq_job that describes the board.
#pragma once

#include "base/board.hpp"

namespace nq {

class BoardJob : public nq_job {
 public:
  BoardJob() : nq_job{} {
    size = sizeof(nq_job);
    attacks = write_attacks;
  }

  /// The board must outlive the job's use.
  void set_board(const Board& board) {
    board.describe(*this);
    rules_in_force_ = &board.rules();
  }

 private:
  // Answers after a stop too, since the solver learns of that only at its next poll.
  static void write_attacks(const nq_job* job, uint32_t row, uint32_t column, uint64_t* attacked) {
    const Rules& in_force = *static_cast<const BoardJob*>(job)->rules_in_force_;
    if (row < job->n && column < job->n && job->n <= NQ_MASK_N) {
      for (uint32_t other = 0; other < job->n; ++other)
        attacked[other] = in_force.attacked_in_row({row, column}, other);
    } else {
      job->fail(job, NQ_ERROR_PLUGIN, "called attacks for a square off the board, or past n = 64");
    }
  }

  const Rules* rules_in_force_ = nullptr;
};

}  // namespace nq
