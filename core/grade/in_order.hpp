// Independent items on all threads, with their results in order.
#pragma once

#include "search/running/call.hpp"

namespace nq::grade {

/// Calls `work` for each index below `count`, on any thread. As the items get done, calls `deliver` for each in
/// rising order, on the calling thread. Either may throw, which ends all work.
void work_in_order(Call& call, size_t count, const std::function<void(size_t index, const Poll& poll)>& work,
                   const std::function<void(size_t index)>& deliver);

}  // namespace nq::grade
