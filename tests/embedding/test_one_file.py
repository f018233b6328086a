"""The library with its solvers built in, static and shared. The folders lie in the checkout, for ccache's sake."""

import re
import tempfile

import pytest
from user import BOARDS_OF_FOUR, DEPENDENCIES, EXAMPLES, ROOT, Shell, settings_of_the_build

FIRST = EXAMPLES / "c/first.c"
C_PROJECT = f"""
cmake_minimum_required(VERSION 3.22)
project(game LANGUAGES C)
find_package(nqueens 1 REQUIRED)
add_executable(game "{FIRST}")
target_link_libraries(game PRIVATE nqueens::nqueens)
"""
LOADS_A_PLUGIN = r"""
#include <nqueens/nqueens.h>
#include <stdio.h>
int main(void) {
  nq_context* context;
  nq_problem* problem;
  nq_options options = {.size = sizeof options, .threads = 2, .solver = "template"};
  nq_error error;
  nq_u128 total;
  if (nq_context_new(&context, &error) || nq_load(context, "template.so", 0, &error) ||
      nq_problem_new(context, 11, &problem, &error) || nq_count(problem, &options, &total, &error)) {
    return puts(error.message) < 0;
  }
  return printf("%d\n", (int)total.low) < 0;
}
"""


def installed(folder, options):
    with tempfile.TemporaryDirectory(prefix="build-", dir=ROOT) as build:
        shell = Shell(folder, CMAKE_GENERATOR="Ninja")
        shell(f"cmake -S '{ROOT}' -B '{build}' -DCMAKE_INSTALL_LIBDIR=lib {options}")
        shell(f"cmake --build '{build}' && cmake --install '{build}' --prefix \"$PWD\"")
    return folder


@pytest.fixture(scope="module")
def static(tmp_path_factory):
    """Unoptimised, so that every inline function and template leaves a symbol."""
    return installed(tmp_path_factory.mktemp("static"), "-DBUILD_SHARED_LIBS=OFF -DCMAKE_BUILD_TYPE=None")


@pytest.fixture
def user(static, tmp_path):
    return Shell(tmp_path, PKG_CONFIG_PATH=static / "lib/pkgconfig", CMAKE_PREFIX_PATH=static)


def solver_names(shell, tree):
    return [line.split()[0] for line in shell(f"'{tree}/bin/nqueens' solvers").splitlines() if line.strip()]


def test_the_static_library_is_one_file_with_every_bundled_solver(static, prefix, user):
    assert [path.name for path in (static / "lib").rglob("*") if path.suffix in (".a", ".so")] == ["libnqueens.a"]
    assert solver_names(user, static) == solver_names(user, prefix)
    for solver in ("colors", "halves", "vector", "fewest", "bitmask"):
        assert user(f"'{static}/bin/nqueens' count 12 --solver {solver}") == "14200\n"


def test_the_static_library_shares_no_symbol_with_the_host_but_its_api(static, user):
    def symbols(kind):
        return user(f"nm {kind} --demangle --format=just-symbols '{static}/lib/libnqueens.a'")

    for namespace in ("spdlog::", "fmt::", "hwy::", "boost::", "nlohmann::"):
        assert namespace in symbols("--defined-only")
    assert [name for name in symbols("--defined-only --extern-only").splitlines() if not name.startswith("nq_")] == []
    assert re.findall(DEPENDENCIES, symbols("--undefined-only")) == []
    assert "COMDAT" not in user(f"readelf --section-groups '{static}/lib/libnqueens.a'")  # the linker would keep one


def test_a_host_whose_log_hits_a_full_disk_keeps_its_own_spdlog(static, user):
    """The library comes first on the command line, where its symbols would win."""
    library = f"-Wl,--whole-archive '{static}/lib/libnqueens.a' -Wl,--no-whole-archive"
    host = f"-DSPDLOG_FMT_EXTERNAL -DFMT_HEADER_ONLY '{ROOT}/tests/embedding/spdlog_host.cpp'"
    assert user(f"c++ {library} {host} $(pkg-config --cflags nqueens) && ./a.out") == "92, and the host's log failed\n"


def test_cc_static_works_with_pkg_config(user):
    user(f"cc -static '{FIRST}' $(pkg-config --static --cflags --libs nqueens)")
    assert "NEEDED" not in user("readelf --dynamic a.out")
    assert user("./a.out") == BOARDS_OF_FOUR


@pytest.mark.parametrize("flags", ["", "-static"])
def test_a_project_that_has_only_c_finds_the_static_library(flags, user):
    (user.folder / "CMakeLists.txt").write_text(C_PROJECT)
    user(f"cmake -S . -B build -DCMAKE_EXE_LINKER_FLAGS={flags} && cmake --build build")
    assert user("build/game") == BOARDS_OF_FOUR


@pytest.mark.parametrize(("flags", "answer"), [("", "2680\n"), ("-static", "statically linked program cannot load")])
def test_only_a_dynamically_linked_program_loads_more_plugins(flags, answer, user):
    (user.folder / "main.c").write_text(LOADS_A_PLUGIN)
    user(f"cc -shared -fPIC $(pkg-config --cflags nqueens) '{EXAMPLES}/plugin/template.c' -o template.so")
    assert answer in user(f"cc {flags} main.c $(pkg-config --static --cflags --libs nqueens) && ./a.out")


def test_a_shared_library_with_its_solvers_built_in_works_alone(tmp_path):
    tree = installed(tmp_path, f"{settings_of_the_build()} -DNQUEENS_BUILT_IN=ON -DNQUEENS_PROGRAMS=OFF")
    shell = Shell(tmp_path, LD_LIBRARY_PATH="alone")
    shell(f"mkdir alone && cp lib/libnqueens.so.1 alone && cc '{FIRST}' -Iinclude alone/libnqueens.so.1")
    assert not (tree / "lib/nqueens").exists()
    assert shell("./a.out") == BOARDS_OF_FOUR
