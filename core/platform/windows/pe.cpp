#include "platform/native/image.hpp"
#include "platform/windows/system.hpp"

// The linker's name for the header of the file that holds this code.
extern "C" const IMAGE_DOS_HEADER __ImageBase;

namespace nq::platform {

void Image::check() const {
  if (!bytes_.starts_with("MZ")) throw LoadError(kNoLibrary);
  const uint64_t start = static_cast<DWORD>(at<IMAGE_DOS_HEADER>(0).e_lfanew);
  if (at<DWORD>(start) != IMAGE_NT_SIGNATURE) throw LoadError(kNoLibrary);
  const auto header = at<IMAGE_FILE_HEADER>(start + sizeof(DWORD));
  const auto* const own =
      reinterpret_cast<const IMAGE_NT_HEADERS*>(reinterpret_cast<uintptr_t>(&__ImageBase) + __ImageBase.e_lfanew);
  if (header.Machine != own->FileHeader.Machine || (header.Characteristics & IMAGE_FILE_DLL) == 0) {
    throw LoadError(kForeign);
  }
  const uint64_t sections = start + sizeof(DWORD) + sizeof header + header.SizeOfOptionalHeader;
  for (size_t i = 0; i < header.NumberOfSections; ++i) {
    const auto section = at<IMAGE_SECTION_HEADER>(sections + i * sizeof(IMAGE_SECTION_HEADER));
    require(section.PointerToRawData, section.SizeOfRawData);
  }
  if (header.PointerToSymbolTable == 0) return;
  const uint64_t names = header.PointerToSymbolTable + uint64_t{header.NumberOfSymbols} * IMAGE_SIZEOF_SYMBOL;
  require(names, at<DWORD>(names));  // the table of names begins with its size
}

}  // namespace nq::platform
