/* Lists the solutions page by page, through a cursor.
 *
 *   cc list.c $(pkg-config --cflags --libs nqueens) -o list && ./list 6 bitmask
 */
#include <inttypes.h>
#include <nqueens/nqueens.h>
#include <stdio.h>
#include <stdlib.h>

enum { PAGE_COLUMNS = 256 };

static nq_status print_pages(nq_cursor* cursor, uint32_t n, nq_error* error) {
  uint32_t page[PAGE_COLUMNS];
  nq_status status = NQ_MORE;
  while (status == NQ_MORE) {
    size_t written = 0;
    status = nq_cursor_next(cursor, page, PAGE_COLUMNS / n, &written, error);
    for (size_t i = 0; i < written * n; ++i) printf("%" PRIu32 "%c", page[i], i % n == n - 1 ? '\n' : ' ');
  }
  return status;
}

int main(int argc, char** argv) {
  const uint32_t n = argc > 1 ? (uint32_t)atoi(argv[1]) : 6;
  const nq_options options = {.size = sizeof options, .solver = argc > 2 ? argv[2] : "auto"};
  if (n > PAGE_COLUMNS) {
    fprintf(stderr, "a page has room for n up to %d\n", PAGE_COLUMNS);
    return 1;
  }

  nq_context* context = NULL;
  nq_problem* problem = NULL;
  nq_cursor* cursor = NULL;
  nq_error error;
  nq_status status = nq_context_new(&context, &error);
  if (status == NQ_OK) status = nq_problem_new(context, n, &problem, &error);
  if (status == NQ_OK) status = nq_cursor_new(problem, &options, &cursor, &error);
  if (status == NQ_OK) status = print_pages(cursor, n, &error);
  if (status < 0) fprintf(stderr, "%s\n", error.message);
  nq_cursor_free(cursor);
  nq_problem_free(problem);
  nq_context_free(context);
  return status != NQ_OK;
}
