"""Other people's solvers solve the exports, and check accepts what they print, as it is."""

import json
import re
import shutil
import subprocess

import pytest

SOLVERS = {
    "dimacs": ("puzzle.cnf", ["cadical"]),
    "facts": ("puzzle.lp", ["clingo"]),
    "minizinc": ("puzzle.mzn", ["minizinc", "--solver", "gecode"]),
}
PUZZLES = {
    "empty": {"n": 8},
    "restricted": {"n": 9, "queens": [[0, 1]], "blocked": [[2, 0], [4, 4], [7, 2]]},
    "torus": {"n": 7, "rules": "torus", "queens": [[0, 2]]},
    "super": {"n": 10, "rules": "super"},
    "regions": {"n": 5, "regions": ["AABBB", "AABBC", "DABCC", "DDDCC", "DEEEE"]},
}


def solved(nqueens, folder, form, puzzle, *more):
    name, command = SOLVERS[form]
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not installed")
    (folder / "puzzle.json").write_text(json.dumps(puzzle))
    (folder / name).write_text(nqueens("export", "--board", folder / "puzzle.json", "--format", form).stdout)
    return subprocess.run([*command, *more, name], cwd=folder, capture_output=True, text=True, timeout=120).stdout


@pytest.mark.parametrize("form", SOLVERS)
@pytest.mark.parametrize("puzzle", [*PUZZLES.values(), {"n": 34, "queens": [[3, 5]]}], ids=[*PUZZLES, "large"])
def test_check_accepts_what_the_solver_prints(nqueens, tmp_path, form, puzzle):
    output = solved(nqueens, tmp_path, form, puzzle)
    verdict = nqueens("check", "-", "--board", tmp_path / "puzzle.json", stdin=output).stdout
    assert verdict == f"valid: 1 board of size {puzzle['n']}\n"


@pytest.mark.parametrize(("form", "every"), [("facts", "--models=0"), ("minizinc", "--all-solutions")])
@pytest.mark.parametrize("name", PUZZLES)
def test_the_models_are_all_the_solutions(nqueens, tmp_path, form, every, name):
    output = solved(nqueens, tmp_path, form, PUZZLES[name], every)
    verdict = nqueens("check", "-", "--board", tmp_path / "puzzle.json", "--complete", stdin=output).stdout
    assert re.fullmatch(r"valid: [1-9]\d* boards? of size \d+, and no solution is missing\n", verdict)


@pytest.mark.parametrize("form", SOLVERS)
def test_a_puzzle_without_a_solution_is_unsatisfiable(nqueens, tmp_path, form):
    assert "UNSATISFIABLE" in solved(nqueens, tmp_path, form, {"n": 6, "queens": [[0, 0]]})
