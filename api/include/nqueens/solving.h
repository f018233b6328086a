/* Stating a problem, and listing, counting, finding and checking its solutions.
 * The conventions of nqueens.h hold here. */
#ifndef NQUEENS_SOLVING_H
#define NQUEENS_SOLVING_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- A context holds the solvers; a problem is a board to solve --------------------------- */

typedef struct nq_context nq_context;
typedef struct nq_problem nq_problem;

/** Loads the bundled solvers, from the folder `nqueens` beside the library. About 1 ms. */
NQ_API nq_status nq_context_new(nq_context** context, nq_error* error);
NQ_API void nq_context_free(nq_context* context);

/** An empty board, with 1 <= n <= NQ_MAX_N. Memory grows with the restrictions, not with n. */
NQ_API nq_status nq_problem_new(nq_context* context, uint32_t n, nq_problem** problem, nq_error* error);
NQ_API void nq_problem_free(nq_problem* problem);

/** Every solution must have a queen here. Queens that attack each other leave no solution. */
NQ_API nq_status nq_problem_add_queen(nq_problem* problem, uint32_t row, uint32_t column, nq_error* error);

/** No solution may have a queen here. */
NQ_API nq_status nq_problem_block(nq_problem* problem, uint32_t row, uint32_t column, nq_error* error);

/** n, or 0 for NULL. */
NQ_API uint32_t nq_problem_size(const nq_problem* problem);

/** The given queens, or the blocked squares, as they were added. Valid until the problem changes. */
NQ_API const nq_square* nq_problem_queens(const nq_problem* problem, size_t* count);
NQ_API const nq_square* nq_problem_blocked(const nq_problem* problem, size_t* count);

/** Under all rules, a solution has one queen in each row and each column. Besides, two queens may not: */
enum {
  NQ_RULES_QUEENS = 0, /**< share a diagonal. This is the default. */
  NQ_RULES_TORUS = 1,  /**< share a diagonal that wraps round the edges. */
  NQ_RULES_SUPER = 2,  /**< share a diagonal, or be a knight's move apart. */
  NQ_RULES_TOUCH = 3   /**< touch at a corner. This is the default with regions. */
};
enum { NQ_MAX_REGION_N = 32 };

/** Every call honours a problem's rules and regions, or refuses. */
NQ_API nq_status nq_problem_set_rules(nq_problem* problem, uint32_t rules, nq_error* error);

/** Cuts the board into n regions, with one queen in each. `labels` has n * n numbers, row by row,
 *  which are equal within a region. A region may be in several parts. NULL removes the regions.
 *  Messages and pictures call a region by its label, or by that letter if all labels are ASCII letters. */
NQ_API nq_status nq_problem_set_regions(nq_problem* problem, const uint32_t* labels, nq_error* error);

/** The NQ_RULES_* in force. */
NQ_API uint32_t nq_problem_rules(const nq_problem* problem);

/** Each square's region, row by row, numbered from 0 in the order of their first squares; or NULL.
 *  Valid until the problem changes. */
NQ_API const uint8_t* nq_problem_regions(const nq_problem* problem);

/* ---- Options ---------------------------------------------------------------------------- */

/** Ends every call that holds it within 100 ms of a request, and stays cancelled. To go on with a
 *  cancelled cursor, make a new one `after` its last solution. */
typedef struct nq_cancel nq_cancel;
NQ_API nq_status nq_cancel_new(nq_cancel** cancel, nq_error* error);
NQ_API void nq_cancel_free(nq_cancel* cancel);

/** Safe from any thread, and from a signal handler. */
NQ_API void nq_cancel_request(nq_cancel* cancel);

/** Called about every 25 ms with the part done, from 0 to 1; it stays 0 where that is unknown.
 *  Return nonzero to cancel. */
typedef int32_t (*nq_progress_fn)(void* user, double done);

/** Vector instructions, by width. */
enum { NQ_SIMD_BEST = 0, NQ_SIMD_SCALAR = 1, NQ_SIMD_NEON = 2, NQ_SIMD_AVX2 = 3, NQ_SIMD_AVX512 = 4 };

