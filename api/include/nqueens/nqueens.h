/* nqueens: every way to place n queens on an n by n board so that no two attack each other.
 *
 * Conventions
 *   - A solution is n uint32_t columns, row 0 first, counted from 0. Solutions come in
 *     lexicographic order with every solver and any number of threads.
 *   - A function that can fail returns an nq_status and explains in `error`, which may be NULL.
 *     Every handle stays usable after an error.
 *   - Every callback runs on the calling thread and may call the library again. A pointer handed
 *     to a callback is valid until it returns. All threads are joined before a call returns.
 *   - A struct that begins with `size` may grow: zero it, then set `size` to its sizeof. A zero
 *     field means the default, and NULL in place of an options struct means all defaults.
 *   - Handles may be freed in any order, and freeing NULL does nothing. Threads may share a
 *     context, a cancel token, and anything passed as const. Text is UTF-8.
 */
#ifndef NQUEENS_NQUEENS_H
#define NQUEENS_NQUEENS_H

/* clang-format off */
#include "types.h"       /* statuses, errors, counts, squares */
#include "solving.h"     /* problems; listing, counting, finding, checking */
#include "text.h"        /* writing and reading boards */
#include "pictures.h"    /* SVG */
#include "long_counts.h" /* pieces, checkpoints, merging */
#include "solvers.h"     /* the loaded solvers, tracing, the log */
/* clang-format on */

#endif
