/* A plugin written for version 1.0 and built against the headers in v1/. Like them, it is never edited. */
#include <nqueens/plugin.h>

enum { MAX_N = 31 };

static int place(const nq_job* job, uint32_t* columns, uint32_t row, uint64_t down, uint64_t left, uint64_t right) {
  if (row == job->n) return job->emit(job, columns, 1);
  for (uint64_t open = job->allowed[row] & ~(down | left | right); open != 0; open &= open - 1) {
    const uint64_t queen = open & -open;
    columns[row] = (uint32_t)__builtin_ctzll(queen);
    if (place(job, columns, row + 1, down | queen, (left | queen) >> 1, (right | queen) << 1)) return 1;
  }
  return job->poll(job);
}

static nq_status each(const nq_job* job) {
  uint32_t columns[MAX_N];
  place(job, columns, 0, 0, 0, 0);
  return NQ_OK;
}

const nq_solver* nq_plugin_v1(uint32_t index) {
  static const nq_solver solver = {
      .size = sizeof solver, .abi = NQ_PLUGIN_ABI, .name = "frozen", .summary = "1.0", .max_n = MAX_N, .each = each};
  return index == 0 ? &solver : NULL;
}
