"""Answers that owe nothing to the library."""

import functools
import itertools


def is_solution(board):
    lines = (board, [c + r for r, c in enumerate(board)], [c - r for r, c in enumerate(board)])
    return all(len(set(line)) == len(board) for line in lines) and set(board) == set(range(len(board)))


@functools.cache
def brute_force(n):
    return [board for board in itertools.permutations(range(n)) if is_solution(board)]


def through_each_square(n, boards):
    return [[sum(board[row] == column for board in boards) for column in range(n)] for row in range(n)]


def turned(board):
    return tuple(len(board) - 1 - board.index(column) for column in range(len(board)))


def images(board):
    turns = list(itertools.accumulate(range(3), lambda image, _: turned(image), initial=tuple(board)))
    return turns + [image[::-1] for image in turns]


def backtrack(n, allowed, placed=()):
    """A solver, as a user would write one."""
    row = len(placed)
    if row == n:
        yield placed
        return
    for column in allowed[row]:
        if all(column != other and abs(column - other) != row - above for above, other in enumerate(placed)):
            yield from backtrack(n, allowed, (*placed, column))


def obeys(board, rules, regions=None):
    n = len(board)
    for (row, column), (other_row, other_column) in itertools.combinations(enumerate(board), 2):
        down, across = other_row - row, other_column - column
        attacks = {
            "queens": down == abs(across),
            "torus": (down - across) % n == 0 or (down + across) % n == 0,
            "super": down == abs(across) or down * abs(across) == 2,
            "touch": down == abs(across) == 1,
        }
        if attacks[rules] or (regions and regions[row][column] == regions[other_row][other_column]):
            return False
    return True


def solutions_of(puzzle):
    return [
        board
        for board in itertools.permutations(range(puzzle.n))
        if all(board[row] == column for row, column in puzzle.queens)
        and all(board[row] != column for row, column in puzzle.blocked)
        and obeys(board, puzzle.rules, puzzle.regions)
    ]
