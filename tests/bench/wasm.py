"""Measures the npm package: count(17) in Node on one thread against the native textbook, and the module's size."""

import subprocess

from measure import FOLDER, ROOT, report, seconds

BUILT = ROOT / "build-wasm" / "npm" / "dist"

# The first count in a new process, so it includes the time that the engine takes to optimise.
SCRIPT = f"""
import {{ load }} from "{(BUILT / "node.js").as_uri()}";
const queens = await load();
const started = performance.now();
if (queens.count(17) !== 95815104n) throw new Error("the count is wrong");
console.log((performance.now() - started) / 1000);
"""


def webassembly(_: object) -> None:
    subprocess.run([ROOT / "api" / "js" / "package", FOLDER], check=True, stdout=subprocess.DEVNULL)
    node = ["node", "--input-type=module", "--eval", SCRIPT]
    ours = min(float(subprocess.run(node, check=True, capture_output=True).stdout) for _ in range(5))
    theirs = seconds("textbook count 17")
    report("count(17) in Node", theirs / ours, "x", least=60, detail=f"{ours:.3f} s; textbook count 17: {theirs:.1f} s")
    report("nqueens.wasm", (BUILT / "nqueens.wasm").stat().st_size / 1e6, "MB", most=1.7)
