"""The package reaches every function of the C headers, and agrees with them on every struct and constant."""

import ctypes
import io
import re
import subprocess
from pathlib import Path

from brute import backtrack, brute_force

import nqueens
from nqueens import _abi, _calls, _names, _problem, _search
from nqueens._library import library

INCLUDE = Path(__file__).parents[2] / "api" / "include"
HEADER = "".join(path.read_text() for path in INCLUDE.glob("nqueens/*.h") if path.name != "plugin.h")
FUNCTIONS = set(re.findall(r"^NQ_API [^(]*\b(nq_\w+)\(", HEADER, re.MULTILINE))

# Python does these better by itself. A test below holds each to its C function.
NEEDLESS = {"nq_each", "nq_decimal", "nq_problem_copy"}


def tour(folder):
    """Every public name that leads into the library, as a user calls it."""
    board, path = nqueens.Board([1, 3, 0, 2]), folder / "count.ckpt"
    assert nqueens.count(4, queens=[(0, 1)], blocked=[(0, 0)]) == 1
    assert nqueens.fill(4, memoryview(bytearray(32)).cast("I")) == len(nqueens.solve(4)) == 2
    assert nqueens.find(4) in brute_force(4) and nqueens.sample(4)[0] in brute_force(4)
    assert nqueens.rank(board) == 0 and nqueens.canonical(board[::-1]) == board
    assert nqueens.count_symmetric(4) == (2, 2) and nqueens.by_square(1) == [[1]]
    assert sum(nqueens.count_pieces(6, range(nqueens.split(6).pieces)).values()) == 4
    assert nqueens.estimate(6) < 1 <= nqueens.default_threads()
    assert nqueens.trace(1)[-2].board == (0,)

    with nqueens.Ledger(6, path) as ledger, nqueens.Ledger.read(text=ledger.header()) as remote:
        remote.count(ledger.left()[:1], ledger.add)
        ledger.save()
        assert ledger.run().solutions == 4
    assert nqueens.merge([path], recheck=1) == 4

    assert nqueens.write(4, io.StringIO()) == 2 and nqueens.to_text([board]) == f"{board}\n" and "<svg" in board.svg()
    reading = nqueens.parse(str(board))
    assert reading.boards[0].columns == board and reading.to_text("columns") == "1 3 0 2\n" and "<svg" in reading.svg()
    assert nqueens.check(board) and nqueens.check(str(board)) and nqueens.check_puzzle(4)
    assert nqueens.grade("It is [1, 3, 0, 2].", 4).board == board

    puzzle = nqueens.generate(6, kind="regions", seed=1)
    assert nqueens.inspect(puzzle).completions == "one" and nqueens.hint(puzzle).move and "<svg" in puzzle.svg()
    assert nqueens.rate(puzzle).solutions == nqueens.rate_pack([puzzle])[0].solutions == 1
    assert nqueens.convert_pack([puzzle], "grid") == puzzle.to_text()
    assert nqueens.grade_records([{"n": 4, "solution": board}]).right == 1
    assert "<svg" in nqueens.draw(1, counts=[[1]]) and "<svg" in nqueens.draw_verdict(board)
    assert "diagonal" in nqueens.rules_in_words(4) and "p cnf" in nqueens.export(4, "dimacs")

    assert nqueens.rank_many([board]) == [0] and nqueens.sample(4, approx=True)[0] in brute_force(4)
    assert nqueens.approx_count(8, error=0.2).finished and nqueens.nearest(board).value == 0
    assert nqueens.best("7").value == 7

    context = nqueens.Context()
    context.set_log(None)
    context.load(context.solvers()[0].path, replace=True)
    context.add_solver("mine", backtrack)
    context.unload("mine")
    assert context.simd() in _names.SIMD


def test_every_c_function_is_used(monkeypatch, tmp_path):
    used = set()

    def spy(name, function):
        return lambda *arguments: (used.add(name), function(*arguments))[1]

    for name in FUNCTIONS:
        monkeypatch.setattr(library, name, spy(name, getattr(library, name)))  # fails for one that has no types
    tour(tmp_path)
    for stop in ({"progress": lambda _done: 1 / 0}, {"cancel": type("Set", (), {"is_set": lambda _self: True})()}):
        try:
            nqueens.count(26, solver="bitmask", threads=1, **stop)
        except (ZeroDivisionError, nqueens.CancelledError):
            continue
    assert nqueens.__version__ == library.nq_version().decode()
    assert len(FUNCTIONS) > 60 and FUNCTIONS - used == NEEDLESS


def test_each_visits_what_nq_each_does():
    from_c, from_python, search = [], [], _search.Search(8, {})
    search.run_whole(library.nq_each, _abi.SolutionFn(lambda _user, row, n: from_c.append(tuple(row[:n])) or 0), None)
    nqueens.each(8, from_python.append)
    assert from_c == from_python == brute_force(8)


def test_an_int_is_what_nq_decimal_writes():
    count = _abi.U128(12345, 2**63 + 1)
    library.nq_decimal(count, text := ctypes.create_string_buffer(_abi.DECIMAL_SIZE))
    assert str(_calls.int_of(count)).encode() == text.value


def test_a_puzzle_is_a_value_that_holds_all_that_nq_problem_copy_does():
    puzzle = nqueens.Puzzle(2, [(0, 0)], [(1, 0)], "super", ["AB", "AB"])
    copy = _calls.Handle(library.nq_problem_free)
    _calls.call(library.nq_problem_copy, _problem.Problem(puzzle), copy.pointer)
    assert nqueens.Puzzle(**_problem.fields_of(copy)) == puzzle


def assert_in_c(facts, folder):
    source = folder / "facts.c"
    includes = "".join(f'#include "{path}"\n' for path in INCLUDE.glob("nqueens/*.h"))
    source.write_text(includes + "".join(f'_Static_assert({fact}, "");\n' for fact in facts))
    compiled = subprocess.run(["cc", "-fsyntax-only", f"-I{INCLUDE}", source], capture_output=True, text=True)
    assert len(facts) > 50 and compiled.returncode == 0, compiled.stderr


def test_the_compiler_agrees_with_the_generated_structs_and_constants(tmp_path):
    facts = [f"NQ_{name} == {value}" for name, value in vars(_abi).items() if type(value) is int]
    for name, kind in vars(_abi).items():
        if hasattr(kind, "_fields_"):
            struct = "nq_" + re.sub("(?<=[a-z])(?=[A-Z])", "_", name).lower()
            facts.append(f"sizeof({struct}) == {ctypes.sizeof(kind)}")
            for field, *_ in kind._fields_:
                member, place = field.rstrip("_"), getattr(kind, field)
                facts.append(f"offsetof({struct}, {member}) == {place.offset}")
                facts.append(f"sizeof((({struct}*)0)->{member}) == {place.size}")
    assert_in_c(facts, tmp_path)


def test_every_value_of_an_enum_has_its_name(tmp_path):
    facts = [f"NQ_{name.upper()} == {_names.DIFFICULTIES.index(name)}" for name in _names.DIFFICULTIES[1:]]
    for prefix in ("SIMD", "FORMAT", "LINE", "STEP", "FAULT", "RULES", "KIND", "SQUARE", "MOVE", "EXPORT", "GRADE"):
        names = getattr(_names, prefix, None) or getattr(_names, prefix + "S")
        in_c = [re.sub("[ -]", "_", name.replace(" the", "")).upper() for name in names]
        facts += [f"NQ_{prefix}_{name} == {in_c.index(name)}" for name in re.findall(rf"\bNQ_{prefix}_(\w+) =", HEADER)]
    assert_in_c(facts, tmp_path)
