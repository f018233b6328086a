"""Nothing here can run these files, so the tests read what they are and what they need."""

import re

import pytest
from user import BUILD, DEPENDENCIES, Shell


@pytest.fixture(scope="module")
def tree(packages):
    Shell(packages)("mkdir tree && tar -xf nqueens-*-macos-arm64.tar.gz -C tree --strip-components=1")
    return packages / "tree"


def test_every_file_is_for_arm_and_needs_only_the_system_and_the_library(tree, shell):
    plugins = sorted((tree / "lib/nqueens").iterdir())
    assert [path.name for path in plugins] == sorted(path.name for path in (BUILD / "lib/nqueens").iterdir())
    for path in [tree / "bin/nqueens", tree / "lib/libnqueens.1.dylib", *plugins]:
        assert "Mach-O 64-bit arm64" in shell(f"file -L '{path}'")
        commands = shell(f"llvm-objdump --macho --private-headers '{path}'")
        assert "LC_CODE_SIGNATURE" in commands  # Arm Macs run nothing without one
        needed = set(re.findall(r"LC_LOAD_DYLIB\n.*\n *name (\S+)", commands))
        assert needed - {"@rpath/libnqueens.1.dylib"} == {"/usr/lib/libSystem.B.dylib"}
    assert "path @loader_path/../lib " in shell(f"llvm-objdump --macho --private-headers '{tree}/bin/nqueens'")


def test_the_library_and_the_plugins_export_their_functions(tree, shell):
    def exported(path):
        return set(re.findall(r" _(nq_\w+)", shell(f"llvm-objdump --macho --exports-trie '{tree / path}'")))

    headers = "".join(header.read_text() for header in tree.glob("include/nqueens/*.h"))
    assert exported("lib/libnqueens.1.dylib") == set(re.findall(r"^NQ_API .*?(nq_\w+)\(", headers, re.M))
    assert exported("lib/nqueens/colors.so") == {"nq_plugin_v1"}


def test_no_symbol_has_the_name_of_a_hosts_dependency(tree, shell):
    symbols = shell(f"cd '{tree}/lib'; llvm-nm --demangle libnqueens.1.dylib nqueens/*")
    assert "nq_spdlog::" in symbols and re.findall(DEPENDENCIES, symbols) == []
