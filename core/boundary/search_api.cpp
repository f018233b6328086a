// The C functions that list, count, find and trace.
#include "boundary/boundary.hpp"
#include "large/sampling.hpp"
#include "search/checking/checking.hpp"
#include "search/counting/by_square.hpp"
#include "search/counting/counting.hpp"
#include "search/counting/ranking.hpp"
#include "search/counting/ranks.hpp"
#include "search/counting/symmetry.hpp"
#include "search/running/finding.hpp"
#include "search/running/trace.hpp"
#include "search/running/visitor.hpp"

using namespace nq;

nq_status nq_each(const nq_problem* problem, const nq_options* options, nq_solution_fn visit, void* user,
                  nq_error* error) {
  return searching(problem, options, kListing, error, [&](Call& call, const Problem& asked) {
    required(visit, "visit");
    Visitor visitor(call, asked.n, visit, user);
    const auto visit_batch = [&](Columns batch) { return visitor.visit_all(batch); };
    return finished_or(NQ_STOPPED, Listing(call, asked).each(call, visit_batch));
  });
}

nq_status nq_fill(const nq_problem* problem, const nq_options* options, uint32_t* columns, size_t capacity,
                  size_t* written, nq_error* error) {
  if (written != nullptr) *written = 0;
  return searching(problem, options, kListing, error, [&](Call& call, const Problem& asked) {
    required(written, "written");
    std::span<uint32_t> room = columns_at(columns, capacity, asked.n);
    const auto store = [&](Columns batch) {
      const size_t fitting = std::min(batch.size(), room.size());
      std::copy_n(batch.begin(), fitting, room.begin());
      room = room.subspan(fitting);
      *written += fitting / asked.n;
      return fitting == batch.size();
    };
    return finished_or(NQ_MORE, Listing(call, asked).each(call, store));
  });
}

nq_status nq_cursor_new(const nq_problem* problem, const nq_options* options, nq_cursor** cursor, nq_error* error) {
  if (cursor != nullptr) *cursor = nullptr;
  const std::shared_ptr<Context> context = problem != nullptr ? problem->context : nullptr;
  return searching(problem, options, kListing, error, [&](Call& call, const Problem& asked) {
    required(cursor, "cursor");
    Settings kept = call.settings();
    kept.solver_used = nullptr;  // the caller's bytes need not outlive this call
    auto made = std::make_shared<Cursor>(call, asked);
    call.note_solver_used(made->solver());
    *cursor = new nq_cursor{context, std::move(kept), std::move(made)};
  });
}

void nq_cursor_free(nq_cursor* cursor) { delete cursor; }

nq_status nq_cursor_next(nq_cursor* cursor, uint32_t* columns, size_t capacity, size_t* written, nq_error* error) {
  return guarded(error, [&] {
    required(written, "written") = 0;
    const std::shared_ptr<Cursor> held = required(cursor, "cursor").cursor;
    const auto page = columns_at(columns, capacity, held->n());
    return with_search(cursor->context, cursor->settings,
                       [&](Call& call) { return finished_or(NQ_MORE, !held->next(call, page, *written)); });
  });
}

nq_status nq_count(const nq_problem* problem, const nq_options* options, nq_u128* total, nq_error* error) {
  return searching(problem, options, kUnique | kShard, error, [&](Call& call, const Problem& asked) {
    required(total, "total");
    const Settings& settings = call.settings();
    if (settings.unique && settings.shards != 0)
      throw Failure(NQ_ERROR_ARGUMENT, "classes cannot be counted in shards");
    *total =
        to_c(settings.unique ? count_classes(call, call.board_of(asked)) : count_shard(call, call.board_of(asked)));
  });
}

nq_status nq_count_symmetric(const nq_problem* problem, const nq_options* options, nq_u128* half_turn,
                             nq_u128* quarter_turn, nq_error* error) {
  return searching(problem, options, kPlain, error, [&](Call& call, const Problem& asked) {
    required(half_turn, "half_turn");
    required(quarter_turn, "quarter_turn");
    if (asked.restricted()) throw Failure(NQ_ERROR_ARGUMENT, "symmetric solutions are counted on an empty board only");
    const SymmetricCounts counts = count_symmetric(call, asked.rules());
    *half_turn = to_c(counts.half_turn);
    *quarter_turn = to_c(counts.quarter_turn);
  });
}

