#pragma once

/// Before a short loop of a kernel, in a plugin that is built at -O2, which unrolls nothing by itself.
#define NQ_UNROLLED _Pragma("GCC unroll 16")
