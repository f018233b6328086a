// A problem as input for general solvers.
#pragma once

#include "text/formats.hpp"

namespace nq::large {

/// `format` is one of NQ_EXPORT_*.
void export_problem(Call& call, const Problem& problem, uint32_t format, const TextSink& sink);

}  // namespace nq::large
