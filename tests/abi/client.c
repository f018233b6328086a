/* A caller written for version 1.0 and built against the headers in v1/. Like them, it is never edited.
 * It passes each kind of struct, and loads the plugin that its argument names. */
#include <nqueens/nqueens.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static nq_error error;

#define EXPECT(condition) expect(condition, #condition)

static void expect(int holds, const char* condition) {
  if (holds) return;
  fprintf(stderr, "failed: %s (%s)\n", condition, error.message);
  exit(1);
}

static int32_t print_text(void* out, const char* text, size_t length) { return fwrite(text, 1, length, out) != length; }

static void keep_kind(void* kind, const nq_fault* fault) { *(uint32_t*)kind = fault->kind; }

static void keep_max_n(void* max_n, const nq_solver_info* solver) {
  if (strcmp(solver->name, "frozen") == 0) *(uint32_t*)max_n = solver->max_n;
}

static int32_t count_solution_steps(void* steps, const nq_step* step) {
  *(int*)steps += step->kind == NQ_STEP_SOLUTION && step->columns != NULL;
  return 0;
}

static void search(const nq_problem* problem, const char* solver) {
  nq_options options = {.size = sizeof options, .threads = 2, .solver = solver, .timeout = 60};
  nq_u128 total;
  EXPECT(nq_count(problem, &options, &total, &error) == NQ_OK && total.low == 92 && total.high == 0);

  nq_split split = {.size = sizeof split};
  EXPECT(nq_count_split(problem, &options, &split, &error) == NQ_OK && strcmp(split.solver, solver) == 0);

  const nq_output output = {.size = sizeof output, .format = NQ_FORMAT_COLUMNS, .write = print_text, .user = stdout};
  options.skip.low = 1;
  options.limit = 2;
  EXPECT(nq_write(problem, &options, &output, NULL, &error) == NQ_OK);
}

static void read_and_check(const nq_problem* problem) {
  const char* text = "1 2 3 4 5 6 7 8";
  const nq_reading reading = {.size = sizeof reading, .n = 8, .base = NQ_BASE_ONE, .answers = 1};
  nq_boards* boards = NULL;
  EXPECT(nq_boards_read(text, strlen(text), &reading, &boards, &error) == NQ_OK);

  uint32_t kind = 0;
  nq_verdict verdict = {.size = sizeof verdict, .report = keep_kind, .user = &kind};
  EXPECT(nq_boards_check(boards, problem, NULL, 0, &verdict, &error) == NQ_INVALID);
  EXPECT(verdict.attacking_pairs == 28 && kind == NQ_FAULT_FALLING);
  nq_boards_free(boards);
}

int main(int argc, char** argv) {
  nq_context* context = NULL;
  nq_problem* problem = NULL;
  uint32_t max_n = 0;
  EXPECT(argc == 2 && nq_context_new(&context, &error) == NQ_OK);
  EXPECT(nq_load(context, argv[1], 0, &error) == NQ_OK);
  EXPECT(nq_solvers(context, keep_max_n, &max_n, &error) == NQ_OK && max_n == 31);
  EXPECT(nq_problem_new(context, 8, &problem, &error) == NQ_OK);

  search(problem, "bitmask");
  search(problem, "frozen");
  read_and_check(problem);

  const nq_options traced = {.size = sizeof traced, .solver = "flags"};
  int steps = 0;
  EXPECT(nq_trace(problem, &traced, count_solution_steps, &steps, &error) == NQ_OK && steps == 92);

  nq_problem_free(problem);
  nq_context_free(context);
  return 0;
}
