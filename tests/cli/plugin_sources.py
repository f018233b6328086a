"""Small plugins that misbehave in one way each."""


def counter(name, body, summary="a test plugin"):
    return f"""
#include <nqueens/plugin.h>
static nq_status count(const nq_job* job, nq_u128* total) {{ {body} }}
static const nq_solver solver = {{.size = sizeof solver, .abi = NQ_PLUGIN_ABI, .name = "{name}",
                                 .summary = "{summary}", .max_n = 32, .count = count}};
const nq_solver* nq_plugin_v1(uint32_t index) {{ return index == 0 ? &solver : NULL; }}
"""


WRONG = counter("wrong", "total->low = 1000; total->high = 0; return NQ_OK;", summary='</script> \\"odd\\" \\\\')
ENDLESS = counter("endless", "while (!job->poll(job)) {} return NQ_OK;")
QUITTER = """
#include <nqueens/plugin.h>
static nq_status find(const nq_job* job, uint32_t* columns) { return NQ_GAVE_UP; }
static const nq_solver solver = {.size = sizeof solver, .abi = NQ_PLUGIN_ABI, .name = "quitter", .max_n = 32,
                                 .find = find};
const nq_solver* nq_plugin_v1(uint32_t index) { return index == 0 ? &solver : NULL; }
"""
CRASHES = "#include <signal.h>\n" + counter("crashes", "raise(SIGSEGV); return NQ_OK;")
EXITS = "#include <stdlib.h>\n" + counter("exits", "exit(0);")
NEVER_POLLS = counter("never-polls", "for (volatile int spin = 1; spin;) {} return NQ_OK;")
CRASHES_EARLY = "#include <stdlib.h>\n__attribute__((constructor)) void start(void) { abort(); }"
