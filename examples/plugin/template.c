/* cc -O2 -shared -fPIC $(pkg-config --cflags nqueens) template.c -o template.so */
#include <nqueens/plugin.h>

/* Why no queen can stand on this square, or 0 if one can. */
static uint32_t fault_of(const nq_job* job, const uint32_t* columns, uint32_t row, uint32_t column) {
  if (!(job->allowed[row] >> column & 1)) return NQ_FAULT_BLOCKED;
  for (uint32_t above = 0; above < row; ++above) {
    nq_report(job, NQ_STEP_LOOK, above, columns[above], 0);
    if (columns[above] == column) return NQ_FAULT_COLUMN;
    if (above + columns[above] == row + column) return NQ_FAULT_RISING;
    if (above + column == row + columns[above]) return NQ_FAULT_FALLING;
  }
  return 0;
}

/* Fills this row and those below it in every way. Nonzero once the host has said stop. */
static int32_t fill(const nq_job* job, uint32_t* columns, uint32_t row) {
  if (row == job->n) return job->emit(job, columns, 1);
  for (uint32_t column = 0; column < job->n; ++column) {
    nq_report(job, NQ_STEP_TRY, row, column, 0);
    const uint32_t fault = fault_of(job, columns, row, column);
    nq_report(job, fault ? NQ_STEP_REJECT : NQ_STEP_PLACE, row, column, fault);
    if (fault) continue;
    columns[row] = column;
    if (job->poll(job) || fill(job, columns, row + 1)) return 1;
    nq_report(job, NQ_STEP_TAKE_BACK, row, column, 0);
  }
  return 0;
}

static nq_status each(const nq_job* job) {
  uint32_t columns[NQ_MASK_N];
  return fill(job, columns, 0) ? NQ_STOPPED : NQ_OK;
}

static const nq_solver solver = {
    .size = sizeof solver, .abi = NQ_PLUGIN_ABI, .name = "template", .max_n = NQ_MASK_N, .traces = 1, .each = each};

const nq_solver* nq_plugin_v1(uint32_t index) { return index == 0 ? &solver : NULL; }
