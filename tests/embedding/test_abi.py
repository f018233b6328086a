"""Programs and plugins that were built for version 1.0 keep working. docs/embedding.md says what may change."""

import re
import shutil

import pytest
from user import DEPENDENCIES, ROOT, STRICT, listing

ABI = ROOT / "tests/abi"
ABIDIFF = "abidiff --no-default-suppression --no-architecture"


def exported(shell, binary):
    names = shell(f"nm --dynamic --defined-only --format=just-symbols '{binary}'").split()
    return {name.partition("@")[0] for name in names if not re.fullmatch(r"NQUEENS_[\d.]+", name)}


def test_the_library_exports_its_header_and_nothing_else(shell, prefix, libdir):
    headers = "".join(header.read_text() for header in prefix.glob("include/nqueens/*.h"))
    declared = re.findall(r"^NQ_API .*?(nq_\w+)\(", headers, re.M)
    assert exported(shell, libdir / "libnqueens.so") == set(declared)


def test_each_plugin_exports_one_symbol_and_links_no_core(shell, libdir):
    plugins = sorted((libdir / "nqueens").glob("*.so"))
    assert plugins
    for plugin in plugins:
        assert exported(shell, plugin) == {"nq_plugin_v1"}
        assert "libnqueens" not in shell(f"readelf --dynamic '{plugin}'")


def test_no_function_of_the_librarys_dependencies_is_taken_from_the_host(shell, libdir):
    imported = shell(f"nm --dynamic --undefined-only --demangle '{libdir}'/libnqueens.so '{libdir}'/nqueens/*")
    assert "operator new" in imported and not re.findall(DEPENDENCIES, imported)


def test_the_library_needs_only_the_c_and_cpp_runtimes(shell, libdir):
    needed = re.findall(
        r"NEEDED.*\[(.*?)\.so", shell(f"readelf --dynamic '{libdir}'/libnqueens.so '{libdir}'/nqueens/*")
    )
    assert {name for name in needed if not name.startswith("ld-")} <= {"libc", "libm", "libgcc_s", "libstdc++"}


def test_the_library_has_the_described_soname_and_symbol_versions(shell, libdir):
    shell(f"strip --strip-debug -o stripped.so '{libdir}/libnqueens.so'; {ABIDIFF} '{ABI}/library.abi' stripped.so")


def test_the_headers_have_the_described_types(shell):
    shell(f"'{ABI}/update' .; for name in library plugin; do {ABIDIFF} '{ABI}'/$name.abi $name.abi; done")


@pytest.mark.parametrize(
    ("header", "old", "new", "description"),
    [
        ("solving.h", "uint32_t threads;", "uint64_t threads;", "library.abi"),
        ("solving.h", "size_t draws", "uint32_t draws", "library.abi"),
        ("plugin.h", "uint32_t traces;", "uint64_t traces;", "plugin.abi"),
    ],
)
def test_the_comparison_notices_a_break(header, old, new, description, shell):
    for folder in ("api/include", "cmake", "tests/abi"):
        shutil.copytree(ROOT / folder, shell.folder / folder)
    path = shell.folder / "api/include/nqueens" / header
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))
    shell("tests/abi/update .")
    abi_change = 4
    assert shell.attempt(f"{ABIDIFF} '{ABI}/{description}' {description}").returncode & abi_change


def test_constants_keep_their_values(shell, prefix):
    """They are anonymous enumerators, which abidiff does not see."""
    frozen = "".join(path.read_text() for path in sorted(ABI.glob("v1/nqueens/*.h")))
    constants = re.findall(r"\b(NQ_\w+) = (-?\d+(?: << \d+)?)", frozen)
    assert ("NQ_ERROR_TEXT", "-6") in constants
    checks = "".join(f'_Static_assert({name} == ({value}), "{name}");\n' for name, value in constants)
    (shell.folder / "constants.c").write_text(f"#include <nqueens/plugin.h>\n{checks}")
    shell(f"cc -fsyntax-only -I'{prefix}/include' constants.c")


def test_a_client_and_a_plugin_of_the_first_headers_still_run(shell):
    compile_frozen = f"cc -std=c99 {STRICT} -I'{ABI}/v1'"
    shell(f"{compile_frozen} -shared -fPIC '{ABI}/plugin.c' -o frozen.so")
    shell(f"{compile_frozen} -fsanitize=address '{ABI}/client.c' $(pkg-config --libs nqueens) -o client")
    assert shell("./client ./frozen.so").splitlines() == listing(8).splitlines()[1:3] * 2
