"""The installed tree, the .deb and the tarball work wherever they are put."""

import pytest
from user import BOARDS_OF_FOUR, BUILD, EXAMPLES, ROOT, Shell, cache_of


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packages")
    Shell(folder)(f"cpack --config '{BUILD}/CPackConfig.cmake' -B \"$PWD\"")
    return folder


def assert_works(tree, folder):
    libdir = tree / cache_of(BUILD)["CMAKE_INSTALL_LIBDIR"]
    shell = Shell(folder, PKG_CONFIG_PATH=libdir / "pkgconfig")
    assert shell(f"'{tree}/bin/nqueens' count 8") == "92\n"
    shell(f"cc '{EXAMPLES}/c/first.c' $(pkg-config --cflags --libs nqueens) -Wl,-rpath,'{libdir}'")
    assert shell("./a.out") == BOARDS_OF_FOUR
    assert (tree / "share/man/man1/nqueens.1").is_file()


def test_the_moved_install_works(prefix, tmp_path):
    assert_works(prefix, tmp_path)


def test_the_install_does_not_point_back_at_the_checkout(shell, libdir, prefix):
    where = f"'{libdir}' '{prefix}/include' '{prefix}/bin'"
    assert shell.attempt(f"grep -rlF -e '{ROOT}/' -e '{BUILD}/' {where}").stdout == ""


def test_the_deb_works(packages, tmp_path):
    (deb,) = packages.glob("*.deb")
    fields = Shell(tmp_path)(f"dpkg-deb --extract '{deb}' . && dpkg-deb --field '{deb}' Package Depends")
    assert "Package: nqueens\n" in fields and "libstdc++6" in fields
    assert ("libopenmpi" in fields) == (tmp_path / "usr/bin/nqueens-mpi").exists()
    assert_works(tmp_path / "usr", tmp_path)


def test_the_tarball_works(packages, tmp_path):
    (tarball,) = packages.glob("*.tar.gz")
    Shell(tmp_path)(f"mkdir tree && tar -xf '{tarball}' -C tree --strip-components=1")
    assert_works(tmp_path / "tree", tmp_path)
