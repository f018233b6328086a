"""What the tests need to act as a user: a shell, and answers that owe nothing to the library."""

import itertools
import os
import shlex
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("NQUEENS_BUILD", ROOT / "build")).resolve()
EXAMPLES = ROOT / "examples"
STRICT = "-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror"
BOARDS_OF_FOUR = ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n\n"
DEPENDENCIES = r"\b(?:spdlog|fmt|hwy|boost|nlohmann|utf8)::.*"  # in a demangled symbol
_SETTINGS = ("CMAKE_CXX_COMPILER", "CMAKE_CXX_COMPILER_LAUNCHER", "NQUEENS_QUICK_BUILD", "NQUEENS_WERROR")
_LEAKS_FROM_THE_CHECKOUT = ("LD_LIBRARY_PATH", "PYTHONPATH", "NQUEENS_LIBRARY", "NQUEENS_PLUGIN_PATH")


class Shell:
    def __init__(self, folder, **variables):
        self.folder = folder
        self.environment = {name: value for name, value in os.environ.items() if name not in _LEAKS_FROM_THE_CHECKOUT}
        self.environment.update({name: str(value) for name, value in variables.items()})

    def attempt(self, command):
        return subprocess.run(
            ["bash", "-ec", command],
            cwd=self.folder,
            env=self.environment,
            capture_output=True,
            text=True,
            timeout=1200,
        )

    def __call__(self, command):
        result = self.attempt(command)
        assert result.returncode == 0, f"{command}\n{result.stdout}\n{result.stderr}"
        return result.stdout


def listing(n):
    """Every solution by brute force, one a line."""
    return "".join(
        " ".join(map(str, board)) + "\n"
        for board in itertools.permutations(range(n))
        if len({c + r for r, c in enumerate(board)}) == len({c - r for r, c in enumerate(board)}) == n
    )


def cache_of(build):
    lines = (build / "CMakeCache.txt").read_text().splitlines()
    return {line.partition(":")[0]: line.partition("=")[2] for line in lines if line[:1].isalpha()}


def settings_of_the_build(prefix="-D"):
    """With these, and in a folder directly under its sources, another build gets BUILD's objects from ccache."""
    cache = cache_of(BUILD)
    return shlex.join(f"{prefix}{name}={cache[name]}" for name in _SETTINGS if cache.get(name))


def copy_checkout(target):
    for name in Shell(ROOT)("git ls-files -z --cached --others --exclude-standard").split("\0"):
        if (ROOT / name).is_file():
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, target / name)
