/* Counts that outlast a process or a machine: pieces, checkpoints, merging.
 * The conventions of nqueens.h hold here. */
#ifndef NQUEENS_LONG_COUNTS_H
#define NQUEENS_LONG_COUNTS_H

#include "solving.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Long counts ------------------------------------------------------------------------ */

/** A count is the sum of numbered pieces. What each piece counts depends on the problem, the
 *  solver and the scheme alone. Shard I of K holds the pieces p with p % K == I - 1. */
typedef struct nq_split {
  uint32_t size;
  uint32_t scheme;
  uint64_t pieces;
  char solver[NQ_NAME_SIZE]; /**< What `auto` means for shards: alike on every machine and in every release. */
} nq_split;

NQ_API nq_status nq_count_split(const nq_problem* problem, const nq_options* options, nq_split* split, nq_error* error);

/** Return nonzero to stop. */
typedef int32_t (*nq_piece_fn)(void* user, uint64_t piece, const nq_u128* count);

/** Counts the listed pieces, and reports each in any order. Pieces that finished before a cancel
 *  or a timeout are still reported. */
NQ_API nq_status nq_count_pieces(const nq_problem* problem, const nq_options* options, const uint64_t* pieces,
                                 size_t piece_count, nq_piece_fn report, void* user, nq_error* error);

/** Times a sample of pieces for a few seconds, and gives the seconds that one core would take
 *  for the count that nq_count would make. NQ_GAVE_UP if the solver's pieces are too long to time. */
NQ_API nq_status nq_count_estimate(const nq_problem* problem, const nq_options* options, double* core_seconds,
                                   nq_error* error);

/* ---- Checkpoints, verified counts, merging ------------------------------------------------ */

/** The finished pieces of one count, in memory or in a checkpoint file. Open it, run it, and read
 *  its tally. One thread at a time for each ledger; its own callbacks may only tally, add and save. */
typedef struct nq_ledger nq_ledger;

/** What a ledger works out besides the number of solutions. */
enum {
  NQ_WITH_VERIFY = 1,   /**< A count by a second solver; on the plain empty board, the classes too. */
  NQ_WITH_CLASSES = 2,  /**< The symmetry classes. Empty boards only, n <= 32. */
  NQ_WITH_BY_SQUARE = 4 /**< The solutions through each square. */
};

/** One more bit for `with`: a new ledger of a whole count goes the way that nq_count would take, which on a
 *  restricted board can be ten times as fast. Its pieces are then its own, and not those of nq_count_pieces. */
enum { NQ_WITH_CHEAPEST_PIECES = 8 };

/** Goes on from the file `checkpoint`, or starts it, and locks it until the ledger is freed. With
 *  NULL there is no file. The file of another count is refused, and left as it is. The options'
 *  solver and shard are settled here. `auto` means the solver that the file names; else that
 *  of nq_count_split. */
NQ_API nq_status nq_ledger_open(const nq_problem* problem, const nq_options* options, uint32_t with,
                                const char* checkpoint, nq_ledger** ledger, nq_error* error);
NQ_API void nq_ledger_free(nq_ledger* ledger);

/** Counts the pieces that are left, and however it ends, saves those that finished. Progress is
 *  the part done of what was left. The options' solver and shard are not read. */
NQ_API nq_status nq_ledger_run(nq_ledger* ledger, const nq_options* options, nq_error* error);

/** A ledger's state and answer. Its pointers are valid until the ledger is freed. */
typedef struct nq_tally {
  uint32_t size;
  uint32_t n;
  uint32_t with;          /**< Which of verify, classes and by square were asked for. */
  uint32_t shard, shards; /**< 1 of 1 for the whole count. */
  uint32_t has_classes;   /**< Nonzero if they were asked for, or come with verifying. */
  const char* solver;
  const char* verifier;      /**< The second solver, or "". */
  uint64_t pieces, finished; /**< Of this shard. */
  nq_u128 solutions;         /**< Of the finished pieces; but 0 until all are in, if some are to be subtracted. */
  nq_u128 classes, half_turn, quarter_turn; /**< These and `by_square` need the whole count. */
  const nq_u128* by_square;                 /**< n * n counts, row by row, or NULL. */
} nq_tally;

/** NQ_OK once every piece of the shard is in, else NQ_MORE. NQ_INVALID, explained in `error`, if
 *  the parts contradict each other: two solvers disagree, or the classes or a row do not add up. */
NQ_API nq_status nq_ledger_tally(nq_ledger* ledger, nq_tally* tally, nq_error* error);

/** A checkpoint to read: the file at `path`, or if `text` is not NULL, that text under that name. */
typedef struct nq_record {
  const char* path;
  const char* text;
  size_t length;
} nq_record;

/** Receives one kind of trouble with its first few cases, in lines of text. */
typedef void (*nq_finding_fn)(void* user, const char* finding);

/** A ledger in memory of the whole count, if the records hold each of its pieces exactly once.
 *  Else NQ_INVALID and no ledger, and `report`, which may be NULL, is told what is missing, repeated
 *  or in disagreement. A record that is damaged, or of another count, is an error. */
NQ_API nq_status nq_ledger_merge(nq_context* context, const nq_options* options, const nq_record* records,
                                 size_t record_count, nq_finding_fn report, void* user, nq_ledger** ledger,
                                 nq_error* error);

/** Counts up to `pieces` of the finished pieces again, drawn by the options' seed. NQ_INVALID if
 *  any comes out otherwise; `report`, which may be NULL, is told which. */
NQ_API nq_status nq_ledger_recheck(nq_ledger* ledger, const nq_options* options, uint64_t pieces, nq_finding_fn report,
                                   void* user, nq_error* error);

/** A ledger in memory with what one record holds, finished or not. The file is never written. */
NQ_API nq_status nq_ledger_read(nq_context* context, const nq_options* options, const nq_record* record,
                                nq_ledger** ledger, nq_error* error);

/* To spread a ledger over machines, send them its header. Each makes a ledger of that text with
 * nq_ledger_read, and counts the pieces that it is dealt. The first ledger adds their results. */

/** The text with which its checkpoint begins. Valid until the ledger is freed; NULL for NULL. */
NQ_API const char* nq_ledger_header(const nq_ledger* ledger);

/** Writes the first `capacity` unfinished pieces, in order. NQ_MORE if there are more. */
NQ_API nq_status nq_ledger_left(const nq_ledger* ledger, uint64_t* pieces, size_t capacity, size_t* written,
                                nq_error* error);

/** Like nq_count_pieces, for the ledger's pieces. Nothing is recorded. */
NQ_API nq_status nq_ledger_count(nq_ledger* ledger, const nq_options* options, const uint64_t* pieces,
                                 size_t piece_count, nq_piece_fn report, void* user, nq_error* error);

/** Records an unfinished piece, which reaches the file with the next nq_ledger_save. */
NQ_API nq_status nq_ledger_add(nq_ledger* ledger, uint64_t piece, const nq_u128* count, nq_error* error);

/** Writes what was added, so that it outlives the process. Every 3 seconds, or at once if `sync`
 *  is nonzero, it also waits for the disk, so that it outlives the machine. */
NQ_API nq_status nq_ledger_save(nq_ledger* ledger, uint32_t sync, nq_error* error);

#ifdef __cplusplus
}
#endif

#endif
