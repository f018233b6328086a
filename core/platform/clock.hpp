// Two clocks, in seconds from some start.
#pragma once

namespace nq::platform {

/// Cheap to read, and good to a few milliseconds.
double coarse_seconds();

/// The CPU time of the calling thread.
double thread_cpu_seconds();

}  // namespace nq::platform
