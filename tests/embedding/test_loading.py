"""Plugins as their authors meet them: with libraries of their own, rebuilt while loaded, and under a debugger."""

import os
import sys
import textwrap

import pytest
from user import EXAMPLES

PLUGIN = """
#include <nqueens/plugin.h>
int helper(void);
static nq_status count(const nq_job* job, nq_u128* total) { total->low = TOTAL; total->high = 0; return NQ_OK; }
static const nq_solver solver = {.size = sizeof solver, .abi = 1, .name = "mine", .max_n = 1, .count = count};
const nq_solver* nq_plugin_v1(uint32_t index) { return index == 0 ? &solver : NULL; }
"""

HOST = """
import ctypes as c, os, shutil
library, context, problem, error = c.CDLL("libnqueens.so"), c.c_void_p(), c.c_void_p(), c.create_string_buffer(512)
library.nq_context_new(c.byref(context), None)
library.nq_problem_new(context, 1, c.byref(problem), None)

class Options(c.Structure):
    _fields_ = [("size", c.c_uint32), ("threads", c.c_uint32), ("solver", c.c_char_p)]

def load(path, replace=1):
    total = (c.c_uint64 * 2)()
    if library.nq_load(context, path.encode(), replace, error) == 0:
        library.nq_count(problem, c.byref(Options(16, 1, b"mine")), total, error)
    print(error.value.decode() or total[0])

def give_up_writing():
    import resource
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
"""


def compile_plugin(shell, name, total, flags=""):
    (shell.folder / "plugin.c").write_text(PLUGIN)
    shell(f"cc -shared -fPIC $(pkg-config --cflags nqueens) '-DTOTAL={total}' plugin.c -o {name} {flags}")


def host(shell, script, variables=""):
    (shell.folder / "host.py").write_text(HOST + textwrap.dedent(script))
    return shell(f"mkdir -p temporary; TMPDIR=$PWD/temporary {variables} '{sys.executable}' host.py").splitlines()


@pytest.fixture
def two_editions(shell):
    """In own/, with a helper library of their own. The system has another of that name."""
    for folder, value in (("own", 100), ("system", 900)):
        shell(f"mkdir {folder}; echo 'int helper(void) {{ return {value}; }}' >helper.c")
        shell(f"cc -shared -fPIC helper.c -o {folder}/libhelper.so")
    for edition in (1, 2):
        flags = "-Lown -lhelper -Wl,-rpath,'$ORIGIN':$PWD/system"
        compile_plugin(shell, f"own/{edition}.so", f"helper() + {edition}", flags)


def test_a_plugin_finds_its_own_library_and_is_replaced_by_its_new_code(shell, two_editions):
    script = """
        load("own/1.so")
        shutil.copyfile("own/2.so", "own/1.so")
        load("own/1.so")
    """
    assert host(shell, script) == ["101", "102"]
    assert sorted(os.listdir(shell.folder / "own")) == ["1.so", "2.so", "libhelper.so"]


def test_where_no_copy_can_be_made_a_replace_says_so(shell, two_editions):
    script = """
        give_up_writing()
        load("own/1.so")
        load("own/1.so")
        os.rename("own/2.so", "own/1.so")
        load("own/1.so")
    """
    first, same_again, changed = host(shell, script)
    assert (first, same_again) == ("101", "101") and "old code is still loaded" in changed


def test_a_plugin_that_cannot_be_unloaded_is_still_replaced(shell):
    for edition in (1, 2):
        compile_plugin(shell, f"{edition}.so", edition, "-Wl,-z,nodelete")
    script = """
        load("1.so")
        library.nq_unload(context, b"mine", None)
        os.rename("2.so", "1.so")
        load("1.so", replace=0)
    """
    assert host(shell, script) == ["1", "2"]


def test_a_loaded_plugin_holds_no_descriptor_and_no_file(shell):
    compile_plugin(shell, "1.so", 1)
    script = """
        before = os.listdir("/proc/self/fd")
        load("1.so")
        assert os.listdir("/proc/self/fd") == before and os.listdir("temporary") == []
        os.closerange(3, 100)
        reused = [os.open("host.py", os.O_RDONLY) for _ in range(10)]
        library.nq_unload(context, b"mine", None)
        for descriptor in reused:
            os.fstat(descriptor)
    """
    assert host(shell, script) == ["1"]


def test_the_loaders_complaint_names_the_users_file(shell):
    compile_plugin(shell, "lacking.so", "helper()")
    (message,) = host(shell, 'load("lacking.so")')
    assert "lacking.so: undefined symbol: helper" in message and "nqueens-plugin" not in message


def test_gdb_stops_in_a_plugin_and_shows_its_source(shell, prefix):
    shell(f"cc -g -shared -fPIC $(pkg-config --cflags nqueens) '{EXAMPLES}/plugin/template.c' -o template.so")
    commands = "-ex 'set breakpoint pending on' -ex 'tbreak each' -ex run -ex 'print job->n' -ex continue"
    program = f"'{prefix}/bin/nqueens' count 6 --threads 1 --plugin template.so --solver template"
    output = shell(f"timeout -s KILL 60 gdb -nx -batch {commands} --args {program} | cat")
    assert "template.c:" in output and "$1 = 6" in output and "exited normally" in output


@pytest.mark.skipif(os.uname().machine != "x86_64", reason="these are x86 extensions")
@pytest.mark.parametrize("hidden", ["", "bmi1", "bmi2", "fma", "avx2", "popcnt"])
def test_a_cpu_that_lacks_one_extension_gets_portable_code(hidden, shell):
    (shell.folder / "simd.c").write_text(
        "#include <nqueens/nqueens.h>\n"
        "int main(void) { nq_context* context; return nq_context_new(&context, NULL) ? 99 : nq_simd(context); }"
    )
    shell("cc simd.c $(pkg-config --cflags --libs nqueens)")
    scalar, avx2 = 1, 3
    plain_libc = "GLIBC_TUNABLES=glibc.cpu.hwcaps=-AVX2,-BMI2"  # or glibc itself trips on such a CPU
    cpu = f"Haswell,-{hidden}" if hidden else "Haswell"
    result = shell.attempt(f"ulimit -c 0; {plain_libc} timeout -s KILL 10 qemu-x86_64 -cpu {cpu} ./a.out")
    assert result.returncode == (scalar if hidden else avx2)
