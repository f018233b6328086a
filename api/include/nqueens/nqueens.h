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

/* ---- Results ---------------------------------------------------------------------------- */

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
  NQ_ERROR_CHECKPOINT = -8 /**< It cannot be read or written, is damaged, or is of another count. */
};

/** Says why, whenever a call returns a negative status. */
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
  const char* solver;    /**< NULL, "" or "auto": the best one loaded for this board and job. */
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

/** A listing that is read page by page. It copies the problem and the options, keeps its solver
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
 *  A direct search that uses no plugin; n <= 32. */
NQ_API nq_status nq_count_symmetric(const nq_problem* problem, const nq_options* options, nq_u128* half_turn,
                                    nq_u128* quarter_turn, nq_error* error);

/** The number of solutions through each square: n * n counts, row by row. n <= 4096. */
NQ_API nq_status nq_count_by_square(const nq_problem* problem, const nq_options* options, nq_u128* counts,
                                    nq_error* error);

/** The number of solutions before this one. NQ_INVALID if it is not a solution. */
NQ_API nq_status nq_rank(const nq_problem* problem, const nq_options* options, const uint32_t* columns, nq_u128* rank,
                         nq_error* error);

/** Draws `draws` solutions, exactly uniformly and with replacement, n entries each.
 *  Costs some tens of counts of the board. NQ_NONE if there is nothing to draw. */
NQ_API nq_status nq_sample(const nq_problem* problem, const nq_options* options, uint32_t* columns, size_t draws,
                           nq_error* error);

/* ---- One solution ----------------------------------------------------------------------- */

/** Any one solution: NQ_OK, NQ_NONE or NQ_GAVE_UP. When a solver gives up, `auto` tries the next. */
NQ_API nq_status nq_find(const nq_problem* problem, const nq_options* options, uint32_t* columns, nq_error* error);

/** The least of the 8 turns and reflections of a permutation. The two arrays may be the same. */
NQ_API nq_status nq_canonical(uint32_t n, const uint32_t* columns, uint32_t* least, nq_error* error);

/* ---- Long counts ------------------------------------------------------------------------ */

/** A count is the sum of numbered pieces. What each piece counts depends on the problem, the
 *  solver and the scheme alone. Shard I of K holds the pieces p with p % K == I - 1. */
typedef struct nq_split {
  uint32_t size;
  uint32_t scheme;
  uint64_t pieces;
  char solver[NQ_NAME_SIZE]; /**< What `auto` stands for here, alike on every machine. */
} nq_split;

NQ_API nq_status nq_count_split(const nq_problem* problem, const nq_options* options, nq_split* split, nq_error* error);

/** Return nonzero to stop. */
typedef int32_t (*nq_piece_fn)(void* user, uint64_t piece, const nq_u128* count);

/** Counts the listed pieces, and reports each in any order. Pieces that finished before a cancel
 *  or a timeout are still reported. */
NQ_API nq_status nq_count_pieces(const nq_problem* problem, const nq_options* options, const uint64_t* pieces,
                                 size_t piece_count, nq_piece_fn report, void* user, nq_error* error);

/** Times a sample of pieces for a few seconds, and gives the seconds that one core would take
 *  for all. NQ_GAVE_UP if the solver's pieces are too long to time. */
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

/** Goes on from the file `checkpoint`, or starts it, and locks it until the ledger is freed. With
 *  NULL there is no file. The file of another count is refused, and left as it is. The options'
 *  solver and shard are settled here; `auto` means the solver that the file names. */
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
  uint32_t with;          /**< The NQ_WITH_* bits that were asked for. */
  uint32_t shard, shards; /**< 1 of 1 for the whole count. */
  uint32_t has_classes;   /**< Nonzero if they were asked for, or come with verifying. */
  const char* solver;
  const char* verifier;      /**< The second solver, or "". */
  uint64_t pieces, finished; /**< Of this shard. */
  nq_u128 solutions;         /**< Of the finished pieces. What follows needs the whole count, and is 0 without. */
  nq_u128 classes, half_turn, quarter_turn;
  const nq_u128* by_square; /**< n * n counts, row by row, or NULL. */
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

/** Hears one kind of trouble with its first few cases, in lines of text. */
typedef void (*nq_finding_fn)(void* user, const char* finding);

/** A ledger in memory of the whole count, if the records hold each of its pieces exactly once.
 *  Else NQ_INVALID and no ledger, and `report`, which may be NULL, hears what is missing, repeated
 *  or in disagreement. A record that is damaged, or of another count, is an error. */
NQ_API nq_status nq_ledger_merge(nq_context* context, const nq_options* options, const nq_record* records,
                                 size_t record_count, nq_finding_fn report, void* user, nq_ledger** ledger,
                                 nq_error* error);

/** Counts up to `pieces` of the finished pieces again, drawn by the options' seed. NQ_INVALID if
 *  any comes out otherwise; `report`, which may be NULL, hears which. */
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

