/* What a puzzle app needs: to inspect a half-finished board, to give hints, to rate and to make puzzles.
 *
 * The conventions of nqueens.h hold here too. A puzzle is an nq_problem: its rules, regions, given
 * queens and blocked squares. These calls use no solver, and their answers are the same on every
 * system. Of the options they read the timeout, the cancel token and the progress callback;
 * nq_generate reads the seed too, and nq_rate_pack the threads.
 */
#ifndef NQUEENS_PUZZLE_H
#define NQUEENS_PUZZLE_H

#include "grade.h"
#include "nqueens.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { NQ_MAX_PUZZLE_N = 32 };

/** What the player has added to a puzzle; NULL in its place is nothing yet. A mark says "no queen
 *  here". Squares that a queen attacks need no mark. List the moves oldest first, if you know. */
typedef struct nq_play {
  uint32_t size;
  uint32_t base; /**< The number of the first row and column in sentences, 0 or 1. */
  const nq_square* queens;
  size_t queen_count;
  const nq_square* marks;
  size_t mark_count;
} nq_play;

/* ---- Inspecting ------------------------------------------------------------------------- */

/** Whether no completion, some, or every one has a queen on a square. */
enum { NQ_SQUARE_IMPOSSIBLE = 0, NQ_SQUARE_POSSIBLE = 1, NQ_SQUARE_FORCED = 2 };

/** A completion is a solution that has the player's queens, and none on a mark. */
typedef struct nq_inspection {
  uint32_t size;
  uint32_t completions; /**< Out: 0, 1, or 2 for several. */
  uint32_t solved;      /**< Out: nonzero if the queens on the board are a completion already. */
  uint32_t conflicts;   /**< Out: how many there are. */
  uint8_t* squares;     /**< In: room for n * n NQ_SQUARE_*, row by row. NULL saves that work. */
  uint32_t* columns;    /**< In: room for one completion, which is written if there is any. May be NULL. */
  nq_fault_fn report;   /**< In: gets every conflict. May be NULL. */
  void* user;
} nq_inspection;

/** A conflict is a pair of queens that the rules forbid, or a queen on a blocked or marked square
 *  (NQ_FAULT_BLOCKED). Returns NQ_OK whatever it finds. It never counts: one completion is a
 *  witness for n squares. */
NQ_API nq_status nq_inspect(const nq_problem* problem, const nq_play* play, const nq_options* options,
                            nq_inspection* inspection, nq_error* error);

/* ---- Hints ------------------------------------------------------------------------------ */

/** The difficulty of a step, or of a puzzle (see nq_rating). */
enum { NQ_EASY = 1, NQ_MEDIUM = 2, NQ_HARD = 3 };

/** Easiest first. A line is a row or a column. */
enum {
  NQ_HINT_LAST_SQUARE = 1, /**< Easy: a line or a region has one square left. */
  NQ_HINT_CONFINED = 2,    /**< Medium: a region lies within one line, or a line within one region. */
  NQ_HINT_LEAVES_NONE = 3, /**< Medium: a queen here would leave a line or a region with no square. */
  NQ_HINT_GROUP = 4,       /**< Hard: k regions lie within k lines, or k lines within k regions. */
  NQ_HINT_SUPPOSITION = 5, /**< Hard: a queen here, and the easy steps that follow, would leave one with none. */
  NQ_HINT_WRONG_QUEEN = 6, /**< This and the next: the player's moves leave no completion. */
  NQ_HINT_WRONG_MARK = 7,
  NQ_HINT_SOLVED = 8, /**< This and the next two end the hints. */
  NQ_HINT_STUCK = 9,  /**< None of these steps applies, and hints never guess. */
  NQ_HINT_NO_SOLUTION = 10
};

/** What the player should do on the squares that a hint decides. */
enum { NQ_MOVE_NONE = 0, NQ_MOVE_PLACE = 1, NQ_MOVE_MARK = 2, NQ_MOVE_TAKE_BACK = 3, NQ_MOVE_ERASE = 4 };

typedef struct nq_advice {
  uint32_t size;
  uint32_t kind;       /**< NQ_HINT_*. */
  uint32_t move;       /**< NQ_MOVE_*; NQ_MOVE_NONE for the last hint. */
  uint32_t difficulty; /**< Of a deduction; else 0. */
  const char* name;    /**< Of the kind, such as "last-square". */
  const char* sentence;
  const nq_square* decides;
  size_t decides_count;
  const nq_square* rests_on; /**< The squares to look at. */
  size_t rests_on_count;
  size_t forced_count; /**< For a supposition, `rests_on` starts with this many queens that it forces, in order. */
} nq_advice;

/** Return nonzero to stop. */
typedef int32_t (*nq_advice_fn)(void* user, const nq_advice* advice);

/** Tells `visit` the easiest next step. Until `visit` stops it, it goes on as if the player had taken
 *  each step, and ends with a hint that has no move. A deduction holds for every completion. */
NQ_API nq_status nq_hint(const nq_problem* problem, const nq_play* play, const nq_options* options, nq_advice_fn visit,
                         void* user, nq_error* error);

/* ---- Rating ----------------------------------------------------------------------------- */

/** Whether the solution that came with a puzzle solves it. */
enum { NQ_STORED_NONE = 0, NQ_STORED_RIGHT = 1, NQ_STORED_WRONG = 2 };

