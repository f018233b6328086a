"""Runs and times whole processes, and prints each figure beside its target."""

import functools
import os
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("NQUEENS_BUILD", ROOT / "build"))
NQUEENS = BUILD / "bin" / "nqueens"
SCRATCH = tempfile.TemporaryDirectory()
FOLDER = Path(SCRATCH.name)
misses = []


@dataclass(order=True)
class Run:
    seconds: float
    status: int


def words(command):
    program, *arguments = command.split()
    return [{"nqueens": NQUEENS, "textbook": FOLDER / "textbook"}.get(program, program), *arguments]


def build_baseline(name):
    source = Path(__file__).with_name(f"{name}.cpp")
    subprocess.run(["g++", "-std=c++20", "-O3", "-march=native", source, "-o", FOLDER / name], check=True)
    return FOLDER / name


@functools.cache
def build_client(name, build=BUILD):
    """A program of this folder that calls a built library."""
    source, program = Path(__file__).with_name(f"{name}.cpp"), Path(tempfile.mkdtemp(dir=FOLDER)) / name
    library = [f"-I{ROOT}/api/include", f"-L{build}/lib", f"-Wl,-rpath,{build}/lib", "-lnqueens"]
    subprocess.run(["g++", "-std=c++20", "-O2", source, *library, "-o", program], check=True)
    return program


def build_textbook():
    build_baseline("textbook")


def environment_for(simd):
    return {**os.environ, "NQUEENS_SIMD": simd} if simd else None


def once(*commands, simd="", statuses=(0,)):
    """The commands side by side, with their output thrown away."""
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "env": environment_for(simd)}
    started = time.perf_counter()
    processes = [subprocess.Popen(words(command), **quiet) for command in commands]
    codes = [process.wait() for process in processes]
    if not set(codes) <= set(statuses):
        raise RuntimeError(f"{commands} exited with {codes}")
    return Run(time.perf_counter() - started, codes[0])


@functools.cache
def best(command, **options):
    """The quickest of as many runs as fit in 3 seconds, and at most 15."""
    runs = [once(command, **options)]
    while len(runs) < 15 and sum(run.seconds for run in runs) < 3:
        runs.append(once(command, **options))
    return min(runs)


def seconds(command, **options):
    return best(command, **options).seconds


def in_turns(rounds, *groups):
    """The quickest run of each group of commands. They take turns, so a slow spell hits all alike."""
    times = [[once(*commands).seconds for commands in groups] for _ in range(rounds)]
    return [min(column) for column in zip(*times, strict=True)]


def output(command, simd=""):
    return subprocess.run(words(command), check=True, capture_output=True, env=environment_for(simd)).stdout


def measured(command, reader="cat"):
    """(seconds, peak megabytes). GNU time forks the program, so Python's own memory is not counted."""
    log = FOLDER / "memory"
    started = time.perf_counter()
    with subprocess.Popen(["time", "-f", "%M", "-o", log, *words(command)], stdout=subprocess.PIPE) as process:
        subprocess.run(reader, shell=True, stdin=process.stdout, stdout=subprocess.DEVNULL, check=True)
    if process.returncode != 0:
        raise RuntimeError(f"{command} exited with {process.returncode}")
    return time.perf_counter() - started, int(log.read_text()) / 1024


def report(name, value, unit, least=None, most=None, detail=""):
    met = (least is None or value >= least) and (most is None or value <= most)
    target = f">= {least}" if least is not None else f"<= {most}" if most is not None else ""
    print(f"{name:62} {value:9.4g} {unit:3} {target:8} {'' if met else 'MISSED':6} {detail}", flush=True)
    if not met:
        misses.append(name)


def speedup(command, baseline, least=None, simd=""):
    ours, theirs = seconds(f"nqueens {command}", simd=simd), seconds(baseline)
    report(f"{command} {simd}", theirs / ours, "x", least, detail=f"{ours:.4f} s; {baseline}: {theirs:.3f} s")
