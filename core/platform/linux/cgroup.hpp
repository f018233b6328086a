// Containers and batch systems limit CPU time by a quota, which the affinity mask does not show.
#pragma once

#include <string>

namespace nq::platform {

/// The least quota of the process's cgroups and their ancestors, rounded up to whole CPUs, or UINT_MAX.
/// /proc and /sys are looked for under `root`.
unsigned cgroup_cpus(const std::string& root);

}  // namespace nq::platform
