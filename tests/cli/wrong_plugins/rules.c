/* Solvers that claim other rules. They go by the host's `attacks`, and all but the first two get something wrong. */
#include <nqueens/plugin.h>

enum Flaw { NONE, FORGETS_KNIGHTS, FORGETS_REGIONS };

static void attacks(const nq_job* job, enum Flaw flaw, uint32_t row, uint32_t column, uint64_t* attacked) {
  job->attacks(job, row, column, attacked);
  for (uint32_t below = row + 1; below < job->n; ++below) {
    for (uint32_t other = 0; other < job->n; ++other) {
      const uint32_t down = below - row, across = other > column ? other - column : column - other;
      const int on_a_line = across == 0 || across == down;
      if (!on_a_line && ((flaw == FORGETS_KNIGHTS && down * across == 2) || flaw == FORGETS_REGIONS)) {
        attacked[below] &= ~(UINT64_C(1) << other);
      }
    }
  }
}

static int fill(const nq_job* job, enum Flaw flaw, uint32_t row, const uint64_t* open, uint32_t* columns) {
  if (row == job->n) return job->emit(job, columns, 1);
  if (job->poll(job)) return 1;
  for (uint32_t column = 0; column < job->n; ++column) {
    if (!(open[row] >> column & 1)) continue;
    uint64_t left[NQ_MASK_N];
    attacks(job, flaw, row, column, left);
    for (uint32_t each = 0; each < job->n; ++each) left[each] = open[each] & ~left[each];
    columns[row] = column;
    if (fill(job, flaw, row + 1, left, columns)) return 1;
  }
  return 0;
}

static nq_status list(const nq_job* job, enum Flaw flaw) {
  uint32_t columns[NQ_MASK_N];
  return fill(job, flaw, 0, job->allowed, columns) ? NQ_STOPPED : NQ_OK;
}

static nq_status right(const nq_job* job) { return list(job, NONE); }
static nq_status forgets_knights(const nq_job* job) { return list(job, FORGETS_KNIGHTS); }
static nq_status forgets_regions(const nq_job* job) { return list(job, FORGETS_REGIONS); }

static int32_t only_torus(const nq_job* job, uint32_t task) {
  (void)task;
  return job->rules == NQ_RULES_TORUS ? 1 : -1;
}

#define SOLVER(name, ...) \
  { sizeof(nq_solver), NQ_PLUGIN_ABI, name, "claims other rules", 8, __VA_ARGS__ }

static const nq_solver solvers[] = {
    SOLVER("all-rules", .each = right, .knows = NQ_KNOWS_TORUS | NQ_KNOWS_SUPER | NQ_KNOWS_TOUCH | NQ_KNOWS_REGIONS),
    SOLVER("only-torus", .each = right, .rate = only_torus, .knows = NQ_KNOWS_TORUS),
    SOLVER("forgets-knights", .each = forgets_knights, .knows = NQ_KNOWS_SUPER),
    SOLVER("forgets-regions", .each = forgets_regions, .knows = NQ_KNOWS_REGIONS),
};

const nq_solver* nq_plugin_v1(uint32_t index) {
  return index < sizeof solvers / sizeof *solvers ? &solvers[index] : NULL;
}