nq_status nq_count_by_square(const nq_problem* problem, const nq_options* options, nq_u128* counts, nq_error* error) {
  return searching(problem, options, kPlain, error, [&](Call& call, const Problem& asked) {
    require_countable_by_square(asked.n);
    count_by_square(call, asked, {&required(counts, "counts"), size_t{asked.n} * asked.n});
  });
}

nq_status nq_rank(const nq_problem* problem, const nq_options* options, const uint32_t* columns, nq_u128* rank,
                  nq_error* error) {
  return nq_rank_many(problem, options, columns, 1, rank, error);
}

nq_status nq_rank_many(const nq_problem* problem, const nq_options* options, const uint32_t* columns, size_t count,
                       nq_u128* ranks, nq_error* error) {
  return searching(problem, options, kPlain, error, [&](Call& call, const Problem& asked) {
    if (count > 0) required(ranks, count == 1 ? "rank" : "ranks");
    write_ranks(call, asked, checked_columns(asked.n, columns_at(columns, count, asked.n)), {ranks, count});
  });
}

nq_status nq_sample(const nq_problem* problem, const nq_options* options, uint32_t* columns, size_t draws,
                    nq_error* error) {
  return searching(problem, options, kPlain, error, [&](Call& call, const Problem& asked) {
    const std::span<uint32_t> out = columns_at(columns, draws, asked.n);
    if (large::is_past_exact_sampling(call, asked)) {
      return finished_or(NQ_NONE, large::sample_approximately(call, asked, out));
    }
    return finished_or(NQ_NONE, sample(call, call.board_of(asked), out));
  });
}

nq_status nq_find(const nq_problem* problem, const nq_options* options, uint32_t* columns, nq_error* error) {
  return searching(problem, options, kPlain, error, [&](Call& call, const Problem& asked) {
    return find(call, asked, columns_at(columns, 1, asked.n));
  });
}

nq_status nq_canonical(uint32_t n, const uint32_t* columns, uint32_t* least, nq_error* error) {
  return guarded(error, [&] {
    required(least, "least");
    const Columns board = checked_columns(n, columns_at(columns, 1, checked_size(n)));
    std::vector<bool> used(n);
    for (const uint32_t column : board) {
      if (used[column]) throw Failure(NQ_ERROR_ARGUMENT, "column {} is used twice", column);
      used[column] = true;
    }
    std::ranges::copy(canonical(board), least);
  });
}

nq_status nq_count_split(const nq_problem* problem, const nq_options* options, nq_split* split, nq_error* error) {
  return searching(problem, options, kShard, error, [&](Call& call, const Problem& asked) {
    if (required(split, "split").size == 0) throw Failure(NQ_ERROR_ARGUMENT, "split.size is 0; set it to its sizeof");
    const CountPlan plan(call, call.board_of(asked));
    nq_split result{sizeof result, plan.solver()->entry.scheme, plan.size(), {}};
    plan.solver()->name.copy(result.solver, sizeof result.solver - 1);
    write_sized(*split, result);
  });
}

nq_status nq_count_pieces(const nq_problem* problem, const nq_options* options, const uint64_t* pieces,
                          size_t piece_count, nq_piece_fn report, void* user, nq_error* error) {
  return searching(problem, options, kPlain, error, [&](Call& call, const Problem& asked) {
    const CountPlan::Report pass_on = pieces_to(report, user);
    const std::span listed = pieces_at(pieces, piece_count);
    const CountPlan plan(call, call.board_of(asked));
    for (const uint64_t piece : listed) {
      if (piece >= plan.size()) throw Failure(NQ_ERROR_ARGUMENT, "no piece {}: there are {}", piece, plan.size());
    }
    return finished_or(NQ_STOPPED, plan.count_pieces(listed, pass_on));
  });
}

nq_status nq_count_estimate(const nq_problem* problem, const nq_options* options, double* core_seconds,
                            nq_error* error) {
  return searching(problem, options, kShard, error, [&](Call& call, const Problem& asked) {
    required(core_seconds, "core_seconds");
    const auto seconds = estimate_seconds(call, call.board_of(asked));
    if (seconds) *core_seconds = *seconds;
    return finished_or(NQ_GAVE_UP, seconds.has_value());
  });
}

nq_status nq_trace(const nq_problem* problem, const nq_options* options, nq_step_fn watch, void* user,
                   nq_error* error) {
  return searching(problem, options, kPlain, error, [&](Call& call, const Problem& asked) {
    required(watch, "watch");
    trace(call, asked, [&](const nq_step& step) { return watch(user, &step) == 0; });
  });
}
