"""The solvers use no instruction that the CPU was not asked about."""

import platform
import re

import pytest


@pytest.mark.skipif(platform.machine() != "x86_64", reason="these are x86 instructions")
def test_no_solver_has_an_instruction_of_avx_vnni(shell, libdir):
    """Highway 1.0.3 allows them with full AVX-512, but Ice Lake and Zen 4 have only that. See common/targets.hpp."""
    code = shell(f"objdump --disassemble --no-show-raw-insn '{libdir}'/nqueens/*.so")
    assert "vpcompressb" in code  # so the code for full AVX-512 is there
    assert not re.findall(r"\bvpdp(?:bus|wss)ds?\b", code)
