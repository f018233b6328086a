#include <nqueens/nqueens.h>
#include <stdio.h>

static int32_t print_board(void* out, const uint32_t* columns, uint32_t n) {
  for (uint32_t row = 0; row < n; ++row) {
    for (uint32_t column = 0; column < n; ++column) fputc(column == columns[row] ? 'Q' : '.', out);
    fputc('\n', out);
  }
  return fputc('\n', out) == EOF; /* nonzero stops the search */
}

int main(void) {
  nq_context* context = NULL;
  nq_problem* problem = NULL;
  nq_error error;
  nq_status status = nq_context_new(&context, &error);
  if (status == NQ_OK) status = nq_problem_new(context, 4, &problem, &error);
  if (status == NQ_OK) status = nq_each(problem, NULL, print_board, stdout, &error);
  if (status < 0) fprintf(stderr, "%s\n", error.message);
  nq_problem_free(problem);
  nq_context_free(context);
  return status != NQ_OK;
}
