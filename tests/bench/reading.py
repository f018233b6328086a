"""Reading and checking: long listings, texts that invite quadratic time, and how soon they stop."""

import signal
import subprocess
import time

from against_released import released_checkout
from measure import FOLDER, in_turns, measured, once, output, report, words

# Each gives a text whose length is in proportion to its argument, a square number.
AWKWARD_TEXTS = {
    "a line of #": lambda size: "#" * size,
    "a line of '# '": lambda size: "# " * (size // 2),
    "a grid of #": lambda size: ("#" * round(size**0.5) + "\n") * round(size**0.5),
    "quotes": lambda size: "'\" a" * (size // 4),
    "nested lists": lambda size: "[" * (size // 2) + "]" * (size // 2),
    "keys": lambda size: "a: 1, " * (size // 6),
    "headers": lambda size: "row,col\n" * (size // 8),
    "objects": lambda size: "{'a': 1}" * (size // 8),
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


def listing_in(form):
    return written("listing", output(f"nqueens solve 15 --format {form}").decode())


def long_listings(released):
    listing = listing_in("columns")
    commands = [f"{program} check {listing}" for program in ("nqueens", released / "build/bin/nqueens")]
    ours, theirs = in_turns(7, *([command] for command in commands))
    name = "check of solve 15 in columns, over released"
    report(f"{name}: time", ours / theirs, "x", most=1, detail=f"{ours:.3f} s; {theirs:.3f} s")
    ours, theirs = (measured(command)[1] for command in commands)
    report(f"{name}: memory", ours / theirs, "x", most=1, detail=f"{ours:.0f} MB; {theirs:.0f} MB")

    for form in ("grid", "json", "jsonl"):
        listing, name = listing_in(form), f"check --complete of solve 15 in {form}"
        command = f"nqueens check {listing} --complete"
        ours, theirs = in_turns(3, [command], ["textbook boards 15"])
        report(f"{name}, over textbook boards 15", ours / theirs, "x", most=3, detail=f"{ours:.2f} s; {theirs:.2f} s")
        report(f"{name}, memory past the text", measured(command)[1] - listing.stat().st_size / 2**20, "MB", most=300)


def reading(arguments):
    long_listings(released_checkout(arguments.released))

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
        max(slowest_stop(f"nqueens check {path}") for path in (listing_in("columns"), grid)),
        "ms",
        most=100,
    )
