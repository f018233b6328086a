#include "search/counting/counting.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "search/running/thread_pool.hpp"

namespace nq {
namespace {

// Part of scheme 0. One more row multiplies the prefixes by at most 64, so there are under 2^18.
size_t wanted_prefixes(const Board& board) {
  if (board.breadth() < 0x1p36) return 2;
  if (board.breadth() < 0x1p50) return 32;
  return board.breadth() < 0x1p66 ? 256 : 4096;
}

// A piece takes some microseconds to set up, which should stay a small part of the forecast.
size_t prefixes_worth_having(std::optional<double> cost, unsigned threads) {
  constexpr double kCostOfPiece = 5e4, kPlenty = 1e6;
  return cost ? static_cast<size_t>(std::min(*cost / kCostOfPiece, kPlenty)) + size_t{2} * threads : SIZE_MAX;
}

Count sum_of(const CountPlan& plan, const std::vector<uint64_t>& pieces) {
  Count total = 0;
  plan.count_pieces(pieces, [&](uint64_t, Count part) {
    total = checked_sum(total, part);
    return true;
  });
  return total;
}

Count sum_of_all(const CountPlan& plan) {
  std::vector<uint64_t> pieces(plan.size());
  std::iota(pieces.begin(), pieces.end(), 0);
  return sum_of(plan, pieces);
}

}  // namespace

CountPlan::CountPlan(Call& call, const CountTerm& term)
    : CountPlan(call, term.board, term.solver, prefixes_worth_having(term.cost, call.settings().threads)) {}

CountPlan::CountPlan(Call& call, const Board& board, SolverPtr solver, size_t enough_prefixes)
    : call_(call), board_(board), solver_(std::move(solver)) {
  if (board.impossible()) return;
  if (solver_->entry.split != nullptr) {
    size_ = Runner(call, solver_).split(board);
  } else {
    size_ = prefixes_.emplace(board, std::min(wanted_prefixes(board), enough_prefixes), true).size();
  }
  call.log(NQ_LOG_INFO, formatted("counting n = {} with {} in {} pieces", board.n(), solver_->name, size_));
}

std::vector<uint64_t> CountPlan::pieces_of_shard() const {
  std::vector<uint64_t> pieces;
  const uint64_t stride = std::max(call_.settings().shards, 1U);
  for (uint64_t piece = call_.settings().shard; piece < size_; piece += stride) pieces.push_back(piece);
  return pieces;
}

Count CountPlan::count_piece(Runner& runner, uint64_t piece) const {
  if (board_.impossible()) return 0;
  if (!prefixes_) return runner.count_piece(board_, piece);
  const Count part = runner.count(prefixes_->board(piece));
  return prefixes_->weight(piece) == 2 ? checked_sum(part, part) : part;
}

bool CountPlan::count_pieces(std::span<const uint64_t> pieces, const Report& report) const {
  size_t done = 0;
  const Report report_with_progress = [&](uint64_t piece, Count part) {
    call_.set_progress(static_cast<double>(++done) / static_cast<double>(pieces.size()));
    return report(piece, part);
  };
  const auto threads = static_cast<unsigned>(std::min<size_t>(call_.settings().threads, pieces.size()));
  if (threads > 1 && board_.breadth() >= kSmallJob) {
    if (const auto finished = count_on_threads(threads, pieces, report_with_progress)) return *finished;
  }
  Runner runner(call_, solver_);
  return std::ranges::all_of(pieces,
                             [&](uint64_t piece) { return report_with_progress(piece, count_piece(runner, piece)); });
}

// Returns nothing if no thread could be started.
std::optional<bool> CountPlan::count_on_threads(unsigned threads, std::span<const uint64_t> pieces,
                                                const Report& report) const {
  std::atomic<size_t> next = 0;
  std::vector<std::pair<uint64_t, Count>> finished;
  size_t unfinished = pieces.size();
  ThreadPool pool(call_);
  const bool started = pool.start(threads, [&] {
    Runner runner(call_, solver_, pool.halted());
    for (size_t i = next++; i < pieces.size(); i = next++) {
      const Count part = count_piece(runner, pieces[i]);
      const auto lock = pool.lock();
      finished.emplace_back(pieces[i], part);
      // Otherwise the caller collects when it wakes anyway; waking it would take a worker's core.
      if (--unfinished == 0) pool.wake_caller();
    }
  });
  if (!started) return std::nullopt;

  const auto report_all = [&](const auto& results) {
    return std::ranges::all_of(results, [&](const auto& result) { return report(result.first, result.second); });
  };
  try {
    for (bool last = false; !last;) {
      auto lock = pool.lock();
      pool.caller_waits(lock, [&] { return !finished.empty(); });
      const auto results = std::exchange(finished, {});
      last = unfinished == 0;
      lock.unlock();
      if (!report_all(results)) return false;
      if (!last) call_.poll();
    }
  } catch (const Interrupted&) {
    pool.stop();
    report_all(finished);
    throw;
  }
  return true;
}

// Nobody sees the pieces of a whole count, so it is free to go another way than its shards do.
Count count(Call& call, const Board& board) {
  const auto [from, to] = call.stage();
  SignedSum sum;
  double done = 0;
  for (const CountTerm& term : cheapest_terms(call, board)) {
    call.begin_stage(std::lerp(from, to, done), std::lerp(from, to, std::min(1.0, done + term.share)));
    sum.add(sum_of_all(CountPlan(call, term)), term.times);
    done += term.share;
  }
  call.begin_stage(from, to);
  if (sum.is_negative()) throw Failure(NQ_ERROR_PLUGIN, "the solver's counts contradict each other");
  return sum.value_or_zero();
}

Count count_shard(Call& call, const Board& board) {
  if (call.settings().shards <= 1) return count(call, board);
  const CountPlan plan(call, board);
  return sum_of(plan, plan.pieces_of_shard());
}

}  // namespace nq
