"""Fixtures that run the built program. The build folder is NQUEENS_BUILD, or build/."""

import os
import signal
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILD = (ROOT / os.environ.get("NQUEENS_BUILD", "build")).resolve()

# A job in the background starts with SIGINT ignored, and the program would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


class Program:
    """Calling it runs the program, asserts the exit status (None takes any), and returns the finished process."""

    def __init__(self, path):
        self.path = path

    def command(self, *arguments):
        return [str(self.path), *map(str, arguments)]

    def __call__(self, *arguments, status=0, stdin="", env=None, **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 120, **options}
        done = subprocess.run(
            self.command(*arguments),
            input=stdin,
            env={**os.environ, **(env or {})},
            encoding="utf-8",
            check=False,
            **options,
        )
        assert status is None or done.returncode == status, f"exit status {done.returncode}: {done.stderr}"
        return done


@pytest.fixture(autouse=True)
def plain_environment(monkeypatch):
    for variable in ("NQUEENS_PLUGIN_PATH", "NO_COLOR"):
        monkeypatch.delenv(variable, raising=False)


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def build():
    return BUILD


@pytest.fixture(scope="session")
def nqueens():
    path = BUILD / "bin" / "nqueens"
    assert path.exists(), f"{path} is missing: build first, or set NQUEENS_BUILD"
    return Program(path)


@pytest.fixture(scope="session")
def compile_plugin(tmp_path_factory):
    """compile_plugin(name, C source) returns the path of a plugin, alone in a new folder."""

    def compile_source(name, source):
        plugin = tmp_path_factory.mktemp("plugin") / f"{name}.so"
        flags = ["-O2", "-shared", "-fPIC", f"-I{ROOT}/api/include", "-x", "c", "-"]
        subprocess.run([os.environ.get("CC", "cc"), *flags, "-o", plugin], input=source, text=True, check=True)
        return plugin

    return compile_source
