"""Builds each package with cmake/package. `.ci/run` installs what runs them, and names it in the environment."""

import sys
from pathlib import Path

import pytest

sys.path.insert(0, str(Path(__file__).parents[1] / "embedding"))

from user import ROOT, Shell  # noqa: E402


@pytest.fixture(scope="module")
def packages(request, tmp_path_factory):
    """The folder of the packages that the test module is named for."""
    target = request.module.__name__.removeprefix("test_")
    folder = tmp_path_factory.mktemp(target)
    Shell(folder)(f"'{ROOT}/cmake/package' {target} .")
    return folder


@pytest.fixture
def shell(tmp_path):
    return Shell(tmp_path, LC_ALL="C.UTF-8", WINEDEBUG="-all")
