#include "platform/linux/cgroup.hpp"

#include <unistd.h>

#include <algorithm>
#include <climits>
#include <cstdio>
#include <memory>

namespace nq::platform {
namespace {

// Empty if it cannot be read.
std::string text_of(const std::string& path) {
  const std::unique_ptr<FILE, int (*)(FILE*)> file(std::fopen(path.c_str(), "re"), std::fclose);
  std::string text;
  for (int c = 0; file && (c = std::getc(file.get())) != EOF;) text += static_cast<char>(c);
  return text;
}

// Version 2 has "QUOTA PERIOD" in one file, and version 1 a file for each. No limit is "max" or -1.
unsigned quota_in(const std::string& folder) {
  const std::string text = text_of(folder + "/cpu.max") + text_of(folder + "/cpu.cfs_quota_us") + ' ' +
                           text_of(folder + "/cpu.cfs_period_us");
  long long quota = 0, period = 0;
  if (std::sscanf(text.c_str(), "%lld %lld", &quota, &period) != 2 || quota <= 0 || period <= 0) return UINT_MAX;
  return std::min<long long>((quota - 1) / period + 1, UINT_MAX);
}

unsigned quota_of_group(const std::string& mount, std::string group) {
  // In a container the mount can start below the top, and then lacks the first parts of the group's path.
  while (!group.empty() && access((mount + group).c_str(), F_OK) != 0) group.erase(0, group.find('/', 1));
  unsigned least = quota_in(mount);
  for (; group.starts_with('/'); group.erase(group.rfind('/'))) least = std::min(least, quota_in(mount + group));
  return least;
}

}  // namespace

// A line is "NUMBER:CONTROLLERS:GROUP". Version 1 is mounted under the controllers' names, and version 2 has none.
unsigned cgroup_cpus(const std::string& root) {
  const std::string groups = text_of(root + "/proc/self/cgroup"), mounts = root + "/sys/fs/cgroup/";
  unsigned least = UINT_MAX;
  for (size_t start = 0, end = 0; (end = groups.find('\n', start)) != groups.npos; start = end + 1) {
    const size_t first = groups.find(':', start), second = groups.find(':', first + 1);
    if (first > end || second > end) continue;
    const std::string controllers = groups.substr(first + 1, second - first - 1);
    const std::string group = groups.substr(second + 1, end - second - 1);
    if (!controllers.empty() && (',' + controllers + ',').find(",cpu,") == groups.npos) continue;
    const bool named_in_full = access((mounts + controllers).c_str(), F_OK) == 0;
    least = std::min(least, quota_of_group(mounts + (named_in_full ? controllers : "cpu"), group));
  }
  return least;
}

}  // namespace nq::platform