/** A call refuses `limit`, `skip`, `after`, `unique` or `shard` where it cannot honour them. */
typedef struct nq_options {
  uint32_t size;
  uint32_t threads;      /**< 0: nq_default_threads(). */
  const char* solver;    /**< NULL, "" or "auto": the one that forecasts the least work for this job. */
  uint64_t limit;        /**< List at most this many solutions. 0: all. */
  nq_u128 skip;          /**< Leave out this many first. Jumps by counting. */
  const uint32_t* after; /**< List only what comes after these n columns. */
  double timeout;        /**< Seconds for the call. 0: no end. */
  nq_cancel* cancel;
  nq_progress_fn progress;
  void* progress_user;
  uint64_t seed;      /**< The same seed gives the same boards on any machine. */
  uint32_t memory_mb; /**< Cap on a solver's tables, for each thread. 0: 256. */
  uint32_t unique;    /**< Nonzero: only the least board of each symmetry class. Empty boards only. */
  uint32_t shard;     /**< Do only this part, from 1 to `shards`. */
  uint32_t shards;    /**< 0: do the whole job. */
  uint32_t simd;      /**< Widest NQ_SIMD_* to use. The variable NQUEENS_SIMD caps it too. */
  uint32_t reserved;  /**< Leave 0. */

  /** NULL, or NQ_NAME_SIZE bytes that receive the name of the solver that ran, also after a cancel or a timeout. Of
   *  several, it is the first that did not give up; "" if none had to run. Only nq_cursor_new writes them for a cursor.
   */
  char* solver_used;
} nq_options;

/** One for each CPU that the process may use, as its affinity mask and its cgroup's quota allow. */
NQ_API uint32_t nq_default_threads(void);

/* ---- Listing ---------------------------------------------------------------------------- */

/** Return nonzero to stop. */
typedef int32_t (*nq_solution_fn)(void* user, const uint32_t* columns, uint32_t n);

/** Calls `visit` for each solution. Memory is bounded however many there are. */
NQ_API nq_status nq_each(const nq_problem* problem, const nq_options* options, nq_solution_fn visit, void* user,
                         nq_error* error);

/** Writes up to `capacity` solutions to `columns`, n entries each. Returns NQ_MORE if one more
 *  exists. `written` is right after a cancel or a timeout too. */
NQ_API nq_status nq_fill(const nq_problem* problem, const nq_options* options, uint32_t* columns, size_t capacity,
                         size_t* written, nq_error* error);

/** A listing that is read page by page. A cursor copies the problem and the options, keeps its solver
 *  loaded, and between calls holds at most 4 MB of read-ahead and no thread. */
typedef struct nq_cursor nq_cursor;
NQ_API nq_status nq_cursor_new(const nq_problem* problem, const nq_options* options, nq_cursor** cursor,
                               nq_error* error);
NQ_API void nq_cursor_free(nq_cursor* cursor);

/** Writes up to `capacity` solutions. Returns NQ_MORE until the end has been seen, so the last
 *  page may be empty. The timeout is for each call. The next call starts again after the last
 *  solution, so allow time to reach the next one, or to finish a skip. A capacity of 0 does not
 *  move the cursor. One thread at a time for each cursor, and not from its own callbacks. */
NQ_API nq_status nq_cursor_next(nq_cursor* cursor, uint32_t* columns, size_t capacity, size_t* written,
                                nq_error* error);

/* ---- Counting --------------------------------------------------------------------------- */

/** The number of solutions, or of classes with `unique`. Writes `total` only with NQ_OK. */
NQ_API nq_status nq_count(const nq_problem* problem, const nq_options* options, nq_u128* total, nq_error* error);

/** The solutions of an empty board that a half turn, and a quarter turn, leave unchanged.
 *  Under any rules, with no plugin; n <= 32. */
NQ_API nq_status nq_count_symmetric(const nq_problem* problem, const nq_options* options, nq_u128* half_turn,
                                    nq_u128* quarter_turn, nq_error* error);

/** The number of solutions through each square: n * n counts, row by row. n <= 4096. */
NQ_API nq_status nq_count_by_square(const nq_problem* problem, const nq_options* options, nq_u128* counts,
                                    nq_error* error);

