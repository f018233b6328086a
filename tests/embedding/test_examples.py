"""Every example, by the command in its own opening comment, against the installed library."""

import re
import shutil

import pytest
from user import BOARDS_OF_FOUR, EXAMPLES, ROOT, STRICT, listing

SOURCES = ["c/list.c", "cpp/list.cpp", "node/list.js", "java/ListQueens.java", "rust/list.rs", "fortran/list.f90"]


def first_block(page, language):
    return re.search(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text(), re.M | re.S)[1]


@pytest.mark.parametrize("source", SOURCES)
def test_example_lists_with_the_solver_named(source, shell, prefix):
    installed = prefix / "share/doc/nqueens/examples" / source
    shutil.copytree(installed.parent, shell.folder, dirs_exist_ok=True)
    command = re.search(r"^\W+   (\w.*) 6 bitmask$", installed.read_text(), re.M)[1]
    build, _, program = command.rpartition(" && ")
    shell(build)

    assert shell(f"{program} 6 bitmask") == listing(6)
    assert shell(f"{program} 8 flags") == listing(8)
    refused = shell.attempt(f"{program} 8 bitmsk")
    assert (refused.returncode, refused.stdout) == (1, "") and 'did you mean "bitmask"' in refused.stderr
    if source.startswith(("java", "rust")):
        assert shell(f"{program} 19 auto count") == "4968057848\n"  # past 32 bits


def test_the_cmake_target_asks_for_the_standard_that_the_cpp_wrapper_needs(shell):
    shell(f"cmake -S '{EXAMPLES}/cpp' -B build -DCMAKE_CXX_STANDARD=11 && cmake --build build")
    assert shell("build/list 6 bitmask") == listing(6)


def test_the_rust_plugin_template_passes_the_plugin_test(shell, prefix):
    source = prefix / "share/doc/nqueens/examples/plugin/template.rs"
    shutil.copy(source, shell.folder)
    shell(re.search(r"^//   (rustc .*)$", source.read_text(), re.M)[1] + " -D warnings")
    shell(f"'{prefix}/bin/nqueens' test-plugin template.so")
    assert shell(f"'{prefix}/bin/nqueens' solve 6 --format columns --plugin template.so --solver template") == listing(
        6
    )


def test_the_first_program_prints_both_boards(shell):
    compile_it = f"cc -std=c99 {STRICT} '{EXAMPLES}/c/first.c' $(pkg-config --cflags --libs nqueens)"
    assert shell(f"{compile_it} && ./a.out") == BOARDS_OF_FOUR


def test_the_manual_cpp_program_prints_what_it_says(shell):
    (shell.folder / "main.cpp").write_text(first_block("docs/embedding.md", "cpp"))
    output = shell("c++ -std=c++17 main.cpp $(pkg-config --cflags --libs nqueens) && ./a.out")
    assert output == "1 3 0 2 \n2 0 3 1 \n92\n4\n"


@pytest.mark.parametrize("compiler", ["g++ -std=c++17 -fsanitize=address,undefined", "clang++ -std=c++20"])
def test_the_cpp_wrapper_keeps_its_promises(compiler, shell):
    source = ROOT / "tests/embedding/wrapper.cpp"
    assert shell(f"{compiler} {STRICT} '{source}' $(pkg-config --cflags --libs nqueens) && ./a.out") == "ok\n"
