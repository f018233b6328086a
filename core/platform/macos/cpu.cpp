#include "platform/cpu.hpp"

#include <algorithm>
#include <thread>

namespace nq::platform {

unsigned usable_cpus() noexcept { return std::max(1U, std::thread::hardware_concurrency()); }

}  // namespace nq::platform
