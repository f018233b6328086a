"""The Windows packages under Wine, held against the Linux program of NQUEENS_BUILD."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
from user import BUILD, DEPENDENCIES, EXAMPLES, ROOT, STRICT, Shell

CC, CXX = "x86_64-w64-mingw32-gcc-posix", "x86_64-w64-mingw32-g++-posix"
LINUX = f"'{BUILD}/bin/nqueens'"


@pytest.fixture(scope="module", autouse=True)
def wine(packages):
    """A Windows of the tests' own, which stays up between commands."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WINEPREFIX", str(packages / "wine"))
        shell = Shell(packages, LC_ALL="C.UTF-8", WINEDEBUG="-all")
        shell("mkdir wine; (wineserver -p120; wine wineboot --init) &>wine.log")
        yield
        shell("wineserver -k; wineserver -w; rm -r wine")


@pytest.fixture(scope="module")
def tree(packages):
    """Unpacked under a name that no Windows code page can spell."""
    shutil.unpack_archive(next(packages.glob("*.zip")), packages / "Königin ♛")
    return packages / "Königin ♛"


@pytest.fixture
def windows(tree):
    return f"wine '{tree}/bin/nqueens.exe'"


@pytest.fixture
def compile_dll(tree, shell):
    return lambda source, name, flags="": shell(f"{CC} -shared -I'{tree}/include' '{source}' -o '{name}' {flags}")


def test_it_needs_only_system_dlls(tree, shell):
    assert len(list(tree.glob("bin/nqueens/*.dll"))) == len(list(BUILD.glob("lib/nqueens/*.so")))
    headers = shell(f"cd '{tree}/bin'; x86_64-w64-mingw32-objdump -p nqueens.exe nqueens.dll nqueens/*")
    needed = {name.lower() for name in re.findall(r"DLL Name: (.*)", headers)}
    assert "kernel32.dll" in needed and needed <= {"kernel32.dll", "msvcrt.dll", "shell32.dll", "nqueens.dll"}


def test_the_objects_of_a_static_library_name_no_symbol_of_a_hosts_dependencies(packages, shell):
    objects = "$(find core plugins -name '*.obj')"
    symbols = shell(f"cd '{ROOT}/build-windows'; x86_64-w64-mingw32-nm --extern-only --demangle {objects}")
    assert "nq_spdlog::" in symbols and re.findall(DEPENDENCIES, symbols) == []


def test_the_conformance_suite_passes_with_the_cpus_vectors(packages, shell):
    build = ROOT / "build-windows"
    shell(f"cmake '{build}' -DNQUEENS_TESTS=ON -DNQUEENS_HEADER_ONLY_BOOST_TEST=ON")
    shell(f"cmake --build '{build}' --target conformance")
    shell(f"WINEPATH='{build}/bin' wine '{build}/tests/library/conformance.exe'")


def test_it_uses_the_same_vectors_and_threads_as_linux(tree, shell):
    (shell.folder / "main.c").write_text(
        "#include <nqueens/nqueens.h>\n#include <stdio.h>\n"
        'int main(void) { nq_context* c; nq_context_new(&c, 0); printf("%u %u", nq_simd(c), nq_default_threads()); }'
    )
    shell(f"{CC} -I'{tree}/include' main.c -L'{tree}/lib' -lnqueens -o main.exe")
    shell(f"cc -I'{tree}/include' main.c -L'{BUILD}/lib' -lnqueens -Wl,-rpath,'{BUILD}/lib' -o main")
    simd, threads = map(int, shell(f"WINEPATH='{tree}/bin' wine main.exe").split())
    linux_simd, linux_threads = map(int, shell("./main").split())
    assert simd == linux_simd and threads >= linux_threads  # Wine knows no cgroups


def test_the_programs_own_tests_pass(tree, shell):
    """They hold its output, byte for byte, against that of Linux."""
    tests = f"'{sys.executable}' -m pytest -q '{ROOT}/tests/cli/test_windows.py'"
    assert "skipped" not in shell(f"NQUEENS_WINDOWS_BUILD='{tree}' {tests}")


def test_a_plugin_loads_from_a_non_ascii_folder_with_a_dll_of_its_own(windows, compile_dll, shell):
    shell("mkdir 插件; echo 'int helper(void) { return 0; }' >helper.c")
    shell("echo 'int helper(void); int use(void) { return helper(); }' >use.c")
    compile_dll("helper.c", "插件/helper.dll")
    compile_dll(EXAMPLES / "plugin/template.c", "插件/template.dll", "use.c 插件/helper.dll")
    command = f"{windows} count 10 --plugin 插件/template.dll --solver template --threads 3"
    assert shell(command) == "724\n"
    assert "a DLL that it needs" in shell.attempt(f"rm 插件/helper.dll; {command}").stderr


def test_a_loaded_plugin_can_be_overwritten_and_replaced(tree, compile_dll, shell):
    for edition in ("first_edition", "second_edition"):
        compile_dll(ROOT / "tests/library/plugins/variant.c", f"{edition}.dll", f"-DVARIANT='\"{edition}\"'")
    shell(f"{CC} -I'{tree}/include' '{ROOT}/tests/ports/replace.c' -L'{tree}/lib' -lnqueens -o host.exe")
    assert shell(f"WINEPATH='{tree}/bin' wine host.exe").split() == ["4", "4", "8"]
    assert shell('find "$WINEPREFIX/drive_c/users" -iname "nq*.tmp"') == ""


