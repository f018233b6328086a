"""nqueens-mpi on ranks of this machine."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
import records
from records import SOLUTIONS

# Open MPI on one machine, with no network, and with more ranks than cores.
LOCAL = {
    "OMPI_MCA_plm": "isolated",
    "OMPI_MCA_pml": "ob1",
    "OMPI_MCA_btl": "self,vader",
    "OMPI_MCA_oob_tcp_if_include": "lo",
    "OMPI_ALLOW_RUN_AS_ROOT": "1",
    "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM": "1",
}
SLOW = ("count", 16, "--solver", "bitmask")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "count.ckpt"


@pytest.fixture
def mpirun(build):
    program = build / "bin" / "nqueens-mpi"
    if not program.exists() or not shutil.which("mpirun"):
        pytest.skip("MPI is not installed")
    processes = []

    def start(ranks, *arguments, launcher=()):
        command = ["mpirun", "--bind-to", "none", "--oversubscribe", *launcher, "-n", ranks, program, *arguments]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        processes.append(subprocess.Popen(list(map(str, command)), env=LOCAL | dict(os.environ), text=True, **pipes))
        return processes[-1]

    yield start
    for process in processes:
        process.terminate()
        process.wait(timeout=30)


def outcome(process, status=0, stdin=""):
    output, message = process.communicate(stdin, timeout=120)
    assert process.returncode == status, message
    return output, message


def pid_of_rank(process, rank):
    for children in Path(f"/proc/{process.pid}/task").glob("*/children"):
        for child in children.read_text().split():
            if f"OMPI_COMM_WORLD_RANK={rank}".encode() in Path(f"/proc/{child}/environ").read_bytes().split(b"\0"):
                return int(child)
    pytest.skip("this system does not list the children of a process")


@pytest.mark.parametrize(("ranks", "n", "threads"), [(3, 14, 1), (1, 12, 1), (2, 13, 2), (3, 1, 1)])
def test_ranks_write_the_record_that_one_process_writes(nqueens, mpirun, tmp_path, path, ranks, n, threads):
    assert outcome(mpirun(ranks, "count", n, "--threads", threads, "--checkpoint", path))[0] == f"{SOLUTIONS[n]}\n"
    alone = tmp_path / "alone.ckpt"
    nqueens("count", n, "--checkpoint", alone)
    assert sorted(path.read_text().splitlines()) == sorted(alone.read_text().splitlines())


def test_a_board_that_only_rank_0_can_read_reaches_the_workers(mpirun):
    board = "........\n........\n..*.....\n........\n........\n.....**.\n...*....\n........\n"
    assert outcome(mpirun(3, "count", "--board", "-"), stdin=board)[0] == "65\n"


def test_ranks_finish_a_shard_that_one_process_began(nqueens, mpirun, tmp_path, path):
    first = tmp_path / "first.ckpt"
    nqueens("count", 13, "--shard", "1/2", "--checkpoint", first)
    part = nqueens("count", 13, "--shard", "2/2", "--checkpoint", path).stdout
    header, pieces = records.read(path)
    path.write_bytes(records.sealed(header, pieces[::3])[:-4])
    for _ in ("resumed", "finished"):
        assert outcome(mpirun(3, "count", 13, "--shard", "2/2", "--checkpoint", path))[0] == part
    assert nqueens("merge", first, path).stdout == f"{SOLUTIONS[13]}\n"


def test_killed_ranks_give_no_total_and_lose_nothing(mpirun, path):
    for rank in (2, 0):
        process = mpirun(3, *SLOW, "--checkpoint", path)
        records.wait_for_pieces(path, records.pieces_in(path) + 3, process)
        os.kill(pid_of_rank(process, rank), signal.SIGKILL)
        output, _ = process.communicate(timeout=60)
        assert process.returncode != 0
        assert str(SOLUTIONS[16]) not in output
    kept = path.read_bytes().rpartition(b"\n")[0]
    assert outcome(mpirun(3, *SLOW, "--checkpoint", path))[0] == f"{SOLUTIONS[16]}\n"
    assert path.read_bytes().startswith(kept)
    records.assert_whole(path, SOLUTIONS[16])


def test_a_signal_to_one_worker_stops_all_and_saves(mpirun, path):
    process = mpirun(3, "count", 18, "--solver", "bitmask", "--checkpoint", path)
    records.wait_for_pieces(path, 3, process)
    os.kill(pid_of_rank(process, 1), signal.SIGTERM)
    _, message = outcome(process, 130)
    assert f"interrupted with {len(records.read(path)[1])} of " in message


def test_ranks_verify_and_count_classes_and_squares(nqueens, mpirun):
    assert outcome(mpirun(3, "count", 12, "--verify", "--unique"))[0] == "1787\n"
    assert outcome(mpirun(2, "count", 9, "--by-square"))[0].split() == nqueens("count", 9, "--by-square").stdout.split()


MERGE_IN_C = r"""
#include <nqueens/nqueens.h>
#include <stdio.h>
int main(int argc, char** argv) {
  nq_context* context;
  nq_ledger* ledger;
  nq_record record = {.path = argv[argc - 1]};
  nq_tally tally = {.size = sizeof tally};
  char text[NQ_DECIMAL_SIZE];
  return nq_context_new(&context, NULL) || nq_ledger_merge(context, NULL, &record, 1, NULL, NULL, &ledger, NULL) ||
         nq_ledger_tally(ledger, &tally, NULL) || puts(nq_decimal(&tally.solutions, text)) < 0;
}
"""


def test_a_count_begun_in_python_is_resumed_by_ranks_and_merged_from_c(mpirun, root, build, tmp_path, path):
    library = build / "lib"
    environment = {**os.environ, "PYTHONPATH": str(root / "api/python"), "NQUEENS_LIBRARY": f"{library}/libnqueens.so"}
    script = "import nqueens, sys; nqueens.count(19, checkpoint=sys.argv[1])"
    with subprocess.Popen([sys.executable, "-c", script, path], env=environment) as python:
        records.wait_for_pieces(path, 50, python)
        python.kill()
    output, message = outcome(mpirun(2, "count", 19, "--checkpoint", path))
    assert output == f"{SOLUTIONS[19]}\n"
    assert "going on from" in message

    flags = [f"-I{root}/api/include", f"-L{library}", f"-Wl,-rpath,{library}", "-o", tmp_path / "merge"]
    subprocess.run(["cc", "-x", "c", "-", *flags, "-lnqueens"], input=MERGE_IN_C, text=True, check=True)
    assert subprocess.check_output([tmp_path / "merge", path], text=True) == output


def test_a_mistake_is_told_once(mpirun, path):
    path.write_text("my thesis")
    assert outcome(mpirun(3, "count", 8, "--checkpoint", path), 2)[1].count("is not an nqueens checkpoint") == 1
    assert path.read_text() == "my thesis"


def test_the_library_does_not_link_mpi(build):
    assert b"libmpi" not in (build / "lib" / "libnqueens.so").read_bytes()


# Through MPI's profiling interface, this stands in for an MPI that has no support for threads.
SINGLE_THREADED_MPI = """
int PMPI_Init_thread(int* argc, char*** argv, int required, int* provided);
int MPI_Init_thread(int* argc, char*** argv, int required, int* provided) {
  return PMPI_Init_thread(argc, argv, 0 /* MPI_THREAD_SINGLE */, provided);
}
"""


def test_threads_are_refused_where_mpi_allows_none(mpirun, compile_plugin):
    preload = ["-x", f"LD_PRELOAD={compile_plugin('single', SINGLE_THREADED_MPI)}"]
    assert "only one thread" in outcome(mpirun(2, "count", 10, "--threads", 2, launcher=preload), 2)[1]
    assert outcome(mpirun(2, "count", 10, launcher=preload))[0] == f"{SOLUTIONS[10]}\n"


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_to_mpirun_fails_the_run_and_saves(mpirun, path, number):
    process = mpirun(2, "count", 18, "--solver", "bitmask", "--checkpoint", path)
    records.wait_for_pieces(path, 3, process)
    process.send_signal(number)
    output, _ = process.communicate(timeout=60)
    assert process.returncode != 0
    assert str(SOLUTIONS[18]) not in output
    assert len(records.read(path)[1]) >= 3
