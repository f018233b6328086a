"""The library built inside someone else's project: by CMake, and by pip."""

import json
import shlex
import shutil
import sys
import zipfile

import pytest
from user import BOARDS_OF_FOUR, BUILD, EXAMPLES, Shell, cache_of, copy_checkout, settings_of_the_build

PIP = f"'{sys.executable}' -m pip --disable-pip-version-check --no-cache-dir"
OFFLINE = "--no-index --no-build-isolation"

PARENT = """
cmake_minimum_required(VERSION 3.22)
project(parent LANGUAGES C CXX)
enable_testing()
add_executable(before "{first}")
{bring_in}
add_executable(after "{first}")
target_link_libraries(after PRIVATE nqueens::nqueens)
"""
WAYS_IN = {
    "add_subdirectory": 'add_subdirectory("{source}" _deps/nqueens-build)',  # FetchContent's folder, for ccache
    "FetchContent": """include(FetchContent)
FetchContent_Declare(nqueens SOURCE_DIR "{source}")
FetchContent_MakeAvailable(nqueens)""",
}

USE_THE_PACKAGE = """
import sys
sys.modules["numpy"] = None
import nqueens
assert nqueens.solve(4) == [[".Q..", "...Q", "Q...", "..Q."], ["..Q.", "Q...", "...Q", ".Q.."]]
assert nqueens.count(12) == 14200 and nqueens.check(nqueens.find(1000))
print(*(solver.path for solver in nqueens.solvers()))
"""


@pytest.fixture
def builder(tmp_path):
    """A shell beside `source`, a new git repository of the checkout's files."""
    shell = Shell(tmp_path, CCACHE_BASEDIR=tmp_path, CCACHE_NOHASHDIR=1, TMPDIR=tmp_path, CMAKE_GENERATOR="Ninja")
    copy_checkout(tmp_path / "source")
    shell("cd source; git init -q; git add .; git -c user.name=test -c user.email=test@example.com commit -qm copy")
    return shell


def write_parent(shell, way):
    bring_in = WAYS_IN[way].format(source=shell.folder / "source")
    (shell.folder / "CMakeLists.txt").write_text(PARENT.format(first=EXAMPLES / "c/first.c", bring_in=bring_in))


@pytest.mark.parametrize("way", WAYS_IN)
def test_a_parent_project_keeps_its_flags_and_gains_no_tests(way, builder):
    write_parent(builder, way)
    builder("cmake -S . -B build -DCMAKE_EXPORT_COMPILE_COMMANDS=ON")
    build = builder.folder / "build"
    commands = json.loads((build / "compile_commands.json").read_text())

    before, after = (shlex.split(entry["command"]) for entry in commands if entry["file"].endswith("first.c"))
    flags_of = [{word for word in command if word.startswith("-")} for command in (before, after)]
    assert flags_of[0] ^ flags_of[1] == {f"-I{builder.folder}/source/api/include"}
    assert cache_of(build)["CMAKE_BUILD_TYPE"] == cache_of(build)["CMAKE_CXX_FLAGS"] == ""

    assert not [entry for entry in commands if "/source/tests/" in entry["file"] or "/source/cli/" in entry["file"]]
    assert "Total Tests: 0" in builder("ctest --test-dir build -N")
    assert not (build / "CPackConfig.cmake").exists()


@pytest.mark.parametrize(
    ("way", "generator", "program"),
    [
        ("add_subdirectory", "-G Ninja -DCMAKE_BUILD_TYPE=Plain", "build/after"),
        ("FetchContent", "-G 'Ninja Multi-Config' '-DCMAKE_CONFIGURATION_TYPES=Release;Plain'", "build/Plain/after"),
    ],
)
def test_a_parent_project_runs_from_its_build_folder(way, generator, program, builder):
    """A configuration of the parent's own has no flags, so it compiles soonest."""
    write_parent(builder, way)
    builder(f"cmake -S . -B build {generator} && cmake --build build --config Plain --target after")
    assert builder(program) == BOARDS_OF_FOUR


def pip_build(command):
    return f"{PIP} {command} {OFFLINE} -Cbuild-dir=build {settings_of_the_build('-Ccmake.define.')}"


def assert_package_works(shell, libdir):
    shutil.rmtree(shell.folder / "source")
    paths = shell(f"PYTHONPATH=site '{sys.executable}' -c {shlex.quote(USE_THE_PACKAGE)}").split()
    bundled = shell.folder / "site/nqueens/lib/nqueens"
    assert set(paths) == {str(bundled / plugin.name) for plugin in (libdir / "nqueens").iterdir()}


def test_a_wheel_holds_the_library_and_its_plugins(builder, libdir):
    builder(pip_build("wheel ./source --wheel-dir dist"))
    (wheel,) = (builder.folder / "dist").iterdir()
    assert wheel.name.startswith(f"libnqueens-{cache_of(BUILD)['CMAKE_PROJECT_VERSION']}-py3-none-linux_")
    assert {"nqueens/py.typed", "nqueens/lib/libnqueens.so"} <= set(zipfile.ZipFile(wheel).namelist())
    builder(f"{PIP} install --no-index --target site '{wheel}'")
    assert_package_works(builder, libdir)
    assert builder("PYTHONPATH=site site/bin/nqueens count 8") == "92\n"


def test_pip_installs_from_a_git_url(builder, libdir):
    builder(pip_build(f"install --target site 'git+{(builder.folder / 'source').as_uri()}'"))
    assert_package_works(builder, libdir)
