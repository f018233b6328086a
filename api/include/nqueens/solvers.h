/* Listing, loading and watching solvers, and the log. To write a solver, see plugin.h.
 * The conventions of nqueens.h hold here. */
#ifndef NQUEENS_SOLVERS_H
#define NQUEENS_SOLVERS_H

#include "solving.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Solvers and plugins ---------------------------------------------------------------- */

enum { NQ_CAN_LIST = 1, NQ_CAN_COUNT = 2, NQ_CAN_FIND = 4, NQ_CAN_TRACE = 8 };

/** What a solver knows besides the plain problem. Each of the first three is 1 << NQ_RULES_*. */
enum { NQ_KNOWS_TORUS = 2, NQ_KNOWS_SUPER = 4, NQ_KNOWS_TOUCH = 8, NQ_KNOWS_REGIONS = 1 << 16 };

typedef struct nq_solver_info {
  uint32_t size;
  uint32_t max_n;
  const char* name;
  const char* summary;
  const char* path;   /**< Of its plugin; "" if it is built in, or came from nq_add_solver. */
  uint32_t abilities; /**< NQ_CAN_* bits, with those that the library derives. */
  uint32_t reserved;
  uint32_t knows; /**< NQ_KNOWS_* bits. */
} nq_solver_info;

typedef void (*nq_solver_fn)(void* user, const nq_solver_info* solver);

/** Calls `visit` for each loaded solver, by name. */
NQ_API nq_status nq_solvers(const nq_context* context, nq_solver_fn visit, void* user, nq_error* error);

enum { NQ_LOAD_REPLACE = 1 /**< Take the place of solvers of the same name, in one step. */ };

/** Loads a plugin file, or every *.so in a folder. A bad file in a folder is an error, but the
 *  good ones are loaded. A plugin is native code: load only what you trust. */
NQ_API nq_status nq_load(nq_context* context, const char* path, uint32_t flags, nq_error* error);

/** Adds a solver that the program itself holds; plugin.h describes it. `flags` are those of nq_load.
 *  The struct and its texts are copied. Its functions must stay callable until the solver is
 *  unloaded or its context freed, and every problem, cursor, ledger and call that holds it has ended.
 *  Unlike callbacks, they run on worker threads, several at once, unless `threads` is 1. */
struct nq_solver;
NQ_API nq_status nq_add_solver(nq_context* context, const struct nq_solver* solver, uint32_t flags, nq_error* error);

/** Removes a solver. Calls and cursors that use it finish with it. */
NQ_API nq_status nq_unload(nq_context* context, const char* solver, nq_error* error);

/** The NQ_SIMD_* that solvers of this context use unless an option caps it. 0 for NULL. */
NQ_API uint32_t nq_simd(const nq_context* context);

/* ---- Watching a search ------------------------------------------------------------------ */

enum { NQ_STEP_TRY = 1, NQ_STEP_REJECT = 2, NQ_STEP_PLACE = 3, NQ_STEP_TAKE_BACK = 4, NQ_STEP_SOLUTION = 5 };

typedef struct nq_step {
  uint32_t size;
  uint32_t kind; /**< NQ_STEP_*. */
  nq_square square;
  uint32_t reason;         /**< For a reject: NQ_FAULT_COLUMN, _RISING, _FALLING or _BLOCKED. */
  uint32_t examined;       /**< Squares that the solver looked at since the step before. */
  const uint32_t* columns; /**< For a solution; else NULL. */
} nq_step;

/** Return nonzero to stop. */
typedef int32_t (*nq_step_fn)(void* user, const nq_step* step);

/** Runs the real search of a solver with NQ_CAN_TRACE, whole, unmirrored, on the calling thread. */
NQ_API nq_status nq_trace(const nq_problem* problem, const nq_options* options, nq_step_fn watch, void* user,
                          nq_error* error);

/* ---- Logging ---------------------------------------------------------------------------- */

enum { NQ_LOG_OFF = 0, NQ_LOG_ERROR = 1, NQ_LOG_WARNING = 2, NQ_LOG_INFO = 3, NQ_LOG_DEBUG = 4 };

typedef void (*nq_log_fn)(void* user, uint32_t level, const char* message);

/** Sends messages up to `level` to `sink`. Until then, and with NULL, the library is silent. */
NQ_API nq_status nq_set_log(nq_context* context, uint32_t level, nq_log_fn sink, void* user, nq_error* error);

#ifdef __cplusplus
}
#endif

#endif
