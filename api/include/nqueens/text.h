/* Writing boards as text, and reading them from it. The conventions of nqueens.h hold here. */
#ifndef NQUEENS_TEXT_H
#define NQUEENS_TEXT_H

#include "solving.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Writing ---------------------------------------------------------------------------- */

enum {
  NQ_FORMAT_GRID = 0, /**< Rows of . and Q, an empty line between boards. n <= 4096. */
  NQ_FORMAT_COLUMNS = 1,
  NQ_FORMAT_JSON = 2,      /**< One array of arrays of row strings. n <= 4096. */
  NQ_FORMAT_JSONL = 3,     /**< One array of row strings a line. n <= 4096. */
  NQ_FORMAT_SQUARES = 4,   /**< Chess squares, a1 at the bottom left. n <= 26. */
  NQ_FORMAT_FEN = 5,       /**< n <= 4096. */
  NQ_FORMAT_SVG = 6,       /**< One sheet of at most 1000 boards. n <= 256. */
  NQ_FORMAT_CHECKERED = 7, /**< A grid in a terminal's colours, with any regions and their borders. n <= 4096. */
  NQ_FORMAT_OUTLINED = 8   /**< The same without colour. */
};

/** Receives the next part of the text, not NUL-terminated. Return nonzero to stop. */
typedef int32_t (*nq_text_fn)(void* user, const char* text, size_t length);

typedef struct nq_output {
  uint32_t size;
  uint32_t format;
  nq_text_fn write;
  void* user;
  uint32_t base;     /**< The number of the first column, 0 or 1. */
  uint32_t reserved; /**< Leave 0. */
} nq_output;

/** Lists the solutions as text, formatted on the worker threads. `written`, which may be NULL,
 *  is their number. After a cancel or a timeout the text is still well formed. */
NQ_API nq_status nq_write(const nq_problem* problem, const nq_options* options, const nq_output* output,
                          uint64_t* written, nq_error* error);

/** Writes `count` boards that the caller holds, n columns each. */
NQ_API nq_status nq_format(const nq_problem* problem, const uint32_t* columns, size_t count, const nq_output* output,
                           nq_error* error);

/** A board as n strings such as ".Q..": row r starts at rows + r * (n + 1). */
NQ_API nq_status nq_rows(uint32_t n, const uint32_t* columns, char* rows, size_t rows_size, nq_error* error);

/* ---- Reading ---------------------------------------------------------------------------- */

enum { NQ_BASE_INFER = 0, NQ_BASE_ZERO = 1, NQ_BASE_ONE = 2 };
enum { NQ_MAX_TEXT = 1 << 30 };

enum {
  NQ_READ_TRANSPOSE = 1, /**< The index of a list is the column, and its entries are rows. */
  NQ_READ_LISTING = 2,   /**< An empty text is a listing of no boards. */
  /** Take only the last answer in running text. No text is then an error: one without a board of
   *  the right size gives no boards, their account says why, and their check fails. */
  NQ_READ_LAST = 4,
  NQ_READ_PUZZLE = 8,   /**< The text is one puzzle: several are refused, and a JSON object's solution is left out. */
  NQ_READ_REGIONS = 16, /**< The text holds a map of regions, and perhaps squares beside it. */
  /** The text is one game in progress. Its queens are those placed, and its blocked squares are the
   *  player's crosses. The keys and labels "placed" and "marks" name the two. */
  NQ_READ_PLAY = 32
};

/** What a caller can say, to settle what a text leaves open. */
enum {
  NQ_SETTING_SIZE = 1,    /**< nq_reading.n */
  NQ_SETTING_BASE = 2,    /**< nq_reading.base */
  NQ_SETTING_FORM = 3,    /**< nq_reading.form */
  NQ_SETTING_MARK = 4,    /**< nq_reading.queen_mark or blocked_mark */
  NQ_SETTING_REGIONS = 5, /**< NQ_READ_REGIONS */
  NQ_SETTING_LAST = 6     /**< NQ_READ_LAST */
};

/** Where a text was refused. The error's message has the cause, and names no option of any program. */
typedef struct nq_refusal {
  uint32_t size;
  uint32_t setting; /**< The NQ_SETTING_* that would settle it, or 0. */
  uint64_t line;    /**< From 1; 0 for the text as a whole. */
  uint64_t cell;    /**< From 1; 0 for the line as a whole. */
  char values[32];  /**< To choose among for that setting, with spaces between: "columns pairs", "*", or "". */
} nq_refusal;

