#include "ledger/parts.hpp"

#include <algorithm>
#include <map>

#include "search/counting/by_square.hpp"
#include "search/counting/symmetry.hpp"

namespace nq {
namespace {

// A square's count is cut into at most this many pieces, so that a thousand squares fit one file.
constexpr uint64_t kMostPiecesOfSquare = 1024;
constexpr size_t kMostParts = 1 << 14;

// The search of symmetry.hpp, where a part names its solver. No real solver can have this name.
constexpr const char* kSymmetricSearch = "*";
constexpr uint32_t kSymmetricScheme = 1;

Part symmetric_part(Part::Kind kind, const Rules& rules) {
  return {kind, {}, kSymmetricSearch, kSymmetricScheme, symmetric_pieces(rules), 1};
}

Part solver_part(Part::Kind kind, const CountPlan& plan, uint64_t most_pieces = NQ_MAX_PIECES) {
  const uint64_t run = std::max<uint64_t>((plan.size() + most_pieces - 1) / most_pieces, 1);
  return {kind, {}, plan.solver()->name, plan.solver()->entry.scheme, plan.size(), run};
}

// The parts of a whole count with no extras, which goes the way that nq_count would.
std::vector<Part> cheapest_parts(Call& call, const Board& board) {
  const std::vector<CountTerm> terms = cheapest_terms(call, board);
  std::vector<Part> parts{solver_part(Part::kCount, CountPlan(call, terms[0].board, terms[0].solver))};
  for (const CountTerm& term : std::span(terms).subspan(1)) {
    const uint64_t most_pieces = (kMostLedgerPieces - NQ_MAX_PIECES) / terms.size();
    parts.push_back(solver_part(Part::kTerm, CountPlan(call, term.board, term.solver), most_pieces));
    parts.back().term = {term.queens, term.times};
  }
  return parts;
}

Board board_of_part(const Header& header, const Board& whole, const Part& part) {
  if (header.by_exclusion()) return board_with_only(whole.rules(), part.term.queens);
  return part.kind == Part::kSquare ? whole.with_queen(part.square) : whole;
}

CountPlan plan_for(Call& call, const Board& board, Order order) {
  return {call, board, chosen_solver(call, board, NQ_CAN_COUNT, order).solver};
}

// Two solvers that split by first rows share the library's pieces and its mirroring, and so could
// share a fault. Those that split in a way of their own come first, unless they keep the same tables as the named one.
// The fixed ratings decide among them, since the two cheapest may well be one search under two names.
std::pair<SolverPtr, SolverPtr> counter_and_verifier(Call& call, const Board& board) {
  const SolverPtr named = call.settings().automatic ? nullptr : call.choose(board, NQ_CAN_COUNT);
  std::vector<SolverPtr> able;
  for (const Candidate& each : able_solvers(call, call.context().solvers(), board, NQ_CAN_COUNT, Order::kByRating)) {
    able.push_back(each.solver);
  }
  if (named) std::erase_if(able, [&](const SolverPtr& solver) { return solver->name == named->name; });
  const auto is_independent = [&](const SolverPtr& solver) {
    const bool has_same_tables = named && named->entry.forget != nullptr && named->entry.forget == solver->entry.forget;
    return solver->entry.split != nullptr && !has_same_tables;
  };
  std::stable_partition(able.begin(), able.end(), is_independent);
  if (able.size() >= (named ? 1 : 2)) return {named ? named : able[1], able[0]};
  const std::string found =
      named || !able.empty() ? formatted("only \"{}\" can", (named ? named : able[0])->name) : "none can";
  throw Failure(NQ_ERROR_SOLVER, "verifying needs two solvers that can count this board, and {}", found);
}

/// Some pieces of one part.
struct PartWork {
  const Part* part;
  uint64_t first;                // the number of the part's first piece
  std::vector<uint64_t> pieces;  // counted from there

  // A rough share of the time, for progress.
  double weight() const {
    return (part->is_symmetric() ? 0.01 : 1) * static_cast<double>(pieces.size()) / static_cast<double>(part->pieces());
  }
};

std::vector<PartWork> by_part(const Header& header, std::span<const uint64_t> pieces) {
  std::vector<PartWork> work;
  uint64_t end = 0;
  for (const Part& part : header.parts) work.push_back({&part, std::exchange(end, end + part.pieces()), {}});
  for (const uint64_t piece : pieces) {
    if (piece >= end) throw Failure(NQ_ERROR_ARGUMENT, "no piece {}: there are {}", piece, end);
    PartWork& holder = *(std::ranges::upper_bound(work, piece, {}, &PartWork::first) - 1);
    holder.pieces.push_back(piece - holder.first);
  }
  std::erase_if(work, [](const PartWork& each) { return each.pieces.empty(); });
  return work;
}

/// One part, with its solver found, and held to what the header says of it.
class PartCounter {
 public:
  PartCounter(Call& call, const Header& header, const Board& board, const Part& part, const std::string& name)
      : call_(call), rules_(board.rules()), part_(part) {
    if (!part.is_symmetric()) {
      const Board own = board_of_part(header, board, part);
      plan_.emplace(call, own, require_able(call, call.context().solver(part.solver), own, NQ_CAN_COUNT).solver);
    }
    Part here = plan_ ? solver_part(part.kind, *plan_) : symmetric_part(part.kind, rules_);
    here.square = part.square;
    here.run = part.run;
    here.term = part.term;
    if (const auto why = part_difference(part, here)) {
      throw Failure(NQ_ERROR_CHECKPOINT, "{} has {} like this version of solver {}; use the version that began it",
                    name, *why, part.solver);
    }
  }

