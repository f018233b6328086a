/* Answers for boards too large to count or list: an estimate of the count, nearly uniform samples,
 * the best solution under weights, and the puzzle as input for other solvers.
 *
 * The conventions of nqueens.h hold here too. Every call honours the problem's rules, regions, given
 * queens and blocked squares. None uses a solver. Of the options they read the threads, the seed, the
 * timeout, the cancel token and the progress callback. A call that runs to its end gives the same
 * result for a seed with any number of threads.
 */
#ifndef NQUEENS_LARGE_H
#define NQUEENS_LARGE_H

#include "solving.h"
#include "text.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
  NQ_MAX_APPROX_N = 2000, /**< For estimates and approximate samples. */
  NQ_MAX_BEST_N = 64,     /**< For the best and the nearest solution. */
  NQ_MAX_EXPORT_N = 4096
};

/* ---- An estimate of the count ------------------------------------------------------------- */

/** The counts pass the range of a double from about n = 200, so all are logarithms to base 10. */
typedef struct nq_approximation {
  uint32_t size;
  uint32_t found;     /**< Zero if no solution was met, or too few for an interval. Then the rest is 0, and no count. */
  double log10;       /**< The estimate. */
  double log10_error; /**< One standard error of `log10`. Times ln 10, this is the relative error. */
  double log10_low;   /**< The ends of the 95% interval. */
  double log10_high;
} nq_approximation;

/** Estimates the number of solutions, or of classes with the option `unique`. Runs until the standard
 *  error is under `relative_error` times the estimate. That is below 1, and 0 means 0.01. Half the error
 *  takes four times as long. Set `result->size`; the rest is written with every status that is no error:
 *
 *    NQ_OK                        The error was reached.
 *    NQ_TIMED_OUT, NQ_CANCELLED   If `found`, the estimate so far, with its wider interval.
 *    NQ_GAVE_UP                   A long search met no solution, or too few. There may be some.
 *    NQ_NONE                      Proved: there is no solution.
 */
NQ_API nq_status nq_count_approx(const nq_problem* problem, const nq_options* options, double relative_error,
                                 nq_approximation* result, nq_error* error);

/* ---- Nearly uniform samples --------------------------------------------------------------- */

/** Draws `draws` solutions, n entries each: independently, with replacement, and nearly uniformly.
 *  Fewer draws with the same seed are the first of these. `columns` is complete only with NQ_OK.
 *  NQ_NONE if it is proved that there is nothing to draw. Where solutions are too hard to meet for
 *  fair draws, the call refuses with NQ_ERROR_LIMIT. */
NQ_API nq_status nq_sample_approx(const nq_problem* problem, const nq_options* options, uint32_t* columns, size_t draws,
                                  nq_error* error);

/** Sets `approximate` to 1 if an exact count of this board is out of reach, so that nq_sample does
 *  what nq_sample_approx does, and to 0 if nq_sample is exact. The answer depends on the board alone.
 *  On an empty board it is 1 from n = 24. Takes about 0.2 s at n = 1000, and no time on a small board. */
NQ_API nq_status nq_sample_is_approx(const nq_problem* problem, const nq_options* options, uint32_t* approximate,
                                     nq_error* error);

/* ---- The best and the nearest solution ---------------------------------------------------- */

enum { NQ_MAXIMIZE = 0, NQ_MINIMIZE = 1 };

typedef struct nq_optimum {
  uint32_t size;
  uint32_t found; /**< Nonzero if `columns` holds a solution. Otherwise `value` is 0. */
  double value;   /**< The sum of its weights, or the number of queens that must move. */
} nq_optimum;

/** The solution with the highest sum of weights, or the lowest if `goal` is NQ_MINIMIZE. `weights` has
 *  n * n finite numbers, row by row; any other is refused with its cell. Integers and decimals that fit
 *  in 14 digits, with their points aligned, are compared exactly, and other weights to that precision.
 *  Set `result->size`; the rest is written with every status that is no error:
 *
 *    NQ_OK                        Proved: no solution is better than the n `columns`.
 *    NQ_TIMED_OUT, NQ_CANCELLED   If `found`, `columns` is the best solution so far, unproved.
 *    NQ_NONE                      Proved: there is no solution.
 */
NQ_API nq_status nq_find_best(const nq_problem* problem, const nq_options* options, const double* weights,
                              uint32_t goal, uint32_t* columns, nq_optimum* result, nq_error* error);

/** The solution that keeps most of these queens on their squares. They may attack each other, and be
 *  any number; a square that is listed twice counts once. The problem's own given queens never move.
 *  Statuses and `result` are those of nq_find_best. */
NQ_API nq_status nq_find_nearest(const nq_problem* problem, const nq_options* options, const nq_square* queens,
                                 size_t queen_count, uint32_t* columns, nq_optimum* result, nq_error* error);

/* ---- The puzzle for other solvers ---------------------------------------------------------- */

enum {
  NQ_EXPORT_DIMACS = 0,  /**< CNF. Variable row * n + column + 1 is a square; past n = 32 helpers follow those. */
  NQ_EXPORT_FACTS = 1,   /**< ASP facts, counted from 1, and their encoding. An answer set shows queen(Row, Column). */
  NQ_EXPORT_MINIZINC = 2 /**< A model with its data. It prints the list of columns, counted from 1. */
};

/** Writes a whole input file, whose models are the problem's solutions, one for one. */
NQ_API nq_status nq_export(const nq_problem* problem, const nq_options* options, uint32_t format, nq_text_fn write,
                           void* user, nq_error* error);

#ifdef __cplusplus
}
#endif

#endif
