"""The manylinux wheel, installed where there is no compiler."""

import os
import re
import sys

import pytest
from user import EXAMPLES, ROOT, Shell


@pytest.fixture(scope="module")
def wheel(packages):
    (wheel,) = packages.glob("libnqueens-*-py3-none-*manylinux_2_28_x86_64*.whl")
    return wheel


@pytest.fixture(scope="module")
def venv(wheel, tmp_path_factory):
    folder = tmp_path_factory.mktemp("venv")
    shell = Shell(folder)
    shell(f"'{sys.executable}' -m venv --system-site-packages --without-pip .")
    shell(f"PATH=/nowhere bin/python -m pip install --no-index --no-cache-dir '{wheel}'")
    return folder


def test_auditwheel_accepts_it(wheel, shell):
    verdict = " ".join(shell(f"'{os.environ['NQUEENS_AUDITWHEEL']}' show '{wheel}'").split())
    assert re.search(r'consistent with the following platform tag: "manylinux_2_(5|12|17|2[4-8])_x86_64"', verdict)


def test_it_looks_for_libraries_only_in_itself(venv, shell):
    (package,) = venv.glob("lib/python3.??/site-packages/nqueens")
    sections = shell(f"cd '{package}'; readelf --dynamic bin/* lib/*.so")
    assert re.findall(r"R\w*PATH.*\[(.*)\]", sections) == ["$ORIGIN/../lib"]


def test_it_installs_the_command(venv, shell):
    assert shell(f"'{venv}/bin/nqueens' count 12") == "14200\n"
    assert shell.attempt(f"'{venv}/bin/nqueens' count 8 --solver nobody").returncode == 2
    assert shell(f"'{venv}/bin/nqueens' solve 16 --format columns 2>&1 | head -1 | wc -w") == "16\n"


def test_the_python_tests_pass_on_its_library(venv, shell):
    (package,) = venv.glob("lib/python3.??/site-packages/nqueens")
    assert shell(f"'{venv}/bin/python' -c 'import nqueens; print(nqueens.count(12), nqueens.__file__)'").startswith(
        f"14200 {venv}"
    )
    tests = f"'{ROOT}'/tests/python/test_python_{{answers,memory,solvers}}.py"
    options = "-q -p no:cacheprovider -k 'not load_and_unload'"  # that test loads a bundled solver from its file
    shell(f"NQUEENS_BUILD='{package}' '{venv}/bin/python' -m pytest {options} {tests}")


def test_it_loads_a_users_plugin(venv, shell):
    shell(f"cc -shared -fPIC -I'{ROOT}/api/include' '{EXAMPLES}/plugin/template.c' -o template.so")
    assert shell(f"'{venv}/bin/nqueens' count 8 --plugin template.so --solver template") == "92\n"