/** Settles what a text leaves open. */
typedef struct nq_reading {
  uint32_t size;
  uint32_t n;               /**< 0: the text tells. */
  uint32_t base;            /**< NQ_BASE_*, for lists of columns and for pairs. */
  uint32_t answers;         /**< Nonzero: the boards are meant as solutions, so marks are queens. */
  const char* name;         /**< Of the file, for messages. */
  const char* queen_mark;   /**< One character. */
  const char* blocked_mark; /**< One character. */

  const char* form;          /**< NULL, "" or "auto": the text tells. Else a name such as "grid". */
  const nq_options* options; /**< Only the timeout, the cancel token and the progress callback are read. */
  uint32_t flags;            /**< NQ_READ_* bits. */
  uint32_t reserved;         /**< Leave 0. */

  nq_refusal* refusal; /**< Filled in if the call returns NQ_ERROR_TEXT. May be NULL. */
  /** The puzzle that the text answers, or NULL. With NQ_READ_LAST, squares that complete its given queens
   *  are read as the whole board. */
  const nq_problem* problem;
} nq_reading;

/** The boards of one text, all of one size: grids, lists, pairs, squares, FEN, facts. */
typedef struct nq_boards nq_boards;

/** Takes UTF-8, or UTF-16 with its byte-order mark, in linear time. A text with two readings is an
 *  error that names them, and so is a line that may hold a board but cannot be read. */
NQ_API nq_status nq_boards_read(const char* text, size_t length, const nq_reading* reading, nq_boards** boards,
                                nq_error* error);
NQ_API void nq_boards_free(nq_boards* boards);
NQ_API size_t nq_boards_count(const nq_boards* boards);

/** n. It is 0 only if there are no boards, and neither the text nor the reading gave an n. */
NQ_API uint32_t nq_boards_size(const nq_boards* boards);

/** The line, from 1, at which that board starts; 0 if there is no such board. */
NQ_API uint64_t nq_boards_line(const nq_boards* boards, size_t index);

/** Nonzero if the text names that board's rules. Otherwise they are the default for its kind of puzzle. */
NQ_API uint32_t nq_boards_has_rules(const nq_boards* boards, size_t index);

/** Writes the n columns of each board to `columns`. Returns NQ_INVALID if a board lacks one queen in each row. */
NQ_API nq_status nq_boards_columns(const nq_boards* boards, uint32_t* columns, nq_error* error);

/** How a text was read. Its pointers are valid until the boards are freed. */
typedef struct nq_account {
  uint32_t size;
  uint32_t base;                 /**< NQ_BASE_ZERO or NQ_BASE_ONE; 0 for a form that numbers nothing. */
  const char* form;              /**< As nq_reading names it; "" if there are no boards. */
  uint64_t taken, blank, passed; /**< Each line of the text is one of these. */
  const char* reason;            /**< Why NQ_READ_LAST found no board; else "". */
  uint32_t fault;                /**< The NQ_FAULT_* of that reason; else 0. */
  uint32_t reserved;
} nq_account;

/** Why a line was passed over. Only NQ_READ_LAST ignores lines, whatever they hold. */
enum { NQ_LINE_WORDS = 1, NQ_LINE_COMMENT = 2, NQ_LINE_BORDER = 3, NQ_LINE_IGNORED = 4 };

/** `text` is the start of the line: at most 200 bytes. */
typedef void (*nq_line_fn)(void* user, uint64_t line, uint32_t why, const char* text);

/** Fills in `account`. `passed`, which may be NULL, gets each line that was passed over, in order. */
NQ_API nq_status nq_boards_account(const nq_boards* boards, nq_account* account, nq_line_fn passed, void* user,
                                   nq_error* error);

/** A new problem with that board's queens and blocked squares, and the rules and regions that its text states. */
NQ_API nq_status nq_boards_problem(const nq_boards* boards, size_t index, nq_context* context, nq_problem** problem,
                                   nq_error* error);

/** Writes the boards in any format, whether or not they are solutions. A format that cannot hold
 *  them, as columns cannot hold a blocked square, is refused before any text. Of `options`, only
 *  the timeout, the cancel token and the progress callback are read. */
NQ_API nq_status nq_boards_write(const nq_boards* boards, const nq_options* options, const nq_output* output,
                                 nq_error* error);

/** Checks each board, and that none repeats. If `complete`, also that no solution is missing;
 *  the first 100 that are get reported. A board must also solve any puzzle that its text states. */
NQ_API nq_status nq_boards_check(const nq_boards* boards, const nq_problem* problem, const nq_options* options,
                                 uint32_t complete, nq_verdict* verdict, nq_error* error);

/** Reads an n by n table of integers or decimals into `weights`, row by row, and stores n. `capacity` is the
 *  number of doubles that fit; a larger table is NQ_ERROR_LIMIT. Of `reading`, the n, name, options, refusal and
 *  NQ_READ_TRANSPOSE are read. A missing, infinite or non-numeric weight is refused with its line and cell. */
NQ_API nq_status nq_weights_read(const char* text, size_t length, const nq_reading* reading, double* weights,
                                 size_t capacity, uint32_t* n, nq_error* error);

#ifdef __cplusplus
}
#endif

#endif
