#include "search/counting/by_square.hpp"

#include <algorithm>

#include "search/counting/counting.hpp"
#include "search/counting/symmetry.hpp"
#include "search/listing/listing.hpp"
#include "search/running/choice.hpp"
#include "search/running/thread_pool.hpp"

namespace nq {
namespace {

// Listing a plain board of up to this breadth takes some milliseconds, which no count would save.
constexpr double kListedBreadth = 0x1p55;

// A listing of this many solutions is quicker than a count for each square.
constexpr Count kFewSolutions = 100000;

// A count for each square costs at least this many counts of the board.
constexpr double kCountsForAllSquares = 5;

using SquareCounts = std::vector<std::pair<Square, Count>>;

bool keeps(const Problem& problem, unsigned symmetry) {
  const auto maps_to_itself = [&](Squares squares) {
    sort_without_repeats(squares);
    return std::ranges::all_of(squares, [&](Square square) {
      return std::binary_search(squares.begin(), squares.end(), image_of(square, problem.n, symmetry));
    });
  };
  return problem.rules().keep(symmetry) && maps_to_itself(problem.queens) && maps_to_itself(problem.blocked);
}

SquareCounts tally_listing(Call& call, const Problem& problem) {
  const uint32_t n = problem.n;
  std::vector<uint32_t> through(size_t{n} * n);
  Listing(call, problem).each(call, [&](Columns batch) {
    for (size_t at = 0; at < batch.size(); at += n) {
      for (uint32_t row = 0; row < n; ++row) ++through[row * n + batch[at + row]];
    }
    return true;
  });
  SquareCounts counts;
  for (uint32_t i = 0; i < through.size(); ++i) {
    if (through[i] != 0) counts.push_back({{i / n, i % n}, through[i]});
  }
  return counts;
}

SquareCounts count_each_orbit(Call& call, const Board& board, const SquareOrbits& orbits) {
  SquareCounts counts;
  orbits.each_open(call, board, [&](Square square) { counts.emplace_back(square, 0); });
  double done = 0;
  for (auto& [square, through] : counts) {
    const double from = std::exchange(done, done + 1 / static_cast<double>(counts.size()));
    call.begin_stage(from, done);
    through = count(call, board.with_queen(square));
  }
  return counts;
}

// What the solver's pieces add up to, on the call's threads.
std::vector<Count> sum_of_pieces(Call& call, const Board& board, const SolverPtr& solver) {
  const uint64_t pieces = Runner(call, solver).split(board);
  std::vector<Count> sums(size_t{board.n()} * board.n());
  std::atomic<uint64_t> next = 0;
  uint64_t finished = 0;
  ThreadPool pool(call);
  const auto work = [&] {
    Runner runner(call, solver, pool.halted());
    std::vector<nq_u128> own(sums.size());
    uint64_t done = 0;
    for (uint64_t piece = next++; piece < pieces; piece = next++, ++done) {
      call.set_progress(static_cast<double>(piece) / static_cast<double>(pieces));
      runner.count_by_square(board, piece, own);
    }
    const auto lock = pool.lock();
    for (size_t i = 0; i < sums.size(); ++i) sums[i] = checked_sum(sums[i], from_c(own[i]));
    finished += done;
    pool.wake_caller();
  };
  const auto threads = static_cast<unsigned>(std::min<uint64_t>(call.settings().threads, pieces));
  if (threads <= 1 || !pool.start(threads, work)) work();
  auto lock = pool.lock();
  pool.caller_waits(lock, [&] { return finished == pieces; });
  lock.unlock();
  pool.stop();
  return sums;
}

// On an empty board a solver may let one solution stand for its images, so a square's count is the mean over its
// images.
SquareCounts ask_solver(Call& call, const Board& board, const SolverPtr& solver, const SquareOrbits& orbits,
                        bool empty) {
  const uint32_t n = board.n(), images = empty ? kSymmetries : 1;
  const std::vector<Count> sums = sum_of_pieces(call, board, solver);
  SquareCounts counts;
  orbits.each_open(call, board, [&](Square square) {
    Count sum = 0;
    for (unsigned which = 0; which < images; ++which) {
      const Square image = image_of(square, n, which);
      sum = checked_sum(sum, sums[size_t{image.row} * n + image.column]);
    }
    counts.emplace_back(square, sum / images);
  });
  return counts;
}

// The best solver that counts all squares in one pass, unless a count for each square would be quicker.
SolverPtr counter_by_square(const std::vector<Candidate>& counters) {
  for (const Candidate& counter : counters) {
    if (counter.solver->entry.count_by_square == nullptr || counter.solver->entry.split == nullptr) continue;
    const Candidate& best = counters.front();
    const bool in_reach = counter.cost && best.cost && *counter.cost < kCountsForAllSquares * *best.cost;
    return &counter == &best || in_reach ? counter.solver : nullptr;
  }
  return nullptr;
}

SquareCounts by_quickest_method(Call& call, const Problem& problem, const SquareOrbits& orbits) {
  const Board board = call.board_of(problem);
  const std::vector<Candidate> counters = candidates(call, board, NQ_CAN_COUNT);
  const bool automatic = call.settings().automatic;
  if (board.impossible()) return {};
  if (automatic && board.rules().classic() && board.breadth() <= kListedBreadth) return tally_listing(call, problem);
  if (const SolverPtr counter = counter_by_square(counters)) {
    return ask_solver(call, board, counter, orbits, !problem.restricted());
  }
  call.begin_stage(0, 0);
  return automatic && count(call, board) <= kFewSolutions ? tally_listing(call, problem)
                                                          : count_each_orbit(call, board, orbits);
}

}  // namespace

SquareOrbits::SquareOrbits(const Problem& problem) : n_(problem.n) {
  for (unsigned which = 0; which < kSymmetries; ++which) {
    if (keeps(problem, which)) symmetries_.push_back(which);
  }
}

void SquareOrbits::each_open(Call& call, const Board& board, const std::function<void(Square)>& visit) const {
  for (uint32_t row = 0; row < n_; ++row) {
    call.poll();
    for (const uint32_t column : board.open_columns(row)) {
      const Square square{row, column};
      if (std::ranges::none_of(symmetries_, [&](unsigned which) { return image_of(square, n_, which) < square; }))
        visit(square);
    }
  }
}

void SquareOrbits::spread(Square square, Count count, std::span<nq_u128> counts) const {
  for (const unsigned which : symmetries_) {
    const Square image = image_of(square, n_, which);
    counts[size_t{image.row} * n_ + image.column] = to_c(count);
  }
}

void require_countable_by_square(uint32_t n) {
  if (n > kLargestGrid) throw Failure(NQ_ERROR_LIMIT, "counts by square take n up to {}, not {}", kLargestGrid, n);
}

void count_by_square(Call& call, const Problem& problem, std::span<nq_u128> counts) {
  const SquareOrbits orbits(problem);
  const SquareCounts found = by_quickest_method(call, problem, orbits);
  std::ranges::fill(counts, nq_u128{});
  for (const auto& [square, through] : found) orbits.spread(square, through, counts);
}

}  // namespace nq
