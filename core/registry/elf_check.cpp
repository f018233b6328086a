#include "registry/elf_check.hpp"

#include <link.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>
#include <system_error>

// The linker's name for the header of this very library.
extern const ElfW(Ehdr) own_header __asm__("__ehdr_start") __attribute__((visibility("hidden")));

namespace nq {

std::optional<std::string> shared_object_defect(const std::filesystem::path& file) {
  std::error_code error;
  const auto status = std::filesystem::status(file, error);
  if (error) return error.message();
  if (!std::filesystem::is_regular_file(status)) return "it is not a regular file";
  const uint64_t size = std::filesystem::file_size(file, error);
  if (size == 0) return "the file is empty";

  const std::unique_ptr<FILE, int (*)(FILE*)> stream(std::fopen(file.c_str(), "rbe"), std::fclose);
  if (!stream) return std::generic_category().message(errno);
  const auto read_at = [&](uint64_t offset, auto& value) {
    return std::fseek(stream.get(), static_cast<long>(offset), SEEK_SET) == 0 &&
           std::fread(&value, sizeof value, 1, stream.get()) == 1;
  };
  const auto fits = [size](uint64_t offset, uint64_t length) { return offset <= size && length <= size - offset; };
  constexpr const char* kTruncated = "the file is truncated";

  ElfW(Ehdr) header{};
  const bool whole_header = read_at(0, header);
  if (std::memcmp(header.e_ident, ELFMAG, SELFMAG) != 0) return "it is not a shared object";
  if (!whole_header) return kTruncated;
  if (header.e_type != ET_DYN || header.e_machine != own_header.e_machine || header.e_phentsize != sizeof(ElfW(Phdr))) {
    return "it is not a shared object for this machine";
  }
  for (size_t i = 0; i < header.e_phnum; ++i) {
    ElfW(Phdr) segment{};
    if (!read_at(header.e_phoff + i * sizeof segment, segment) || !fits(segment.p_offset, segment.p_filesz)) {
      return kTruncated;
    }
  }
  if (!fits(header.e_shoff, uint64_t{header.e_shnum} * header.e_shentsize)) return kTruncated;
  return std::nullopt;
}

}  // namespace nq
