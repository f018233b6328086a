/* The C callbacks that JavaScript hands to the library. Each is an import, whose address an export
 * gives. JavaScript finds the function to call by the number that it passed as `user`. */
#include <malloc.h>
#include <nqueens/puzzle.h>

#define CALLBACK(kind)                                                                                   \
  __attribute__((import_module("host"), import_name(#kind))) __typeof__(*(nq_##kind##_fn)0) host_##kind; \
  __attribute__((export_name(#kind "_callback"))) nq_##kind##_fn kind##_callback(void) { return host_##kind; }

CALLBACK(progress)
CALLBACK(piece)
CALLBACK(text)
CALLBACK(line)
CALLBACK(fault)
CALLBACK(step)
CALLBACK(solver)
CALLBACK(advice)
CALLBACK(grade)
CALLBACK(rating)

/* Lets the tests see a leak. */
__attribute__((export_name("bytes_in_use"))) size_t bytes_in_use(void) { return mallinfo().uordblks; }
