#include <mach-o/loader.h>

#include "platform/native/image.hpp"

namespace nq::platform {

void Image::check() const {
#if defined(__aarch64__)
  constexpr cpu_type_t kOwnCpu = CPU_TYPE_ARM64;
#else
  constexpr cpu_type_t kOwnCpu = CPU_TYPE_X86_64;
#endif
  if (bytes_.starts_with("\xCA\xFE\xBA\xBE")) return;  // a universal file, whose parts the loader checks
  if (!bytes_.starts_with("\xCF\xFA\xED\xFE")) throw LoadError(kNoLibrary);
  const auto header = at<mach_header_64>(0);
  if (header.cputype != kOwnCpu || (header.filetype != MH_DYLIB && header.filetype != MH_BUNDLE)) {
    throw LoadError(kForeign);
  }
  uint64_t offset = sizeof header;
  for (uint32_t i = 0; i < header.ncmds; ++i) {
    const auto command = at<load_command>(offset);
    if (command.cmdsize < sizeof command) throw LoadError(kNoLibrary);
    if (command.cmd == LC_SEGMENT_64) {
      const auto segment = at<segment_command_64>(offset);
      require(segment.fileoff, segment.filesize);
    }
    offset += command.cmdsize;
  }
}

}  // namespace nq::platform
