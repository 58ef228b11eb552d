"""Real processes, killed for real."""

import json
import os
import resource
import signal
import subprocess

import psutil
from distributed import Client


def test_the_main_process_is_killed(bench):
    first = bench.start("--workers", 2)
    worker = bench.worker_at_gate()
    second = bench.run()
    assert second.returncode == 1
    assert "another batch is writing here" in second.messages

    first.kill()
    first.wait()
    bench.until_gone(worker)
    assert not bench.manifest()["complete"]
    recorded = {json.loads(line)["part"] for line in (bench.out / "journal").read_text().splitlines()}
    before = {name: stamp for name, stamp in bench.stamps().items() if name in recorded}
    # What a kill at a worse moment leaves: a draft, a part without its journal line, and half a journal line.
    (bench.out / ".part-000090.jsonl.0a0a0a0a.tmp").write_text("{")
    (bench.out / "part-000091.jsonl").write_bytes((bench.out / min(before)).read_bytes())
    with (bench.out / "journal").open("a") as journal:
        journal.write('{"number": 91, "part": "part-0')

    bench.open_gate()
    assert bench.run("--workers", 1).returncode == 0
    bench.check_whole()
    assert before.items() < bench.stamps().items()


def test_ctrl_c(bench):
    first = bench.start("--workers", 1, process_group=0, preexec_fn=lambda: signal.signal(2, signal.SIG_DFL))
    worker = bench.worker_at_gate()
    os.killpg(first.pid, signal.SIGINT)
    assert bench.finish(first).returncode == 130
    assert "again to resume" in first.messages
    bench.until_gone(worker)
    assert bench.lines("errors.jsonl") == []
    bench.open_gate()
    assert "resuming" in bench.run("--workers", 1).messages
    bench.check_whole()


def test_a_write_fails_halfway(bench):
    bench.open_gate()
    (bench.crawl / "long.txt").write_text("Nobody is named in this sentence. " * 1000)
    first = bench.run("--workers", 1, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000)))
    assert first.returncode == 1
    assert "cannot write" in first.messages
    assert 0 < bench.manifest()["counts"]["documents"] == len(bench.lines("part-*"))
    assert bench.run("--workers", 1).returncode == 0
    bench.check_whole()


def test_a_file_that_kills_hangs_or_breaks_its_worker_costs_that_file_alone(bench):
    for name in ("deadly.txt", "faulty.txt"):
        (bench.crawl / name).write_text("We thank Martin Sandoval.")
    # The gate stays shut, so that file hangs.
    done = bench.run("--workers", 2, "--timeout", 2)
    assert done.returncode == 1
    assert "3 failed" in done.output
    causes = {error["file"].rpartition("/")[2]: error["cause"] for error in bench.lines("errors.jsonl")}
    assert "signal 9" in causes["deadly.txt"]
    assert "ZeroDivisionError" in causes["faulty.txt"]
    assert "within 2 seconds" in causes["gate.txt"]
    bench.check_whole(but=causes)


def test_a_worker_killed_from_outside_costs_nothing(bench):
    running = bench.start("--workers", 1)
    bench.worker_at_gate().kill()
    bench.open_gate()
    assert bench.finish(running).returncode == 0
    bench.check_whole()


def test_on_dask_with_a_worker_killed_and_a_deadly_file(bench):
    address_file = bench.root / "scheduler.json"
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    local += ["--scheduler-file", address_file]
    quiet = {"stderr": subprocess.DEVNULL, "cwd": bench.root}
    bench.spawn("-m", "distributed.cli.dask_scheduler", "--port", 0, *local, **quiet)
    workers = [
        bench.spawn("-m", "distributed.cli.dask_worker", "--nthreads", 1, "--no-nanny", *local, **quiet) for _ in "ab"
    ]
    (bench.crawl / "deadly.txt").write_text("We thank Martin Sandoval.")
    with Client(scheduler_file=address_file, timeout=300) as client:
        client.wait_for_workers(2, timeout=300)
        running = bench.start("--scheduler", client.scheduler.address)
        process = bench.worker_at_gate()
        (victim,) = [worker for worker in workers if worker.pid == process.ppid()]
        victim.kill()
        bench.until_gone(process)
        bench.open_gate()
        assert "1 failed" in bench.finish(running).output
        assert len(client.nthreads()) == 1
    bench.check_whole(but=["deadly.txt"])
    (survivor,) = set(workers) - {victim}
    assert psutil.Process(survivor.pid).children() == []
