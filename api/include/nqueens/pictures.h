/* Drawing boards as SVG. The conventions of nqueens.h hold here.
 *
 * Every picture, like those of NQ_FORMAT_SVG, has a caption: the result, the board, the rules in words
 * and a key. A picture takes n up to 256, and at most 1000 boards.
 */
#ifndef NQUEENS_PICTURES_H
#define NQUEENS_PICTURES_H

#include "text.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Draws the problem itself: its given queens, blocked squares and regions, and any conflict among
 *  them. With `counts`, which may be NULL, it is nq_draw_heat_map. Squares count from 0. */
NQ_API nq_status nq_draw(const nq_problem* problem, const nq_u128* counts, nq_text_fn write, void* user,
                         nq_error* error);

/** Draws the n * n `counts` of nq_count_by_square. The output's format must be NQ_FORMAT_SVG. */
NQ_API nq_status nq_draw_heat_map(const nq_problem* problem, const nq_u128* counts, const nq_output* output,
                                  nq_error* error);

/** Draws boards that need not be finished, each under the problem and any puzzle that its text
 *  states. Whatever breaks a rule is marked. Squares count from 0. */
NQ_API nq_status nq_boards_draw(const nq_boards* boards, const nq_problem* problem, nq_text_fn write, void* user,
                                nq_error* error);

/** Makes the check of nq_boards_check, and draws the boards with its verdict and their faults.
 *  NQ_OK whatever the verdict is. The output's format must be NQ_FORMAT_SVG. */
NQ_API nq_status nq_draw_verdict(const nq_boards* boards, const nq_problem* problem, const nq_options* options,
                                 uint32_t complete, const nq_output* output, nq_error* error);

/** The rules as a caption states them, for a picture of your own: "One queen in each row and
 *  column. No two may share a diagonal. 2 queens are given." */
NQ_API nq_status nq_rules_in_words(const nq_problem* problem, nq_text_fn write, void* user, nq_error* error);

#ifdef __cplusplus
}
#endif

#endif
