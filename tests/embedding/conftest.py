"""Installs the build folder that NQUEENS_BUILD names, and moves the installed tree before any test uses it."""

import pytest
from user import BUILD, Shell, cache_of


@pytest.fixture(scope="session")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("install")
    Shell(folder)(f"cmake --install '{BUILD}' --prefix \"$PWD/first\"")
    return (folder / "first").rename(folder / "moved")


@pytest.fixture(scope="session")
def libdir(prefix):
    return prefix / cache_of(BUILD)["CMAKE_INSTALL_LIBDIR"]


@pytest.fixture
def shell(prefix, libdir, tmp_path):
    """In an empty folder, with the variables that docs/embedding.md asks for."""
    return Shell(tmp_path, PKG_CONFIG_PATH=libdir / "pkgconfig", LD_LIBRARY_PATH=libdir, CMAKE_PREFIX_PATH=prefix)
