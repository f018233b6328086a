"""The package's answers, against brute force and published counts."""

import array
import collections
import doctest
import itertools
import pickle
import xml.etree.ElementTree as ElementTree
from pathlib import Path

import pytest
from brute import brute_force, is_solution

import nqueens

LISTERS = [solver.name for solver in nqueens.solvers() if "list" in solver.abilities]


@pytest.mark.parametrize("n", range(1, 9))
def test_solve_gives_row_strings_in_order(n):
    expected = [["".join(".Q"[c == column] for c in range(n)) for column in board] for board in brute_force(n)]
    assert nqueens.solve(n) == expected


@pytest.mark.parametrize("solver", LISTERS)
def test_every_solver_lists_the_same_boards(solver):
    assert list(nqueens.solutions(8, solver=solver, threads=2)) == brute_force(8)


def test_pages_join_to_the_whole_listing():
    boards = list(nqueens.solutions(12))
    assert len(boards) == 14200 and boards == sorted(set(boards)) and all(map(is_solution, boards))


def test_solutions_of_a_board_too_large_to_finish_come_lazily():
    assert next(nqueens.solutions(20)) == (0, 2, 4, 1, 3, 12, 14, 11, 17, 19, 16, 8, 15, 18, 7, 9, 6, 13, 5, 10)


def test_limit_skip_and_after_slice_the_listing():
    boards = brute_force(8)
    assert list(nqueens.solutions(8, skip=10, limit=5)) == boards[10:15]
    assert list(nqueens.solutions(8, after=boards[40])) == boards[41:]
    assert nqueens.solve(8, limit=0) == nqueens.solve(8, skip=2**64) == []
    assert [nqueens.rank(board) for board in boards] == list(range(92))


def test_restrictions_filter_the_listing():
    expected = [board for board in brute_force(8) if board[0] == 3 and board[1] != 1]
    assert list(nqueens.solutions(8, queens=iter([(0, 3)]), blocked={(1, 1)})) == expected
    assert nqueens.count(8, queens=[(0, 3)], blocked=[(1, 1)]) == len(expected)


def test_counts_are_the_published_ints():
    counts = [nqueens.count(n) for n in range(1, 13)]
    assert counts == [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200] and {type(c) for c in counts} == {int}
    assert nqueens.count(9, unique=True) == len(nqueens.solve(9, unique=True)) == 46


def test_find_gives_a_board_or_proves_none():
    assert is_solution(nqueens.find(10_000))
    assert nqueens.find(3) is None
    assert nqueens.find(8, queens=[(0, 0), (1, 1)]) is None


def test_giving_up_is_not_reported_as_no_solution():
    with pytest.raises(nqueens.GaveUpError):
        nqueens.find(8, queens=[(0, 0), (1, 2)], solver="repair")


def test_samples_are_repeatable_and_even():
    drawn = nqueens.sample(6, 2000, seed=1)
    assert drawn == nqueens.sample(6, 2000, seed=1) != nqueens.sample(6, 2000, seed=2)
    tally = collections.Counter(drawn)
    assert sorted(tally) == brute_force(6) and all(400 < times < 600 for times in tally.values())
    assert nqueens.sample(6, 0) == []


def test_without_a_seed_each_sample_is_a_fresh_one():
    assert nqueens.sample(8, 20) != nqueens.sample(8, 20) != nqueens.sample(8, 20, seed=None)
    assert nqueens.sample(8, 20, seed=0) == nqueens.sample(8, 20, seed=0)


def test_check_agrees_with_brute_force_on_columns_and_on_rows():
    for board in itertools.product(range(4), repeat=4):
        rows = nqueens.Board(board).rows()
        verdicts = [nqueens.check(form).valid for form in (board, rows, "\n".join(rows))]
        assert verdicts == [is_solution(board)] * 3, board


def test_check_says_why():
    verdict = nqueens.check([0, 1, 2, 3])
    assert not verdict and verdict.attacking_pairs == 6 and "(0, 0) and (1, 1)" in verdict.faults[0]
    assert "blocked" in nqueens.check([1, 3, 0, 2], blocked=[(0, 1)]).faults[0]


def test_a_board_prints_pickles_and_draws():
    board = nqueens.Board([1, 3, 0, 2])
    assert str(board) == ".Q..\n...Q\nQ...\n..Q."
    assert repr(pickle.loads(pickle.dumps(board))) == "Board([1, 3, 0, 2])"
    assert ElementTree.fromstring(board._repr_svg_()).tag == "{http://www.w3.org/2000/svg}svg"
    assert board._repr_svg_() != nqueens.Board([2, 0, 3, 1])._repr_svg_()
    assert nqueens.find(300)._repr_svg_() is None


def test_fill_needs_no_numpy():
    out = array.array("I", [9] * 18)
    assert nqueens.fill(6, out, limit=2) == 2
    assert tuple(out) == brute_force(6)[0] + brute_force(6)[1] + (9,) * 6


