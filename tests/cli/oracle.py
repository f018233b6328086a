"""Answers that owe nothing to the product: published counts, and brute force over permutations."""

from functools import cache
from itertools import combinations, permutations

TOTALS = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596]  # OEIS A000170, from n = 1
CLASSES = [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752]  # OEIS A002562


def is_solution(columns):
    n = len(columns)
    rising = {row + column for row, column in enumerate(columns)}
    falling = {row - column for row, column in enumerate(columns)}
    return sorted(columns) == list(range(n)) and len(rising) == len(falling) == n


@cache
def solutions(n):
    return [list(columns) for columns in permutations(range(n)) if is_solution(columns)]


def attacking_pairs(columns):
    return sum(a == b or abs(a - b) == s - r for (r, a), (s, b) in combinations(enumerate(columns), 2))


def images(columns):
    """The eight turns and reflections."""
    transposed = [columns.index(column) for column in range(len(columns))]
    upright = [columns, columns[::-1], transposed, transposed[::-1]]
    return upright + [[len(columns) - 1 - column for column in image] for image in upright]


def rows(columns):
    return ["".join("Q" if at == column else "." for at in range(len(columns))) for column in columns]


def parse_columns(text):
    return [[int(word) for word in line.split()] for line in text.splitlines()]