def test_a_bad_dll_gets_the_errors_that_a_bad_plugin_gets_on_linux(windows, compile_dll, shell):
    variant = ROOT / "tests/library/plugins/variant.c"
    compile_dll(variant, "no_plugin.dll", "-DNO_ENTRY_POINT")
    compile_dll(variant, "good.dll")
    good = (shell.folder / "good.dll").read_bytes()
    machine = int.from_bytes(good[0x3C:0x40], "little") + 4
    cases = [
        (b"", "the file is empty"),
        (b"words" * 100, "it is not a shared object\n"),
        ((BUILD / "lib/nqueens/flags.so").read_bytes(), "it is not a shared object\n"),
        *((good[:size], "the file is truncated") for size in (2, 100, 1000, len(good) // 3, len(good) - 1)),
        *((good[:machine] + other + good[machine + 2 :], "for this machine") for other in (b"\x4c\x01", b"\x64\xaa")),
        ((shell.folder / "no_plugin.dll").read_bytes(), "does not export nq_plugin_v1"),
    ]
    for content, cause in cases:
        (shell.folder / "bad.dll").write_bytes(content)
        refused = shell.attempt(f"{windows} count 8 --plugin bad.dll")
        assert refused.returncode == 2 and "cannot load plugin bad.dll: " in refused.stderr and cause in refused.stderr
    assert "No such file or directory" in shell.attempt(f"{windows} count 8 --plugin missing.dll").stderr


@pytest.mark.parametrize("begun_on", ["linux", "windows"])
def test_a_checkpoint_resumes_on_the_other_system(begun_on, windows, shell):
    first, second = (LINUX, windows) if begun_on == "linux" else (windows, LINUX)
    checkpoint = shell.folder / "zählung♛.ckpt"
    shell(f"{first} count 15 --checkpoint {checkpoint.name}")
    whole = checkpoint.read_bytes()
    checkpoint.write_bytes(whole[: (whole.rindex(b"\n", 0, -1) + len(whole)) // 2 - 100])  # as a power cut would
    assert shell(f"{second} count 15 --checkpoint {checkpoint.name}") == "2279184\n"
    assert b"\r" not in whole + checkpoint.read_bytes()
    assert shell(f"{first} merge {checkpoint.name}") == "2279184\n"


def test_a_checkpoint_is_locked_against_writers_until_its_process_dies(tree, windows, shell):
    count = ["count", "22", "--threads", "1", "--checkpoint", "held.ckpt", "--timeout"]
    command = ["wine", tree / "bin/nqueens.exe", *count, "60"]
    with subprocess.Popen(command, cwd=shell.folder, env=shell.environment, stderr=subprocess.DEVNULL) as holder:
        try:
            checkpoint = shell.folder / "held.ckpt"
            while holder.poll() is None and not (checkpoint.exists() and checkpoint.stat().st_size):
                time.sleep(0.05)
            refused = shell.attempt(f"{windows} {' '.join(count)} 0.1")
            assert refused.returncode == 2 and "another" in refused.stderr
            assert shell.attempt(f"{windows} merge held.ckpt").returncode == 1  # readable, and unfinished
        finally:
            holder.kill()
    assert shell.attempt(f"{windows} {' '.join(count)} 0.1").returncode == 3


def test_the_wheel_works_in_a_windows_python(packages, shell):
    (wheel,) = packages.glob("libnqueens-*-py3-none-win_amd64.whl")
    home = Path(os.environ["NQUEENS_WINDOWS_PYTHON"])
    python = f"PYTHONPATH=site wine '{home}/python.exe'"
    (pip,) = home.glob("Lib/ensurepip/_bundled/pip-*.whl")
    shell(f"{python} 'Z:{pip}/pip' install --no-index --no-cache-dir --target site 'Z:{wheel}' </dev/null")
    (shell.folder / "use.py").write_text(
        "import json, nqueens\nprint(json.dumps([nqueens.count(14, checkpoint='\\u265b.ckpt'), nqueens.solve(4)[0]]))"
    )
    assert json.loads(shell(f"{python} use.py </dev/null")) == [365596, [".Q..", "...Q", "Q...", "..Q."]]
    assert (shell.folder / "♛.ckpt").exists()
    assert shell("PYTHONPATH=site wine site/bin/nqueens.exe count 8 </dev/null") == "92\n"


def test_the_headers_use_nothing_that_msvc_lacks(tree):
    shell = Shell(tree / "include")
    headers = sorted(path.relative_to(shell.folder) for path in shell.folder.rglob("*.h*"))
    of_c = "".join(f"#include <{name}>\n" for name in headers if name.suffix == ".h")
    as_msvc = "clang --target=x86_64-pc-windows-msvc -ffreestanding -I. -x c"
    shell(f"echo '{of_c}' | {as_msvc} -std=c11 {STRICT} -fsyntax-only -")

    # Clang takes GNU extensions even there, and has no C++ library of Microsoft's. So the text is searched as well.
    unguarded = re.sub(r"#if.*__GNUC__.*\n.*", "", shell(f"cat {' '.join(map(str, headers))}"))
    assert not re.findall(r"__attribute__|__int128|__builtin_\w+|__extension__|gnu::|unistd|ssize_t", unguarded)
    assert not re.findall(r"::(?:min|max)\(", unguarded)  # windows.h makes macros of these
    after_windows = f"#include <windows.h>\n{of_c}#include <nqueens/nqueens.hpp>"
    shell(f"echo '{after_windows}' | {CXX} -std=c++17 -Wpedantic -Werror -I. -fsyntax-only -x c++ -")
