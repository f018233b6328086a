// Never change a rating for counting: shards depend on it. A new solver needs no entry here.
#include "search/running/ratings.hpp"

#include <bit>
#include <string_view>

namespace nq {
namespace {

constexpr int32_t kUnrated = 1;
constexpr int32_t kLowestBundled = 2;

int32_t frozen_rating(std::string_view name, const nq_job& job, uint32_t task) {
  uint32_t rows = 0, squares = 0;  // the rows with a choice, and their open squares
  for (uint32_t row = 0; job.allowed != nullptr && row < job.n; ++row) {
    const auto open = static_cast<uint32_t>(std::popcount(job.allowed[row]));
    rows += open > 1 ? 1 : 0;
    squares += open > 1 ? open : 0;
  }
  const bool mostly_open = rows >= 11 && 2 * squares > rows * rows;
  const bool plain_count = task == NQ_CAN_COUNT && job.rules == NQ_RULES_QUEENS;
  const bool large_and_closed = rows > 16 && 3 * squares < rows * rows;

  if (name == "formula") return 100;
  if (name == "repair") return 90;
  if (name == "fewest") {
    return task == NQ_CAN_FIND || job.allowed == nullptr || large_and_closed || (rows > 16 && job.n > 32) ? 80 : 15;
  }
  if (name == "colors" && plain_count) return mostly_open ? 70 : 5;
  if (name == "halves" && plain_count) return mostly_open ? 60 : 5;
  if (name == "variants" && job.rules == NQ_RULES_TOUCH) return rows >= 8 && squares > 5 * rows ? 60 : 10;
  if (name == "variants" && job.rules != NQ_RULES_QUEENS) return large_and_closed ? 10 : 60;
  if (name == "vector" && job.rules == NQ_RULES_QUEENS) return 40;
  if (name == "cover" && (job.rules != NQ_RULES_QUEENS || job.regions != nullptr)) return 30;
  if (name == "bitmask") return 20;
  if (name == "flags") return 10;
  if (name == "naive") return 3;
  return kLowestBundled;
}

}  // namespace

int32_t rating_of(const Solver& solver, const nq_job& job, uint32_t task) {
  if (solver.entry.rate != nullptr) return solver.entry.rate(&job, task);
  return solver.entry.cost != nullptr ? frozen_rating(solver.name, job, task) : kUnrated;
}

}  // namespace nq