  bool count(std::span<const uint64_t> pieces, const CountPlan::Report& report) const {
    if (plan_) return part_.run == 1 ? plan_->count_pieces(pieces, report) : count_runs(pieces, report);
    // All symmetries come from one search, which is too small a part of the work to be worth sharing.
    return std::ranges::all_of(pieces, [&](uint64_t piece) {
      const SymmetricCounts counts = count_symmetric_piece(call_, rules_, static_cast<uint32_t>(piece));
      return report(piece, part_.kind == Part::kHalfTurn      ? counts.half_turn
                           : part_.kind == Part::kQuarterTurn ? counts.quarter_turn
                                                              : counts.reflection);
    });
  }

 private:
  bool count_runs(std::span<const uint64_t> pieces, const CountPlan::Report& report) const {
    struct PartialSum {
      uint64_t steps_left = 0;
      Count sum = 0;
    };
    std::map<uint64_t, PartialSum> runs;
    std::vector<uint64_t> steps;
    for (const uint64_t piece : pieces) {
      const uint64_t begin = piece * part_.run, end = std::min(begin + part_.run, part_.steps);
      if (!runs.emplace(piece, PartialSum{end - begin}).second) continue;
      for (uint64_t step = begin; step < end; ++step) steps.push_back(step);
    }
    return plan_->count_pieces(steps, [&](uint64_t step, Count count) {
      PartialSum& run = runs[step / part_.run];
      run.sum = checked_sum(run.sum, count);
      return --run.steps_left > 0 || report(step / part_.run, run.sum);
    });
  }

  Call& call_;
  Rules rules_;
  const Part& part_;
  std::optional<CountPlan> plan_;
};

}  // namespace

Header question_of(Call& call, const Problem& problem, uint32_t with) {
  if ((with & ~kAllExtras) != 0) throw Failure(NQ_ERROR_ARGUMENT, "with must be made of NQ_WITH_* bits");
  if ((with & NQ_WITH_CLASSES) != 0 && problem.restricted()) {
    throw Failure(NQ_ERROR_ARGUMENT,
                  "unique needs an empty board: given queens, blocked squares and regions break the symmetry");
  }
  Header question{problem, with, {}, call.settings().shard + 1, std::max(call.settings().shards, 1U)};
  if ((with & NQ_WITH_CLASSES) == 0 && question.has_classes() && problem.n > kLargestSymmetricN) {
    throw Failure(NQ_ERROR_LIMIT, "verifying an empty board takes n up to {}, not {}", kLargestSymmetricN, problem.n);
  }
  if (question.has_classes()) require_symmetric_countable(problem.rules());
  if ((with & NQ_WITH_BY_SQUARE) != 0) require_countable_by_square(problem.n);
  sort_without_repeats(question.problem.queens, call.poll_function());
  sort_without_repeats(question.problem.blocked, call.poll_function());
  return question;
}

Header with_parts(Call& call, Header question, Order order) {
  if (question.shards > 1) order = Order::kByRating;
  const Board board = call.board_of(question.problem);
  std::vector<Part>& parts = question.parts;
  if ((question.with & NQ_WITH_VERIFY) != 0) {
    const auto [counter, verifier] = counter_and_verifier(call, board);
    parts.push_back(solver_part(Part::kCount, CountPlan(call, board, counter)));
    parts.push_back(solver_part(Part::kVerify, CountPlan(call, board, verifier)));
  } else if (question.with == 0 && order == Order::kByCost) {
    parts = cheapest_parts(call, board);
  } else {
    parts.push_back(solver_part(Part::kCount, plan_for(call, board, order)));
  }
  for (const Part::Kind kind : question.symmetric_kinds()) parts.push_back(symmetric_part(kind, board.rules()));
  if ((question.with & NQ_WITH_BY_SQUARE) == 0) return question;

  uint64_t pieces = question.pieces();
  SquareOrbits(question.problem).each_open(call, board, [&](Square square) {
    parts.push_back(solver_part(Part::kSquare, plan_for(call, board.with_queen(square), order), kMostPiecesOfSquare));
    parts.back().square = square;
    pieces += parts.back().pieces();
    if (pieces > kMostLedgerPieces || parts.size() > kMostParts) {
      throw Failure(NQ_ERROR_LIMIT, "this board has too many open squares to count by square in pieces");
    }
  });
  return question;
}

void require_countable(Call& call, const Header& header, const std::string& name, std::span<const uint64_t> pieces) {
  const Board board = call.board_of(header.problem);
  for (const PartWork& work : by_part(header, pieces)) const PartCounter counter(call, header, board, *work.part, name);
}

bool count_pieces(Call& call, const Header& header, const std::string& name, std::span<const uint64_t> pieces,
                  const CountPlan::Report& report) {
  const Board board = call.board_of(header.problem);
  const std::vector<PartWork> all = by_part(header, pieces);
  double whole = 0, done = 0;
  for (const PartWork& work : all) whole += work.weight();
  return std::ranges::all_of(all, [&](const PartWork& work) {
    call.begin_stage(done / whole, (done + work.weight()) / whole);
    done += work.weight();
    return PartCounter(call, header, board, *work.part, name).count(work.pieces, [&](uint64_t piece, Count count) {
      return report(work.first + piece, count);
    });
  });
}

}  // namespace nq
