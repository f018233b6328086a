"""Files of core/platform/ for systems that no test can run, against mocks that act as those systems' manuals say."""

import errno

import pytest
from user import ROOT, Shell

WINDOWS_H = """
#include <cstdint>
using USHORT = unsigned short;
using DWORD = uint32_t;
using DWORD_PTR = uint64_t;
constexpr USHORT ALL_PROCESSOR_GROUPS = 0xffff;
void* GetCurrentProcess();
int GetProcessGroupAffinity(void* process, USHORT* count, USHORT* groups);
int GetProcessAffinityMask(void* process, DWORD_PTR* own, DWORD_PTR* all);
DWORD GetActiveProcessorCount(USHORT group);
"""

# A machine with groups of 64, 64 and 32 CPUs. The arguments are the process's mask and its groups.
WINDOWS = """
#include <windows.h>
#include <cstdio>
#include <cstdlib>
#include "platform/cpu.hpp"
char** arguments;
void* GetCurrentProcess() { return nullptr; }
int GetProcessGroupAffinity(void*, USHORT* count, USHORT* groups) {
  for (*count = 0; arguments[2 + *count]; ++*count) groups[*count] = atoi(arguments[2 + *count]);
  return 1;
}
int GetProcessAffinityMask(void*, DWORD_PTR* own, DWORD_PTR* all) {
  *own = strtoull(arguments[1], nullptr, 16), *all = ~DWORD_PTR{0};
  return 1;
}
DWORD GetActiveProcessorCount(USHORT group) { return group == ALL_PROCESSOR_GROUPS ? 160 : group == 2 ? 32 : 64; }
int main(int, char** words) { arguments = words, printf("%u", nq::platform::usable_cpus()); }
"""

# The argument is the errno with which F_FULLFSYNC fails, or 0.
MACOS = """
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <system_error>
#include "platform/file.hpp"
int cause;
extern "C" int __wrap_fcntl(int, int command) {
  printf(command == F_FULLFSYNC ? "full " : "other ");
  return (errno = cause) ? -1 : 0;
}
extern "C" int __wrap_fsync(int) { return printf("plain ") < 0; }
int main(int, char** words) try {
  cause = atoi(words[1]);
  nq::platform::File("checkpoint", nq::platform::File::Mode::kAppend).sync();
} catch (const std::system_error&) {
  printf("error ");
}
"""


@pytest.fixture
def shell(tmp_path):
    return Shell(tmp_path)


def compile_with_mock(shell, source, mock, flags):
    (shell.folder / "mock.cpp").write_text(mock)
    shell(f"c++ -std=c++20 -I'{ROOT}/core' {flags} '{ROOT}/core/platform/{source}' mock.cpp")


def test_windows_threads_fill_every_processor_group_of_the_process(shell):
    (shell.folder / "windows.h").write_text(WINDOWS_H)
    compile_with_mock(shell, "windows/cpu.cpp", WINDOWS, "-I.")
    whole_group = "f" * 16
    assert shell(f"./a.out {whole_group} 0 1 2") == "160"  # Windows 11 gives the primary group's mask
    assert shell("./a.out 0 1 2") == "96"  # Windows 10 gives none, once threads were moved to other groups
    assert shell(f"./a.out {whole_group} 0") == "64"
    assert shell("./a.out f0 1") == "4"


def test_macos_flushes_the_drives_cache_where_the_file_system_can(shell):
    compile_with_mock(shell, "posix/file.cpp", MACOS, "-DF_FULLFSYNC=51 -Wl,--wrap=fcntl,--wrap=fsync")
    assert shell("./a.out 0") == "full "
    assert shell(f"./a.out {errno.ENOTSUP}") == "full plain "
    assert shell(f"./a.out {errno.EIO}") == "full error "
