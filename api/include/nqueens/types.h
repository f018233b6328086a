/* Statuses, errors, counts and squares, which all other headers use. */
#ifndef NQUEENS_TYPES_H
#define NQUEENS_TYPES_H

#include <stddef.h>
#include <stdint.h>

/* Calls into a DLL need no mark, so one header serves the shared and the static library. */
#if defined(__GNUC__) && !defined(_WIN32)
#define NQ_API __attribute__((visibility("default")))
#else
#define NQ_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/** Zero is success, positive is an outcome to tell apart from it, negative is an error. */
typedef int32_t nq_status;
enum {
  NQ_OK = 0,
  NQ_MORE = 1,      /**< The buffer is full, and solutions may remain. */
  NQ_STOPPED = 2,   /**< The callback that receives the results asked to stop. */
  NQ_CANCELLED = 3, /**< By the cancel token or the progress callback. */
  NQ_TIMED_OUT = 4,
  NQ_GAVE_UP = 5, /**< The solver found nothing and proved nothing. */
  NQ_NONE = 6,    /**< Proved: there is no solution. */
  NQ_INVALID = 7, /**< The check was made, and it failed. */

  NQ_ERROR_ARGUMENT = -1,
  NQ_ERROR_LIMIT = -2,  /**< Past a limit of the library or the solver. */
  NQ_ERROR_SOLVER = -3, /**< No such solver, or it cannot do this job. */
  NQ_ERROR_PLUGIN = -4, /**< A plugin did not load, failed, or broke its contract. */
  NQ_ERROR_MEMORY = -5,
  NQ_ERROR_TEXT = -6, /**< The text is not a board, or has several readings. */
  NQ_ERROR_OTHER = -7,
  NQ_ERROR_CHECKPOINT = -8 /**< The file is unusable, damaged, or of another count. */
};

/** Says why, whenever a call returns a negative status. The message is one line of valid UTF-8: control characters
 *  and stray bytes, as in a file's name, appear as \n or \x1b. */
typedef struct nq_error {
  char message[512];
} nq_error;

/** A count: high * 2^64 + low. */
typedef struct nq_u128 {
  uint64_t low, high;
} nq_u128;

typedef struct nq_square {
  uint32_t row, column;
} nq_square;

enum {
  NQ_MAX_N = 100000000, /**< Each solver has its own limit too. */
  NQ_MAX_THREADS = 4096,
  NQ_DECIMAL_SIZE = 40, /**< Room for any count in decimal. */
  NQ_NAME_SIZE = 64     /**< Room for any solver's name. */
};

/** The library's version, such as "1.0.0". Static. */
NQ_API const char* nq_version(void);

/** A few words for a status. Static. */
NQ_API const char* nq_status_text(nq_status status);

/** Writes `value` in decimal to `text`, which has NQ_DECIMAL_SIZE bytes, and returns `text`.
 *  Returns NULL if either is NULL. */
NQ_API char* nq_decimal(const nq_u128* value, char* text);

#ifdef __cplusplus
}
#endif

#endif
