"""Reads weights and lines as JSON. Prints the highest sum, and the CPU seconds that CP-SAT's search took."""

import json
import sys
import time

from ortools.sat.python import cp_model

question = json.load(sys.stdin)
weights = question["weights"]
model = cp_model.CpModel()
queens = {(r, c): model.NewBoolVar("") for r in range(len(weights)) for c in range(len(weights))}
for squares, needs_queen in question["lines"]:
    (model.AddExactlyOne if needs_queen else model.AddAtMostOne)([queens[r, c] for r, c in squares])
model.Maximize(sum(weights[r][c] * queen for (r, c), queen in queens.items()))

solver = cp_model.CpSolver()
solver.parameters.num_search_workers = 1
solver.parameters.linearization_level = 2  # else one worker leaves the lines out of its linear bound
started = time.process_time()
if solver.Solve(model) != cp_model.OPTIMAL:
    sys.exit("CP-SAT proved nothing")
print(json.dumps([round(solver.ObjectiveValue()), time.process_time() - started]))
