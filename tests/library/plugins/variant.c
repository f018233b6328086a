/* One small counter, built once for each VARIANT: two editions of it, and descriptions that a loader must refuse. */
#include <nqueens/plugin.h>
#include <string.h>

#ifndef VARIANT
#define VARIANT "first_edition"
#endif

static int is(const char* variant) { return strcmp(VARIANT, variant) == 0; }

static nq_status split(const nq_job* job, uint64_t* pieces) {
  (void)job;
  *pieces = 4;
  return NQ_OK;
}

/* The total tells the edition: 4 or 8, and anything between if a count mixed the two. */
static nq_status count_piece(const nq_job* job, uint64_t piece, nq_u128* total) {
  (void)job;
  (void)piece;
  total->low = is("second_edition") ? 2 : 1;
  total->high = 0;
  return NQ_OK;
}

/* As a later header might lay it out. */
static struct {
  nq_solver solver;
  uint64_t later_field;
} described;

__attribute__((constructor)) static void describe(void) {
  nq_solver* solver = &described.solver;
  solver->size = is("too_small") ? 16 : is("larger") ? sizeof described : sizeof *solver;
  solver->abi = is("other_abi") ? NQ_PLUGIN_ABI + 1 : NQ_PLUGIN_ABI;
  solver->name = is("bad_name") ? "two words" : is("taken_name") ? "bitmask" : "edition";
  solver->max_n = NQ_MASK_N;
  solver->split = split;
  solver->count_piece = is("no_ability") ? NULL : count_piece;
  solver->scheme = is("no_scheme") ? 0 : 1;
  described.later_field = 1;
}

#ifdef NO_ENTRY_POINT
#define nq_plugin_v1 nq_plugin_v2
#endif

const nq_solver* nq_plugin_v1(uint32_t index) {
  const uint32_t offered = is("no_solver") ? 0 : is("name_twice") ? 2 : 1;
  return index < offered ? &described.solver : NULL;
}
