"""Hosts that do unusual things: a linker namespace of the library's own, and a fork while a checkpoint is open."""

import pytest

IN_A_NAMESPACE = r"""
#define _GNU_SOURCE
#include <dlfcn.h>
#include <nqueens/nqueens.h>
#include <stdio.h>
#define CALL(name, ...) ((__typeof__(&name))dlsym(library, #name))(__VA_ARGS__, &error)

int main(void) {
  void* library = dlmopen(LM_ID_NEWLM, "libnqueens.so.1", RTLD_NOW);
  if (!library) return puts(dlerror()) < 0;
  nq_context* context;
  nq_problem* problem;
  nq_options options = {.size = sizeof options, .threads = 2, .solver = "bitmask"};
  nq_u128 total;
  nq_error error;
  if (CALL(nq_context_new, &context) || CALL(nq_problem_new, context, 12, &problem) ||
      CALL(nq_count, problem, &options, &total)) {
    return puts(error.message) < 0;
  }
  return printf("%d\n", (int)total.low) < 0;
}
"""

FORKS = r"""
#include <nqueens/nqueens.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

int main(void) {
  nq_context* context;
  nq_problem* problem;
  nq_ledger *first, *second;
  nq_error error;
  if (nq_context_new(&context, &error) || nq_problem_new(context, 12, &problem, &error) ||
      nq_ledger_open(problem, NULL, 0, "count.ckpt", &first, &error)) {
    return 1;
  }
  const pid_t child = fork();
  if (child < 0) return 1;
  if (child == 0) {
    IN_THE_CHILD;
    raise(SIGSTOP);
    _exit(0);
  }
  waitpid(child, NULL, WUNTRACED);
  IN_THE_PARENT;
  puts(nq_ledger_open(problem, NULL, 0, "count.ckpt", &second, &error) == NQ_OK ? "opened" : error.message);
  return kill(child, SIGKILL);
}
"""


def test_the_library_loads_its_solvers_under_dlmopen(shell):
    (shell.folder / "host.c").write_text(IN_A_NAMESPACE)
    assert shell("cc host.c $(pkg-config --cflags nqueens) -ldl && ./a.out") == "14200\n"


@pytest.mark.parametrize(
    ("in_the_parent", "in_the_child", "answer"),
    [("nq_ledger_free(first)", "", "opened"), ("", "nq_ledger_free(first)", "in use"), ("", "", "in use")],
)
def test_a_checkpoint_is_locked_until_the_process_that_opened_it_frees_it(in_the_parent, in_the_child, answer, shell):
    (shell.folder / "host.c").write_text(FORKS)
    steps = f"'-DIN_THE_PARENT={in_the_parent}' '-DIN_THE_CHILD={in_the_child}'"
    assert answer in shell(f"cc {steps} host.c $(pkg-config --cflags --libs nqueens) && ./a.out")