/** The number of solutions before this one. NQ_INVALID if it is not a solution. */
NQ_API nq_status nq_rank(const nq_problem* problem, const nq_options* options, const uint32_t* columns, nq_u128* rank,
                         nq_error* error);

/** The ranks of `count` solutions, n columns each, in any order and with any repeats. Costs about one listing at
 *  most. NQ_INVALID, with the first such board named in `error`, if one is not a solution. */
NQ_API nq_status nq_rank_many(const nq_problem* problem, const nq_options* options, const uint32_t* columns,
                              size_t count, nq_u128* ranks, nq_error* error);

/** Draws `draws` solutions, exactly uniformly and with replacement, n entries each.
 *  Costs some tens of counts of the board. NQ_NONE if there is nothing to draw. The seed is the caller's:
 *  the same `options.seed`, 0 included, gives the same draws, so set a fresh one for fresh draws.
 *  Where nq_sample_is_approx says so, this does what nq_sample_approx does. */
NQ_API nq_status nq_sample(const nq_problem* problem, const nq_options* options, uint32_t* columns, size_t draws,
                           nq_error* error);

/* ---- One solution ----------------------------------------------------------------------- */

/** Any one solution: NQ_OK, NQ_NONE or NQ_GAVE_UP. When a solver gives up, `auto` tries the next. */
NQ_API nq_status nq_find(const nq_problem* problem, const nq_options* options, uint32_t* columns, nq_error* error);

/** The least of the 8 turns and reflections of a permutation. The two arrays may be the same. */
NQ_API nq_status nq_canonical(uint32_t n, const uint32_t* columns, uint32_t* least, nq_error* error);

/* ---- Checking --------------------------------------------------------------------------- */

/** Lines of attack, and the other reasons why a square or a board is wrong. */
enum {
  NQ_FAULT_ROW = 1,
  NQ_FAULT_COLUMN = 2,
  NQ_FAULT_RISING = 3,  /**< The diagonal on which row + column is constant. */
  NQ_FAULT_FALLING = 4, /**< The diagonal on which column - row is constant. */
  NQ_FAULT_BLOCKED = 5,
  NQ_FAULT_GIVEN = 6, /**< A given queen is not on the board. */
  NQ_FAULT_MISSING_QUEEN = 7,
  NQ_FAULT_EXTRA_QUEEN = 8,
  NQ_FAULT_REPEAT = 9,
  NQ_FAULT_MISSING_SOLUTION = 10,
  NQ_FAULT_NO_BOARD = 11, /**< This and the next two say why NQ_READ_LAST found no board. */
  NQ_FAULT_WRONG_SIZE = 12,
  NQ_FAULT_OFF_BOARD = 13,
  NQ_FAULT_KNIGHT = 14, /**< This and the next two are attacks under other rules. */
  NQ_FAULT_TOUCH = 15,
  NQ_FAULT_REGION = 16
};

typedef struct nq_fault {
  uint32_t size;
  uint32_t kind;           /**< NQ_FAULT_*. */
  uint64_t line;           /**< Where the board starts in its text, or 0. */
  nq_square first, second; /**< The squares at fault, as far as the kind has any. */
  const char* message;
} nq_fault;

typedef void (*nq_fault_fn)(void* user, const nq_fault* fault);

typedef struct nq_verdict {
  uint32_t size;
  uint32_t base;      /**< In: the number of the first row and column in messages, 0 or 1. */
  nq_fault_fn report; /**< In: receives the first 5 faults of each kind on each board. May be NULL. */
  void* user;
  uint64_t attacking_pairs; /**< Out, like the rest. Pairs of queens that attack each other. */
  uint64_t invalid_boards;
  uint64_t repeats;
  nq_u128 missing_solutions;
} nq_verdict;

/** NQ_OK if these n columns solve the problem, else NQ_INVALID. Linear time and memory.
 *  A column off the board is an error. `verdict` may be NULL. */
NQ_API nq_status nq_check(const nq_problem* problem, const uint32_t* columns, nq_verdict* verdict, nq_error* error);

/** NQ_INVALID if given queens attack each other, or stand on blocked squares. There is no search. */
NQ_API nq_status nq_check_problem(const nq_problem* problem, nq_verdict* verdict, nq_error* error);

#ifdef __cplusplus
}
#endif

#endif
