#include <link.h>
#include <sys/auxv.h>

#include <algorithm>

#include "platform/native/image.hpp"

// The linker's name for the header of the file that holds this code.
extern const ElfW(Ehdr) own_header __asm__("__ehdr_start") __attribute__((visibility("hidden")));

namespace nq::platform {
namespace {

// A statically linked program would give each plugin a second C library, which knows nothing of its threads.
bool program_is_static() {
  // The kernel's list names the program itself. Under dlmopen, dl_iterate_phdr would show only one namespace.
  const auto* const first =
      reinterpret_cast<const ElfW(Phdr)*>(getauxval(AT_PHDR));  // NOLINT(performance-no-int-to-ptr)
  return std::none_of(first, first + getauxval(AT_PHNUM),
                      [](const auto& segment) { return segment.p_type == PT_INTERP; });
}

}  // namespace

void Image::check() const {
  if (program_is_static()) throw LoadError("a statically linked program cannot load plugins; use nq_add_solver");
  if (!bytes_.starts_with(ELFMAG)) throw LoadError(kNoLibrary);
  const auto header = at<ElfW(Ehdr)>(0);
  if (header.e_type != ET_DYN || header.e_machine != own_header.e_machine || header.e_phentsize != sizeof(ElfW(Phdr))) {
    throw LoadError(kForeign);
  }
  for (size_t i = 0; i < header.e_phnum; ++i) {
    const auto segment = at<ElfW(Phdr)>(header.e_phoff + i * sizeof(ElfW(Phdr)));
    require(segment.p_offset, segment.p_filesz);
  }
  require(header.e_shoff, uint64_t{header.e_shnum} * header.e_shentsize);
}

}  // namespace nq::platform
