// Numbered jobs on the threads of a call.
#pragma once

#include "search/running/call.hpp"

namespace nq::large {

/// `worker` is below the call's number of threads, and no two jobs that run at once share it.
using Job = std::function<void(size_t number, unsigned worker, const Poll& poll)>;

/// Runs the jobs from 0 to count - 1. `nanoseconds` is a rough cost of one: small work stays on the calling thread.
void run_jobs(Call& call, size_t count, double nanoseconds, const Job& job);

}  // namespace nq::large
