#include "platform/clock.hpp"

#include "platform/windows/system.hpp"

namespace nq::platform {

double coarse_seconds() { return 1e-3 * static_cast<double>(GetTickCount64()); }

double thread_cpu_seconds() {
  FILETIME created{}, ended{}, kernel{}, user{};
  GetThreadTimes(GetCurrentThread(), &created, &ended, &kernel, &user);
  const auto seconds = [](FILETIME time) { return 1e-7 * (0x1p32 * time.dwHighDateTime + time.dwLowDateTime); };
  return seconds(kernel) + seconds(user);
}

}  // namespace nq::platform
