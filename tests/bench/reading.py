"""Reading and checking: a long listing, texts that once took quadratic time, and how soon they stop."""

import signal
import subprocess
import time

from measure import FOLDER, in_turns, measured, once, output, report, words

# Each gives a text whose length is in proportion to its argument, a square number.
AWKWARD_TEXTS = {
    "a line of #": lambda size: "#" * size,
    "a line of '# '": lambda size: "# " * (size // 2),
    "a grid of #": lambda size: ("#" * round(size**0.5) + "\n") * round(size**0.5),
    "open brackets among words": lambda size: "(1, 2 a " * (size // 8),
}


def written(name, text):
    path = FOLDER / name
    path.write_text(text)
    return path


def slowest_stop(command):
    """Milliseconds from Ctrl-C to the end, at moments all through the run."""
    whole, delays = once(command, statuses=(0, 1, 2)).seconds, []
    for tenth in range(1, 10):
        with subprocess.Popen(words(command), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
            time.sleep(whole * tenth / 10)
            started = time.perf_counter()
            process.send_signal(signal.SIGINT)
            process.wait()
        delays.append(time.perf_counter() - started)
    return 1000 * max(delays)


def reading(_):
    listing = written("listing", output("nqueens solve 15 --format columns").decode())
    ours, theirs = in_turns(5, [f"nqueens check {listing}"], ["textbook lines 15"])
    report(
        "check of solve 15, against textbook lines 15",
        ours / theirs,
        "x",
        most=0.5,
        detail=f"{ours:.3f} s; {theirs:.3f} s",
    )
    report("check of solve 15, peak memory", measured(f"nqueens check {listing}")[1], "MB", most=300)

    for name, text_of in AWKWARD_TEXTS.items():
        sides = (1024, 4096) if "grid" in name else (500, 2000)  # one word may have 4 MiB
        paths = [written(str(side), text_of(side * side)) for side in sides]
        small, large = (min(once(f"nqueens check {path}", statuses=(1, 2)) for _ in range(3)).seconds for path in paths)
        report(
            f"{name}: time for 16 times the text", large / small, "x", most=32, detail=f"{small:.3f} s; {large:.3f} s"
        )

    grid = written("grid", AWKWARD_TEXTS["a grid of #"](4096 * 4096))
    report(
        "slowest cancel of a check",
        max(slowest_stop(f"nqueens check {path}") for path in (listing, grid)),
        "ms",
        most=100,
    )
