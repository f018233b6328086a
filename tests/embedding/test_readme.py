"""The README's code, run as written and in order, in a new copy of the sources. So this is a true first build.

A `sh` block has one command a line, and a comment that is a number is that command's output. A `console` block has
commands after `$ `, each with its output below it. A `python` block runs in the README's virtual environment.
"""

import os
import re
import sysconfig
from pathlib import Path

import pytest
from user import BOARDS_OF_FOUR, EXAMPLES, ROOT, Shell, copy_checkout

# Other steps of .ci/run test these, or they take minutes, serve until stopped, or need the network.
NOT_RUN = re.compile(r"(tests/run|\.ci/run|cmake/package|examples/web/run|git clone|sudo)\b|.*--checkpoint")


def blocks(*languages):
    found = re.findall(r"^```(\w+)\n(.*?)^```", (ROOT / "README.md").read_text(), re.M | re.S)
    return [(language, text) for language, text in found if language in languages]


def commands():
    """Each with its output, or None where the README does not say."""
    for language, text in blocks("sh", "console"):
        if language == "console":
            yield from re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.M)
        else:
            for line in text.splitlines():
                number = re.search(r"# (\d+)$", line)
                yield line, number and number[1]


def offline_pip(folder):
    """Variables that let pip take its build backend from this Python, in place of a download."""
    for package in Path(sysconfig.get_path("purelib")).iterdir():
        if package.name.startswith(("scikit_build_core", "packaging", "pathspec")):
            (folder / package.name).symlink_to(package)
    return {"PYTHONPATH": folder, "PIP_NO_INDEX": 1, "PIP_NO_BUILD_ISOLATION": 0}  # pip reads the last one inverted


@pytest.fixture(scope="module")
def user(tmp_path_factory):
    """Debian's own programs, and none of the settings of .ci/run."""
    folder = tmp_path_factory.mktemp("nqueens")
    copy_checkout(folder)
    shell = Shell(folder, HOME=tmp_path_factory.mktemp("home"), **offline_pip(tmp_path_factory.mktemp("backend")))
    shell.environment["PATH"] = os.defpath
    shell.environment["SKBUILD_CMAKE_BUILD_TYPE"] = "None"  # pip compiles sooner; tests/ports has optimised wheels
    for name in ("CMAKE_C_COMPILER_LAUNCHER", "CMAKE_CXX_COMPILER_LAUNCHER", "CMAKE_GENERATOR"):
        shell.environment.pop(name, None)
    return shell


@pytest.fixture(scope="module")
def results(user):
    return [(command, output, user.attempt(command)) for command, output in commands() if not NOT_RUN.match(command)]


def test_each_command_works_and_prints_what_the_readme_says(results):
    for command, output, result in results:
        assert result.returncode == 0, f"{command}\n{result.stdout}\n{result.stderr}"
        assert not output or result.stdout.strip() == output.strip(), command


def test_the_first_build_prints_one_line_and_no_warning(results):
    first = next(result for command, _, result in results if command.startswith("./run"))
    assert first.stderr == "Building nqueens...\n"


def test_the_c_program_is_the_example_and_prints_both_boards(results):
    assert all(text == (EXAMPLES / "c/first.c").read_text() for _, text in blocks("c"))
    assert [result.stdout for command, _, result in results if command.startswith("cc ")] == [BOARDS_OF_FOUR]


def test_the_python_lines_run_on_the_installed_package(results, user):
    (user.folder / "readme.py").write_text("".join(text for _, text in blocks("python")) + "print(nqueens.__file__)")
    assert user(".venv/bin/python readme.py").splitlines()[-1].startswith(f"{user.folder}/.venv/")
