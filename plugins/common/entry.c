/* The export of a bundled plugin. Its own entry point has the name NQ_ENTRY, so that the same object
 * can be built into the library beside the others. */
#include <nqueens/plugin.h>

const nq_solver* NQ_ENTRY(uint32_t index);

const nq_solver* nq_plugin_v1(uint32_t index) { return NQ_ENTRY(index); }
