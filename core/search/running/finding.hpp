// Any one solution, searched for on the calling thread.
#pragma once

#include <span>

#include "search/running/call.hpp"

namespace nq {

/// NQ_OK, with a solution that has been checked; NQ_NONE; or NQ_GAVE_UP.
nq_status find(Call& call, const Problem& problem, std::span<uint32_t> columns);

}  // namespace nq
