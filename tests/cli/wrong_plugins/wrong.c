/* Solvers that each break one promise of plugin.h, and are right otherwise. */
#include <nqueens/plugin.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

enum Flaw { NONE, ORDER, VALIDITY, COMPLETENESS, RESTRICTIONS, NARROW_MASKS, NEVER_POLLS, IGNORES_POLL, IGNORES_EMIT };

typedef struct Search {
  const nq_job* job;
  enum Flaw flaw;
  uint32_t* columns; /* NULL to count without emitting */
  uint64_t found;
} Search;

static uint64_t open_columns(const Search* search, uint32_t row) {
  const nq_job* job = search->job;
  if (search->flaw == RESTRICTIONS) return ~UINT64_C(0) >> (64 - job->n);
  if (search->flaw == NARROW_MASKS) return (uint32_t)job->allowed[row];
  if (search->flaw == COMPLETENESS && row == 0 && job->n > 6) return job->allowed[row] & ~UINT64_C(1);
  return job->allowed[row];
}

static int fill(Search* search, uint32_t row, uint64_t taken, uint64_t rising, uint64_t falling) {
  const nq_job* job = search->job;
  if (row == job->n) {
    ++search->found;
    return search->columns && job->emit(job, search->columns, 1) && search->flaw != IGNORES_EMIT;
  }
  if (search->flaw != NEVER_POLLS && search->flaw != IGNORES_EMIT && job->poll(job) && search->flaw != IGNORES_POLL) {
    return 1;
  }
  const uint64_t open = open_columns(search, row) & ~(taken | rising | (search->flaw == VALIDITY ? 0 : falling));
  for (uint32_t i = 0; i < job->n; ++i) {
    const uint32_t column = search->flaw == ORDER ? job->n - 1 - i : i;
    const uint64_t queen = UINT64_C(1) << column;
    if (!(open & queen)) continue;
    if (search->columns) search->columns[row] = column;
    if (fill(search, row + 1, taken | queen, (rising | queen) >> 1, (falling | queen) << 1)) return 1;
  }
  return 0;
}

static nq_status list_into(const nq_job* job, enum Flaw flaw, uint32_t* columns) {
  Search search = {job, flaw, columns, 0};
  return fill(&search, 0, 0, 0, 0) ? NQ_STOPPED : NQ_OK;
}

static nq_status list(const nq_job* job, enum Flaw flaw) {
  uint32_t columns[NQ_MASK_N];
  return list_into(job, flaw, columns);
}

static nq_status count(const nq_job* job, enum Flaw flaw, nq_u128* total) {
  Search search = {job, flaw, NULL, 0};
  const int stopped = fill(&search, 0, 0, 0, 0);
  *total = (nq_u128){search.found, 0};
  return stopped ? NQ_STOPPED : NQ_OK;
}

static nq_status right(const nq_job* job) { return list(job, NONE); }
static nq_status order(const nq_job* job) { return list(job, ORDER); }
static nq_status validity(const nq_job* job) { return list(job, VALIDITY); }
static nq_status completeness(const nq_job* job) { return list(job, COMPLETENESS); }
static nq_status restrictions(const nq_job* job) { return list(job, RESTRICTIONS); }
static nq_status narrow_masks(const nq_job* job) { return list(job, NARROW_MASKS); }
static nq_status ignores_emit(const nq_job* job) { return list(job, IGNORES_EMIT); }
static nq_status never_polls(const nq_job* job, nq_u128* total) { return count(job, NEVER_POLLS, total); }
static nq_status ignores_poll(const nq_job* job, nq_u128* total) { return count(job, IGNORES_POLL, total); }
static nq_status miscounts(const nq_job* job, nq_u128* total) { return count(job, COMPLETENESS, total); }
static nq_status scalar(const nq_job* job) { return list(job, job->simd == NQ_SIMD_SCALAR ? ORDER : NONE); }

static nq_status shared_state(const nq_job* job) {
  static uint32_t columns[NQ_MASK_N];
  return list_into(job, NONE, columns);
}

static nq_status crashes(const nq_job* job) {
  if (job->n == 5) raise(SIGSEGV);
  return right(job);
}

static nq_status exits(const nq_job* job) {
  if (job->n == 6) exit(0);
  return right(job);
}

static nq_status hangs(const nq_job* job) {
  while (job->n == 3) sleep(1);
  return right(job);
}

static nq_status denies(const nq_job* job, uint32_t* columns) {
  columns[0] = 0;
  return job->n == 1 ? NQ_OK : NQ_NONE;
}

static nq_status two_pieces(const nq_job* job, uint64_t* pieces) {
  (void)job;
  *pieces = 2;
  return NQ_OK;
}

/* The sum is right, but all of it goes to whichever piece comes first. */
static nq_status first_piece_takes_all(const nq_job* job, uint64_t piece, nq_u128* total) {
  static char seen;
  (void)piece;
  *total = (nq_u128){0, 0};
  if (*job->memo) return NQ_OK;
  *job->memo = &seen;
  return count(job, NONE, total);
}

#define SOLVER(name, ...) \
  { sizeof(nq_solver), NQ_PLUGIN_ABI, name, "wrong on purpose", NQ_MASK_N, __VA_ARGS__ }

static const nq_solver solvers[] = {
    SOLVER("right", .each = right),
    SOLVER("order", .each = order),
    SOLVER("validity", .each = validity),
    SOLVER("completeness", .each = completeness),
    SOLVER("restrictions", .each = restrictions),
    SOLVER("narrow-masks", .each = narrow_masks),
    SOLVER("ignores-emit", .each = ignores_emit),
    SOLVER("never-polls", .count = never_polls),
    SOLVER("ignores-poll", .count = ignores_poll),
    SOLVER("miscounts", .count = miscounts),
    SOLVER("scalar", .each = scalar),
    SOLVER("shared-state", .each = shared_state),
    SOLVER("crashes", .each = crashes),
    SOLVER("exits", .each = exits),
    SOLVER("hangs", .each = hangs),
    SOLVER("denies", .find = denies),
    SOLVER("silent-steps", .traces = 1, .each = right),
    SOLVER("shifting-pieces", .split = two_pieces, .count_piece = first_piece_takes_all, .scheme = 1),
};

const nq_solver* nq_plugin_v1(uint32_t index) {
  return index < sizeof solvers / sizeof *solvers ? &solvers[index] : NULL;
}