def test_fill_writes_a_numpy_array_in_place_page_by_page():
    numpy = pytest.importorskip("numpy")
    page, boards, after = numpy.zeros((50, 8), numpy.int32), [], None
    while written := nqueens.fill(8, page, after=after):
        boards += map(tuple, page[:written].tolist())
        after = page[written - 1]
    assert boards == brute_force(8)
    assert nqueens.fill(8, page[:0]) == 0
    assert nqueens.check(page[0])


def test_fill_refuses_an_array_that_it_would_garble():
    numpy = pytest.importorskip("numpy")
    for kind in ("bool", "float32", numpy.dtype("uint32").newbyteorder()):
        with pytest.raises(TypeError, match="uint32"):
            nqueens.fill(8, numpy.zeros((4, 8), kind))
    good = numpy.zeros((4, 8), "uint32")
    for out in (good[::2], good.T, good.reshape(8, 4), good.ravel()[1:], numpy.frombuffer(bytes(32), "uint32")):
        with pytest.raises(ValueError, match="out must"):
            nqueens.fill(8, out)


def test_contexts_load_and_unload_solvers_apart():
    context = nqueens.Context()
    (flags,) = (solver for solver in context.solvers() if solver.name == "flags")
    running = nqueens.solutions(8, solver="flags", context=context)
    context.unload("flags")
    with pytest.raises(ValueError, match="flags"):
        nqueens.count(8, solver="flags", context=context)
    assert nqueens.count(8, solver="flags") == len(list(running)) == 92
    context.load(Path(flags.path))
    assert nqueens.count(8, solver="flags", context=context) == 92


@pytest.mark.parametrize(
    ("expression", "exception", "message"),
    [
        ("count(0)", ValueError, "n"),
        ("count(-1)", ValueError, "negative"),
        ("count(2**32 + 8)", ValueError, "too large"),
        ("count(8.0)", TypeError, "integer"),
        ("count(8, queens=[(0, 8)])", ValueError, "8"),
        ("count(8, queens=[(0, 2**32)])", ValueError, "too large"),
        ("count(8, limit=3)", TypeError, "limit"),
        ("count(8, timeout=-1)", ValueError, "timeout"),
        ("count(8, solver='flags\\0')", ValueError, "NUL"),
        ("solutions(8, solver='bitmsk')", ValueError, "bitmask"),
        ("solutions(8, after=[0, 4])", ValueError, "2 columns"),
        ("solve(8, unique=True, queens=[(0, 0)])", ValueError, "empty board"),
        ("sample(3)", ValueError, "no solution"),
        ("rank([0, 1, 2, 3])", ValueError, "not a solution"),
        ("check([1, 3, 0, -2])", ValueError, "negative"),
        ("Context().load('missing.so')", nqueens.PluginError, "missing.so"),
    ],
)
def test_bad_input_raises_and_names_the_cause(expression, exception, message):
    with pytest.raises(exception, match=message):
        eval(expression, dict(vars(nqueens)))


def test_the_examples_in_the_manual_are_right():
    pytest.importorskip("numpy")
    manual = Path(__file__).parents[2] / "docs" / "python.md"
    for result in (doctest.testfile(str(manual), module_relative=False), doctest.testmod(nqueens)):
        assert result.attempted > 0 and result.failed == 0


def test_a_board_of_row_strings_serves_wherever_columns_do():
    boards = nqueens.solve(6)
    assert [nqueens.rank(board) for board in boards] == [0, 1, 2, 3]
    assert nqueens.solve(6, after=boards[1]) == boards[2:]
    with pytest.raises(ValueError, match="one Q among dots"):
        nqueens.rank([".Q..", "Q..Q", "Q...", "..Q."])
    with pytest.raises(TypeError, match="a list of columns"):
        nqueens.check([0.5, 1.5])
    with pytest.raises(TypeError, match="pairs"):
        nqueens.count(8, queens=(0, 3))


def test_many_boards_are_ranked_in_any_order():
    boards, order = brute_force(8), [91, 0, 17, 17, 40]
    assert nqueens.rank_many(boards[index] for index in order) == order and nqueens.rank_many([]) == []
    with pytest.raises(ValueError, match="board 2"):
        nqueens.rank_many([boards[0], range(8)])


@pytest.mark.parametrize(
    "call", ["count(8, **o)", "count(8, verify=True, **o)", "solve(8, **o)", "find(8, **o)", "by_square(6, **o)"]
)
def test_the_solver_that_ran_is_reported_once(call):
    names = []
    for solver in ("flags", None):
        eval(call, vars(nqueens) | {"o": {"solver": solver, "on_solver": names.append}})
    assert len(names) == 2 and names[0] == "flags" and names[1] in [solver.name for solver in nqueens.solvers()]
