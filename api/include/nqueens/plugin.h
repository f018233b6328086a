/* For authors of solvers. A plugin is a shared object that exports nq_plugin_v1 and links nothing.
 *
 * A solver only ever solves one restricted board, on one thread. Threads, paging, given queens
 * and shards all reach it as restrictions. Several threads call it at once, each with a job of
 * its own, so it must keep no mutable global state.
 */
#ifndef NQUEENS_PLUGIN_H
#define NQUEENS_PLUGIN_H

#include "nqueens.h"

/* A build that links a plugin into a program may define this itself. */
#ifndef NQ_PLUGIN_API
#if defined(_WIN32)
#define NQ_PLUGIN_API __declspec(dllexport)
#else
#define NQ_PLUGIN_API NQ_API
#endif
#endif

#ifdef __cplusplus
extern "C" {
#endif

enum {
  NQ_PLUGIN_ABI = 1,
  NQ_MASK_N = 64,         /**< Up to this n a job comes as masks. */
  NQ_MAX_PIECES = 1 << 20 /**< The most that `split` may make. */
};

/** A step kind for solvers alone: the solver read this square to judge the one that it is trying. */
enum { NQ_STEP_LOOK = 100 };

/** A board, and the host's services. Valid for one call into the solver, on that thread.
 *  Later versions add fields at the end; `size` tells which are there. */
typedef struct nq_job nq_job;
struct nq_job {
  uint32_t size;
  uint32_t n;

  /** For n <= 64: bit c of allowed[r] says that row r may use column c. That is the whole
   *  board, and the two lists are empty. For larger n it is NULL. */
  const uint64_t* allowed;

  /** For n > 64, each sorted. The queens neither attack each other nor stand on blocked squares. */
  const nq_square* queens;
  size_t queen_count;
  const nq_square* blocked;
  size_t blocked_count;

  uint64_t seed;
  uint64_t memory; /**< Bytes that the solver's tables should stay under. */
  uint32_t simd;   /**< The widest NQ_SIMD_* that the CPU has and the caller allows. */
  uint32_t reserved;

  /** A place for tables that serve several jobs on one thread, NULL at first, and handed at last to
   *  `forget`. Those jobs have one n, `simd` and set of rules, and for `count_piece`, one board. */
  void** memo;

  /** Hands over `count` solutions of n columns each. Nonzero: return at once. */
  int32_t (*emit)(const nq_job* job, const uint32_t* columns, size_t count);

  /** Nonzero: return at once. Call it at least every 10 ms; it takes a few nanoseconds. */
  int32_t (*poll)(const nq_job* job);

  /** Optional: the part of this piece that is done, from 0 to 1, so that long pieces can be timed. */
  void (*progress)(const nq_job* job, double done);

  void (*log)(const nq_job* job, uint32_t level, const char* message);

  /** Fails the call with this NQ_ERROR_* and message. Return what it returns. */
  nq_status (*fail)(const nq_job* job, nq_status status, const char* message);

  /** NULL unless someone watches. `kind` is an NQ_STEP_* but SOLUTION, which `emit` implies, and
   *  `reason` is the NQ_FAULT_* of a reject, else 0. */
  void (*step)(const nq_job* job, uint32_t kind, uint32_t row, uint32_t column, uint32_t reason);

  /* These three are for solvers that set `knows`. A host whose `size` ends before them has only the plain rules. */

  /** For n <= 64: writes n masks, of the squares that a queen here attacks under the job's rules
   *  and regions. A solver that goes by this alone serves every rule. */
  void (*attacks)(const nq_job* job, uint32_t row, uint32_t column, uint64_t* attacked);

  const uint8_t* regions; /**< NULL, or each square's region from 0 to n - 1, row by row. */
  uint32_t rules;         /**< NQ_RULES_*. */

  /** For n <= 64: `emit` with a byte for each column, which is quicker. Since version 1.2, so check `size` first. */
  int32_t (*emit_bytes)(const nq_job* job, const uint8_t* columns, size_t count);
};

/** Needs at least one of `each`, `count`, `count_piece` and `find`; from `each` the host derives
 *  the others. Once `emit` or `poll` has said stop, the host ignores what a function returns. */
typedef struct nq_solver {
  uint32_t size;       /**< sizeof(nq_solver). A binding may declare no more fields than it uses. */
  uint32_t abi;        /**< NQ_PLUGIN_ABI */
  const char* name;    /**< Letters, digits, '-', '_' and '.'; shorter than NQ_NAME_SIZE. */
  const char* summary; /**< One line. */
  uint32_t max_n;
  uint32_t traces; /**< Nonzero if `each` reports to `step`. */

  /** Emits every solution, in lexicographic order, and returns NQ_OK. */
  nq_status (*each)(const nq_job* job);

  nq_status (*count)(const nq_job* job, nq_u128* total);

  /** Writes n columns and returns NQ_OK, or returns NQ_NONE or NQ_GAVE_UP. */
  nq_status (*find)(const nq_job* job, uint32_t* columns);

  /** Optional; prefer `cost`. How well the solver suits this board for a task, which is one NQ_CAN_* bit. `auto`
   *  takes the highest. Negative: the solver cannot take the board. The bundled solvers count as 2 to 100, and one
   *  with neither `rate` nor `cost` as 1. The rating must depend on the board and the seed alone. */
  int32_t (*rate)(const nq_job* job, uint32_t task);

  /** For counters that do not split by first rows: the number of pieces, and the count of one.
   *  What a piece counts may depend on the board alone. Change `scheme` when that changes. */
  nq_status (*split)(const nq_job* job, uint64_t* pieces);
  nq_status (*count_piece)(const nq_job* job, uint64_t piece, nq_u128* total);
  void (*forget)(void* memo);
  uint32_t scheme; /**< From 1; 0 stands for the host's split by first rows. */
  uint32_t reserved;

  /** NQ_KNOWS_* bits. A solver is never handed other rules, nor regions, unless they are here.
   *  The plain rules reach every solver that does not decline them in `cost` or `rate`. */
  uint32_t knows;

  /** Optional, beside `split`: adds each solution of the piece to its squares in the n * n `counts`,
   *  row by row. On an empty board one solution may stand in for its turns and reflections. The jobs
   *  that share a memo with this function call no other. */
  nq_status (*count_by_square)(const nq_job* job, uint64_t piece, nq_u128* counts);

  /** Optional: a forecast of the nanoseconds that one core of a recent desktop CPU takes for the whole task. `auto`
   *  takes the least. The task names the function that would run: NQ_CAN_LIST for `each`, NQ_CAN_COUNT for `count`
   *  or all the pieces, NQ_CAN_FIND for `find`. Negative: the solver cannot take the board. The forecast must depend
   *  on the board and the seed alone, and be quick. The job has `attacks`, but no memo and no `emit`. */
  double (*cost)(const nq_job* job, uint32_t task);
} nq_solver;

/** The plugin's one export: its index-th solver, which is static, or NULL after the last. */
NQ_PLUGIN_API const nq_solver* nq_plugin_v1(uint32_t index);

/** Reports a step if someone watches. */
static inline void nq_report(const nq_job* job, uint32_t kind, uint32_t row, uint32_t column, uint32_t reason) {
  if (job->step) job->step(job, kind, row, column, reason);
}

#ifdef __cplusplus
}
#endif

#endif
