// A count is the sum of numbered pieces: the solver's own, or else the board's first rows.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "search/counting/prefixes.hpp"
#include "search/counting/terms.hpp"
#include "search/running/runner.hpp"

namespace nq {

class CountPlan {
 public:
  /// The plan of shards, nq_count_split and nq_count_pieces.
  CountPlan(Call& call, const Board& board) : CountPlan(call, board, solver_for_shards(call, board)) {}
  CountPlan(Call& call, const Board& board, SolverPtr solver) : CountPlan(call, board, std::move(solver), SIZE_MAX) {}

  /// A plan whose pieces nobody sees, so that a short count may have fewer.
  CountPlan(Call& call, const CountTerm& term);

  const SolverPtr& solver() const { return solver_; }
  uint64_t size() const { return size_; }

  /// The pieces of the call's shard; all of them if it has none.
  std::vector<uint64_t> pieces_of_shard() const;

  Count count_piece(Runner& runner, uint64_t piece) const;

  /// Counts on the call's threads, and reports on this one. False if `report` returned false.
  using Report = std::function<bool(uint64_t piece, Count count)>;
  bool count_pieces(std::span<const uint64_t> pieces, const Report& report) const;

 private:
  CountPlan(Call& call, const Board& board, SolverPtr solver, size_t enough_prefixes);
  std::optional<bool> count_on_threads(unsigned threads, std::span<const uint64_t> pieces, const Report& report) const;

  Call& call_;
  Board board_;
  SolverPtr solver_;
  std::optional<Prefixes> prefixes_;
  uint64_t size_ = 1;
};

/// The solutions of the whole board, whatever the call's shard.
Count count(Call& call, const Board& board);

Count count_shard(Call& call, const Board& board);

/// Seconds on one core for the call's shard, from a sample. Nothing if no piece could be timed.
std::optional<double> estimate_seconds(Call& call, const Board& board);

}  // namespace nq
