/* Drawing boards as SVG. The conventions of nqueens.h hold here. */
#ifndef NQUEENS_PICTURES_H
#define NQUEENS_PICTURES_H

#include "text.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Draws the problem itself as SVG: queens, attacks and blocked squares. With `counts` from
 *  nq_count_by_square, which may be NULL, it is a heat map. n <= 256. */
NQ_API nq_status nq_draw(const nq_problem* problem, const nq_u128* counts, nq_text_fn write, void* user,
                         nq_error* error);

/** Draws the boards as one SVG sheet, with their attacks and the problem's restrictions. */
NQ_API nq_status nq_boards_draw(const nq_boards* boards, const nq_problem* problem, nq_text_fn write, void* user,
                                nq_error* error);

#ifdef __cplusplus
}
#endif

#endif