/** Like nq_count_pieces, for the ledger's pieces. It records nothing. */
NQ_API nq_status nq_ledger_count(nq_ledger* ledger, const nq_options* options, const uint64_t* pieces,
                                 size_t piece_count, nq_piece_fn report, void* user, nq_error* error);

/** Records an unfinished piece. It reaches the file with the next nq_ledger_save. */
NQ_API nq_status nq_ledger_add(nq_ledger* ledger, uint64_t piece, const nq_u128* count, nq_error* error);

/** Writes what was added, so that it outlives the process. Every 3 seconds, or at once if `sync`
 *  is nonzero, it also waits for the disk, so that it outlives the machine. */
NQ_API nq_status nq_ledger_save(nq_ledger* ledger, uint32_t sync, nq_error* error);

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

/** Draws the problem itself as SVG: queens, attacks and blocked squares. With `counts` from
 *  nq_count_by_square, which may be NULL, it is a heat map. n <= 256. */
NQ_API nq_status nq_draw(const nq_problem* problem, const nq_u128* counts, nq_text_fn write, void* user,
                         nq_error* error);

/* ---- Reading ---------------------------------------------------------------------------- */

enum { NQ_BASE_INFER = 0, NQ_BASE_ZERO = 1, NQ_BASE_ONE = 2 };
enum { NQ_MAX_TEXT = 1 << 30 };

enum {
  NQ_READ_TRANSPOSE = 1, /**< The index of a list is the column, and its entries are rows. */
  NQ_READ_LISTING = 2,   /**< An empty text is a listing of no boards. */
  /** Take only the last answer in running text. No text is then an error: one without a board of
   *  the right size gives no boards, their account says why, and their check fails. */
  NQ_READ_LAST = 4,
  NQ_READ_PUZZLE = 8,  /**< The text is one puzzle: several are refused, and a JSON object's solution is left out. */
  NQ_READ_REGIONS = 16 /**< The text holds a map of regions, and perhaps squares beside it. */
};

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
} nq_reading;

/** The boards of one text, all of one size: grids, lists, pairs, squares, FEN, facts. */
typedef struct nq_boards nq_boards;

/** Takes UTF-8, UTF-16 or Latin-1, in linear time. A text with two readings is an error that names
 *  them, and so is a line that may hold a board but cannot be read. */
NQ_API nq_status nq_boards_read(const char* text, size_t length, const nq_reading* reading, nq_boards** boards,
                                nq_error* error);
NQ_API void nq_boards_free(nq_boards* boards);
NQ_API size_t nq_boards_count(const nq_boards* boards);

/** n. It is 0 only if there are no boards, and neither the text nor the reading gave an n. */
NQ_API uint32_t nq_boards_size(const nq_boards* boards);

/** The line, from 1, at which that board starts; 0 if there is no such board. */
NQ_API uint64_t nq_boards_line(const nq_boards* boards, size_t index);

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

/** Fills in `account`. `passed`, which may be NULL, hears each line that was passed over, in order. */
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

/** Draws the boards as one SVG sheet, with their attacks and the problem's restrictions. */
NQ_API nq_status nq_boards_draw(const nq_boards* boards, const nq_problem* problem, nq_text_fn write, void* user,
                                nq_error* error);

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
  nq_fault_fn report; /**< In: hears the first 5 faults of each kind on each board. May be NULL. */
  void* user;
  uint64_t attacking_pairs; /**< Out, like the rest. Pairs of queens that attack each other. */
  uint64_t invalid_boards;
  uint64_t repeats;
  nq_u128 missing_solutions;
} nq_verdict;

/** NQ_OK if these n columns solve the problem, else NQ_INVALID. Linear time and memory.
 *  A column off the board is an error. `verdict` may be NULL. */
NQ_API nq_status nq_check(const nq_problem* problem, const uint32_t* columns, nq_verdict* verdict, nq_error* error);

/** NQ_INVALID if given queens attack each other, or stand on blocked squares. It does not search. */
NQ_API nq_status nq_check_problem(const nq_problem* problem, nq_verdict* verdict, nq_error* error);

/** Checks each board, and that none repeats. If `complete`, also that no solution is missing;
 *  the first 100 that are get reported. A board must also solve any puzzle that its text states. */
NQ_API nq_status nq_boards_check(const nq_boards* boards, const nq_problem* problem, const nq_options* options,
                                 uint32_t complete, nq_verdict* verdict, nq_error* error);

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

/* ---- Logging ---------------------------------------------------------------------------- */

enum { NQ_LOG_OFF = 0, NQ_LOG_ERROR = 1, NQ_LOG_WARNING = 2, NQ_LOG_INFO = 3, NQ_LOG_DEBUG = 4 };

typedef void (*nq_log_fn)(void* user, uint32_t level, const char* message);

/** Sends messages up to `level` to `sink`. Until then, and with NULL, the library is silent. */
NQ_API nq_status nq_set_log(nq_context* context, uint32_t level, nq_log_fn sink, void* user, nq_error* error);

#ifdef __cplusplus
}
#endif

#endif
