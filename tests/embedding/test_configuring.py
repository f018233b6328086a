"""What a packager's settings turn into. Nothing here is compiled."""

import json
import os
import shlex
import shutil

import pytest
from user import ROOT, Shell


def compile_commands(folder, options, **variables):
    Shell(folder, **variables)(f"cmake -S '{ROOT}' -B . -G Ninja -DCMAKE_EXPORT_COMPILE_COMMANDS=ON {options}")
    entries = json.loads((folder / "compile_commands.json").read_text())
    return {entry["file"]: shlex.split(entry["command"]) for entry in entries}


def tuning_in(command):
    return " ".join(word for word in command if word.startswith(("-O", "-g", "--param", "-include")))


@pytest.mark.parametrize(
    ("build_type", "flags", "expected"),
    [
        ("", "", "-O3"),
        ("", "-O1", "-O1"),
        ("None", "-g -O2", "-g -O2"),  # as Debian's packages are built
        ("Release", "", "-O3"),
        ("MinSizeRel", "", "-Os"),
        ("Debug", "", "-g"),
    ],
)
def test_every_file_gets_the_builders_level_and_no_other(build_type, flags, expected, tmp_path):
    commands = compile_commands(tmp_path, f"-DCMAKE_BUILD_TYPE={build_type}", CFLAGS=flags, CXXFLAGS=flags)
    assert {tuning_in(command) for command in commands.values()} == {expected}


def test_the_quick_preset_leaves_the_solvers_fully_optimised(tmp_path):
    commands = compile_commands(tmp_path, "--preset quick")
    solvers = [command for file, command in commands.items() if "/nqueens_solver_" in file]
    assert {word for command in solvers for word in command if word.startswith("-O")} == {"-O3"}


def test_the_unity_build_can_be_turned_off(tmp_path):
    files = compile_commands(tmp_path, "-DNQUEENS_UNITY=OFF")
    assert str(ROOT / "core/base/log.cpp") in files and not [file for file in files if "/Unity/" in file]


def test_the_npm_build_refuses_an_old_node_and_names_what_it_needs_to_get_another(tmp_path):
    for tool in ("bash", "cat", "dirname", "mkdir", "sort"):
        os.symlink(shutil.which(tool), tmp_path / tool)
    for tool in ("node", "npm"):
        (tmp_path / tool).write_text("#!/bin/sh\necho v18.19.0\n")
        (tmp_path / tool).chmod(0o755)
    refused = Shell(tmp_path, PATH=tmp_path, XDG_CACHE_HOME=tmp_path).attempt(f"'{ROOT}/api/js/package' dist")
    assert refused.returncode == 2 and "needs micromamba" in refused.stderr and "nodejs=22" in refused.stderr
