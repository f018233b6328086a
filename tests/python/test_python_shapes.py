"""Boards go in and come out in the shapes that Python programs hold."""

import array
import io
import itertools
import json
import pickle
import xml.etree.ElementTree as ElementTree

import pytest
from brute import brute_force, is_solution

import nqueens


def matrix_of(board):
    return [[int(column == queen) for column in range(len(board))] for queen in board]


def test_check_agrees_with_brute_force_on_pairs_and_matrices_from_either_base():
    for board in itertools.product(range(4), repeat=4):
        pairs = list(enumerate(board))[::-1]
        from_zero = [pairs, set(pairs), matrix_of(board)]
        from_one = [[(r + 1, c + 1) for r, c in pairs], [c + 1 for c in board], matrix_of(board), nqueens.Board(board)]
        verdicts = [nqueens.check(shape) for shape in from_zero] + [nqueens.check(shape, base=1) for shape in from_one]
        assert {verdict.valid for verdict in verdicts} == {is_solution(board)}, board
        assert {nqueens.Board.of(shape, base=1) for shape in from_one} == {board}


def test_any_four_squares_are_judged_rightly_as_pairs_and_as_a_matrix():
    for squares in itertools.combinations(itertools.product(range(4), repeat=2), 4):
        expected = any(list(enumerate(board)) == list(squares) for board in brute_force(4))
        matrix = [[(row, column) in squares for column in range(4)] for row in range(4)]
        assert nqueens.check(squares).valid == nqueens.check(matrix).valid == expected, squares


def test_a_fault_is_a_sentence_with_its_kind_and_squares():
    fault = pickle.loads(pickle.dumps(nqueens.check([2, 4, 3, 1], base=1))).faults[0]
    assert (fault.kind, fault.squares) == ("rising", ((2, 4), (3, 3))) and "(2, 4) and (3, 3)" in fault
    verdict = nqueens.check([(0, 1), (1, 3), (3, 2)], 4)
    assert [(fault.kind, fault.row) for fault in verdict.faults] == [("missing queen", 2)]
    assert nqueens.check([[0] * 4] * 4).reason == "missing queen"
    assert nqueens.check([1, 3, 0, 2], queens=[(0, 2)]).faults[0].squares == ((0, 2),)
    assert nqueens.check_puzzle(8, queens=[(0, 0), (0, 5)]).faults[0].kind == "row"
    assert nqueens.check_puzzle(8, queens=[(0, 0), (1, 5)]) == nqueens.Verdict(True, 0, ())


def test_restrictions_come_as_pairs_from_either_base_or_as_a_matrix():
    expected = [board for board in brute_force(8) if board[0] == 3 and board[7] != 5]
    mask = [[(row, column) == (7, 5) for column in range(8)] for row in range(8)]
    assert list(nqueens.solutions(8, queens=[(1, 4)], blocked=[(8, 6)], base=1)) == expected
    assert list(nqueens.solutions(8, queens=[[0, 3]], blocked=mask)) == expected
    assert nqueens.rank([c + 1 for c in brute_force(8)[7]], base=1) == nqueens.rank(matrix_of(brute_force(8)[7])) == 7
    assert nqueens.check_puzzle(2, queens=[(0, 1), (0, 1)])  # as a matrix, these would share a column


@pytest.mark.parametrize("base", [0, 1])
@pytest.mark.parametrize("kind", "bBhHiIlLqQ")
def test_fill_and_sample_write_any_integers(kind, base):
    out = array.array(kind, [99] * 8 * 93)
    assert nqueens.fill(8, out, base=base) == 92
    assert list(out) == [column + base for board in brute_force(8) for column in board] + [99] * 8
    assert nqueens.sample(8, 93, out=out, seed=5, base=base) is out
    assert list(out) == [column + base for board in nqueens.sample(8, 93, seed=5) for column in board]


def test_numpy_arrays_serve_for_boards_masks_and_output():
    numpy = pytest.importorskip("numpy")
    out = numpy.zeros((20000, 12), "int64")
    assert nqueens.fill(12, out) == 14200 and out[:14200].tolist() == list(map(list, nqueens.solutions(12)))
    assert nqueens.fill(12, out[:5]) == 5 and nqueens.sample(12, out=out[:0]).shape == (0, 12)
    assert len(set(map(tuple, nqueens.sample(6, out=numpy.empty((99, 6), "uint8")).tolist()))) == 4
    matrix = numpy.eye(12)[out[7]]
    assert nqueens.rank(matrix) == nqueens.rank(numpy.argwhere(matrix)) == nqueens.rank(list(matrix == 1)) == 7
    assert nqueens.count(12, queens=matrix == 1) == 1
    large = nqueens.find(300)
    wide = numpy.zeros(300, "int16")
    assert nqueens.fill(300, wide, queens=enumerate(large)) == 1 and tuple(wide) == large


def test_write_and_to_text_give_the_same_text_to_any_file():
    text, binary = io.StringIO(), io.BytesIO()
    assert nqueens.write(6, text, "columns", base=1) == nqueens.write(6, binary, "json") == 4
    assert text.getvalue() == "".join(" ".join(str(c + 1) for c in board) + "\n" for board in brute_force(6))
    assert json.loads(binary.getvalue()) == nqueens.solve(6)
    assert nqueens.to_text(brute_force(6), "json").encode() == binary.getvalue()
    assert nqueens.write(6, none := io.StringIO(), "json", limit=0) == 0 and json.loads(none.getvalue()) == []
    text.close()
    with pytest.raises(ValueError, match="closed"):
        nqueens.write(6, text)


def test_pictures_show_the_puzzle_and_its_counts():
    pictures = [nqueens.draw(8), nqueens.draw(8, blocked=[(1, 1)]), nqueens.draw(8, counts=nqueens.by_square(8))]
    assert len(set(pictures)) == 3 and "18" in "".join(ElementTree.fromstring(pictures[2]._repr_svg_()).itertext())
    assert nqueens.draw(8, blocked=[(2, 2)], base=1) == pictures[1]


@pytest.mark.parametrize(
    ("expression", "exception", "message"),
    [
        ("check([1, 3, 0, 2], n=8)", ValueError, "n is 8"),
        ("check([[0, 1, 0]] * 3, n=8)", ValueError, "n is 8"),
        ("check([1, 3, 0, 2], base=1)", ValueError, "column 0"),
        ("check([1, 3, 0, 2], base=2)", ValueError, "0 or 1"),
        ("check([[0, 2, 0]] * 3)", ValueError, r"\[0\]\[1\]"),
        ("check([[0, 1, 0], [1, 0], [0, 0, 1]])", TypeError, "matrix"),
        ("rank([(0, 1), (0, 2), (2, 0), (3, 2)])", ValueError, "each row"),
        ("count(8, queens=[(0, 1)], base=1)", ValueError, "count from 1"),
        ("fill(129, memoryview(bytearray(129)).cast('b'))", ValueError, "too narrow"),
        ("sample(4, 3, out=bytearray(8))", ValueError, "room for 2"),
        ("to_text([[0], [1, 0]])", ValueError, "board 2"),
        ("to_text([[0]], 'png')", ValueError, "svg"),
        ("to_text([[0]], 'columns', blocked=[])", ValueError, "does not show blocked"),
        ("draw(2, counts=[[1, 2]])", ValueError, "2 rows"),
    ],
)
def test_bad_input_raises_and_names_the_cause(expression, exception, message):
    with pytest.raises(exception, match=message):
        eval(expression, dict(vars(nqueens)))
