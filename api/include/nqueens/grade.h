/* Grading a file of answers, such as a language model's. The conventions of nqueens.h hold here.
 *
 * A record is a puzzle's JSON object, with "response" (running text, whose last answer counts) or
 * "solution" (a board in any form). The file is JSON Lines, or arrays or objects however indented,
 * in UTF-8, or in UTF-16 with its byte-order mark.
 *
 *   nq_grader_new(NULL, &grader, &error);
 *   while ((length = fread(chunk, 1, sizeof chunk, file)) > 0)
 *     nq_grader_feed(grader, chunk, length, NULL, visit, user, &error);
 *   nq_grader_finish(grader, NULL, visit, user, &summary, &error);
 *   nq_grader_free(grader);
 */
#ifndef NQUEENS_GRADE_H
#define NQUEENS_GRADE_H

#include "nqueens.h"

#ifdef __cplusplus
extern "C" {
#endif

/** How to read a file of records. NULL in its place means all defaults. */
typedef struct nq_records {
  uint32_t size;
  uint32_t base;              /**< The number of the first row and column in reasons, 0 or 1. */
  const nq_reading* reading;  /**< Its name, base, marks, form and NQ_READ_TRANSPOSE are read. May be NULL. */
  const nq_problem* defaults; /**< Gives the n, rules, regions, queens or blocked squares that a record lacks. */
  const char* rules;          /**< Such as "torus": for records that name none, where there is no n for `defaults`. */
  const char* const* fields;  /**< Each is "KEY=PATH", such as "response=output.text": where to find that key. */
  size_t field_count;
} nq_records;

enum {
  NQ_GRADE_RIGHT = 0,
  NQ_GRADE_WRONG = 1,     /**< There is a board, but it does not solve the puzzle, or has the wrong size. */
  NQ_GRADE_NO_ANSWER = 2, /**< The record holds no board to judge. */
  NQ_GRADE_ERROR = 3      /**< The record is broken, or states no puzzle. */
};

/** The verdict on one record. */
typedef struct nq_grade {
  uint32_t size;
  uint32_t verdict;        /**< NQ_GRADE_*. */
  uint64_t record;         /**< From 1. */
  uint64_t line;           /**< Where it starts in the file, from 1. */
  const char* id;          /**< The record's "id" as JSON text, or NULL. */
  const char* name;        /**< Of the verdict: "right", "wrong", "no-answer" or "error". */
  const char* reason;      /**< The first fault in words; "" for a right answer. */
  uint32_t fault;          /**< The NQ_FAULT_* of that reason; 0 for a right answer and for an error. */
  uint32_t n;              /**< 0 if it is not known. */
  const uint32_t* columns; /**< The board that was read, if it has one queen in each row; else NULL. */
  const nq_square* queens; /**< The board that was read, whatever it has, in row order; NULL if there is none. */
  size_t queen_count;
  uint64_t attacks; /**< Pairs of those queens that attack each other. */
} nq_grade;

/** Return nonzero to stop. */
typedef int32_t (*nq_grade_fn)(void* user, const nq_grade* grade);

/** The verdicts on some records. */
typedef struct nq_share {
  uint64_t n; /**< Of these records; 0 in the total. */
  uint64_t records;
  uint64_t verdicts[4]; /**< By NQ_GRADE_*. */
  double low, high;     /**< Wilson's 95% interval for right / records, from 0 to 1. */
} nq_share;

/** One kind of reason, and how often it was a record's first. */
typedef struct nq_reason {
  const char* text; /**< Such as "two queens share a diagonal". */
  uint64_t records;
  uint64_t first; /**< The first of those records. */
} nq_reason;

/** Its pointers are valid until the grader is freed. */
typedef struct nq_summary {
  uint32_t size;
  uint32_t reserved;
  const nq_share* total;
  const nq_share* by_n; /**< By rising n. Broken records whose n is not known are in the total only. */
  size_t by_n_count;
  const nq_reason* reasons; /**< Commonest first. */
  size_t reason_count;
  /** NULL, unless there are records and none has the key of an answer. Then it lists the keys that they
   *  do have, as paths for `fields`, such as "id, output.text, prompt". */
  const char* keys;
} nq_summary;

/** One pass over one file. One thread at a time for each grader, and not from its own callbacks. */
typedef struct nq_grader nq_grader;

/** Copies all that `records` points to. */
NQ_API nq_status nq_grader_new(const nq_records* records, nq_grader** grader, nq_error* error);
NQ_API void nq_grader_free(nq_grader* grader);

/** Takes the next chunk of the file, which may end anywhere, and grades the records that it completes,
 *  each alone. `visit`, which may be NULL, gets them in order. A broken record is a verdict, and no error.
 *  The grader keeps only the unfinished record, so memory does not grow with the file. Chunks of some
 *  megabytes keep all threads busy. Of `options`, the threads, the timeout, the cancel token and the
 *  progress callback are read, for this chunk. After any status but NQ_OK, the grader takes no more. */
NQ_API nq_status nq_grader_feed(nq_grader* grader, const char* chunk, size_t length, const nq_options* options,
                                nq_grade_fn visit, void* user, nq_error* error);

/** Ends the file: grades a last record that has no line end, and fills in `summary`, which may be NULL.
 *  If this call or a feed was stopped, the summary is of the records that were graded until then. */
NQ_API nq_status nq_grader_finish(nq_grader* grader, const nq_options* options, nq_grade_fn visit, void* user,
                                  nq_summary* summary, nq_error* error);

#ifdef __cplusplus
}
#endif

#endif
