"""The C++ wrapper, on which the program is built, keeps up with the C headers."""

import re

# rows() fills its strings directly, so that it can throw std::out_of_range as it always has.
REPLACED = {"nq_rows"}


def without_comments(path):
    return re.sub(r"/\*.*?\*/|//[^\n]*", "", path.read_text(), flags=re.S)


def test_every_c_function_has_a_counterpart_in_cpp(root):
    headers = root / "api/include/nqueens"
    declared = {
        name
        for header in headers.glob("*.h")
        if header.name != "plugin.h"
        for name in re.findall(r"^NQ_API [^(]*?(nq_\w+)\(", without_comments(header), re.M)
    }
    used = {name for path in headers.rglob("*.hpp") for name in re.findall(r"\bnq_\w+", without_comments(path))}
    assert "nq_count" in declared
    assert declared - used == REPLACED