/** The score is the effort of the whole solution; the manual has the formula. A turn, a reflection or
 *  new labels leave it as it is. With regions, a puzzle is easy up to 3 points for each queen to place,
 *  and medium up to 6. Without, it is as difficult as the hardest step that it needs. */
typedef struct nq_rating {
  uint32_t size;
  uint32_t n;
  uint32_t solutions;  /**< 0, 1, or 2 for several. */
  uint32_t stored;     /**< NQ_STORED_*. */
  uint32_t difficulty; /**< 0 unless there is one solution, and hints reach it. */
  uint32_t score;      /**< 0 if the difficulty is. */

  /* The rest is for a pack; nq_rate leaves it 0. */
  uint64_t record;   /**< From 1. */
  uint64_t line;     /**< Where it starts in the text, from 1. */
  uint64_t repeats;  /**< The first record that is the same puzzle after a turn, a reflection or new labels, or 0. */
  const char* id;    /**< The record's "id" as JSON text, or NULL. */
  const char* error; /**< NULL, or why the record is broken. Then only `record`, `line` and `id` are set. */
} nq_rating;

/** `solution` is the n columns that are stored with the puzzle, or NULL. About 30 microseconds at n = 9. */
NQ_API nq_status nq_rate(const nq_problem* puzzle, const uint32_t* solution, const nq_options* options,
                         nq_rating* rating, nq_error* error);

/** Return nonzero to stop. */
typedef int32_t (*nq_rating_fn)(void* user, const nq_rating* rating);

/** Rates each puzzle of a text, on all threads, and calls `visit` in their order. The text holds records
 *  as for grade.h, of any sizes, or the grids that nq_generate writes. A broken record is a rating with
 *  an `error`, and the rest go on. Grids that cannot be read are NQ_ERROR_TEXT. */
NQ_API nq_status nq_rate_pack(const char* text, size_t length, const nq_records* records, const nq_options* options,
                              nq_rating_fn visit, void* user, nq_error* error);

/** Writes the puzzles of such a text in any format that nq_problem_write takes. JSON keeps each record's
 *  solution, and its other keys, such as "id" and "score". A broken record is NQ_ERROR_TEXT, before any text. */
NQ_API nq_status nq_pack_write(const char* text, size_t length, const nq_records* records, const nq_options* options,
                               const nq_output* output, nq_error* error);

/* ---- Generating ------------------------------------------------------------------------- */

/** What is added to a board to leave it one solution. */
enum { NQ_KIND_QUEENS = 0, NQ_KIND_BLOCKED = 1, NQ_KIND_REGIONS = 2 };

/** `puzzle` may be passed to any call that takes a const problem, or copied; nq_rate gives its score.
 *  Return nonzero to stop. */
typedef int32_t (*nq_puzzle_fn)(void* user, const nq_problem* puzzle, const uint32_t* solution, uint32_t difficulty);

/** Which puzzles to make, and who gets them: `visit`, `output`, or both. */
typedef struct nq_recipe {
  uint32_t size;
  uint32_t kind;       /**< NQ_KIND_*. */
  uint32_t difficulty; /**< NQ_EASY, NQ_MEDIUM or NQ_HARD. 0: any. */
  uint32_t count;      /**< 0: one. */
  nq_puzzle_fn visit;
  void* user;
  const nq_output* output; /**< As for nq_problem_write; the JSON also has "solution", "difficulty" and "score". */

  uint32_t least_score;     /**< As nq_rate gives it. Both ends count. */
  uint32_t most_score;      /**< 0: no limit. */
  uint32_t smallest_region; /**< In squares, for NQ_KIND_REGIONS. 0: 2 from n = 7, else 1. */
  uint32_t reserved;        /**< Leave 0. */
} nq_recipe;

/** Makes puzzles that have one solution, which hints reach. Each keeps all that `board` has, and no
 *  two are alike, even after a turn or a reflection. New regions are connected, and from n = 7
 *  none has over 40% of the board.
 *  The seed is the caller's: the library draws none, so every call without one gives the puzzles of
 *  seed 0. A seed gives the same puzzles everywhere, and a larger count the same ones first.
 *  NQ_GAVE_UP if a fixed amount of work brings nothing new; NQ_NONE if `board` has no
 *  solution. However it ends, `made`, which may be NULL, is right, and the text is well formed. */
NQ_API nq_status nq_generate(const nq_problem* board, const nq_recipe* recipe, const nq_options* options,
                             uint32_t* made, nq_error* error);

/** A new problem with the same context and board, such as a generated one that is to be kept. */
NQ_API nq_status nq_problem_copy(const nq_problem* problem, nq_problem** copy, nq_error* error);

/** Writes the puzzle itself, in NQ_FORMAT_GRID, _CHECKERED, _OUTLINED, _JSON, _JSONL or _SVG. nq_boards_read
 *  reads the grid and the JSON back as the same puzzle. A grid has a line such as "rules: torus" above
 *  it, unless the rules are the default. JSON is an array of the objects that JSONL has one a line, and
 *  counts from 0, as its "base" says. Both letter the regions afresh, from A. */
NQ_API nq_status nq_problem_write(const nq_problem* puzzle, const nq_output* output, nq_error* error);

#ifdef __cplusplus
}
#endif

#endif
