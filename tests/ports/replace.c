/* A Windows host, linked with the import library. It overwrites a loaded plugin, and replaces it. */
#include <nqueens/nqueens.h>
#include <stdio.h>
#include <windows.h>

static nq_context* context;
static nq_problem* problem;

static void count(nq_status status, nq_error* error) {
  const nq_options options = {.size = sizeof options, .solver = "edition"};
  nq_u128 total = {0};
  if (status == NQ_OK) status = nq_count(problem, &options, &total, error);
  status == NQ_OK ? printf("%d\n", (int)total.low) : puts(error->message);
}

int main(void) {
  nq_error error;
  if (nq_context_new(&context, &error) || nq_problem_new(context, 8, &problem, &error)) return 1;
  if (!CopyFileW(L"first_edition.dll", L"königin-♛.dll", FALSE)) return 2;
  count(nq_load(context, "königin-♛.dll", 0, &error), &error);
  if (!CopyFileW(L"second_edition.dll", L"königin-♛.dll", FALSE)) return 3;
  count(NQ_OK, &error);
  count(nq_load(context, "königin-♛.dll", NQ_LOAD_REPLACE, &error), &error);
  nq_problem_free(problem);
  nq_context_free(context);
  return 0;
}
