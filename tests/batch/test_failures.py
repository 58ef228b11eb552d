"""Real processes, killed for real."""

import json
import os
import resource
import signal
import subprocess

import psutil
from distributed import Client


def test_the_main_process_is_killed(crawl):
    first = crawl.start("--workers", 2)
    worker = crawl.worker_at_gate()
    second = crawl.run()
    assert second.returncode == 1
    assert "another batch is writing here" in second.messages

    first.kill()
    first.wait()
    crawl.until_gone(worker)
    assert not crawl.manifest()["complete"]
    recorded = {json.loads(line)["part"] for line in (crawl.out / "journal").read_text().splitlines()}
    before = {name: stamp for name, stamp in crawl.stamps().items() if name in recorded}
    # What a kill at a worse moment leaves: a draft, a part without its journal line, and half a journal line.
    (crawl.out / ".part-000090.jsonl.0a0a0a0a.tmp").write_text("{")
    (crawl.out / "part-000091.jsonl").write_bytes((crawl.out / min(before)).read_bytes())
    with (crawl.out / "journal").open("a") as journal:
        journal.write('{"number": 91, "part": "part-0')

    crawl.open_gate()
    assert crawl.run("--workers", 1).returncode == 0
    crawl.check_whole()
    assert before.items() < crawl.stamps().items()


def test_ctrl_c(crawl):
    first = crawl.start("--workers", 1, process_group=0, preexec_fn=lambda: signal.signal(2, signal.SIG_DFL))
    worker = crawl.worker_at_gate()
    os.killpg(first.pid, signal.SIGINT)
    assert crawl.finish(first).returncode == 130
    assert "again to resume" in first.messages
    crawl.until_gone(worker)
    assert crawl.lines("errors.jsonl") == []
    crawl.open_gate()
    assert "resuming" in crawl.run("--workers", 1).messages
    crawl.check_whole()


def test_a_write_fails_halfway(crawl):
    crawl.open_gate()
    (crawl.inputs / "long.txt").write_text("Nobody is named in this sentence. " * 1000)
    first = crawl.run("--workers", 1, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000)))
    assert first.returncode == 1
    assert "cannot write" in first.messages
    assert 0 < crawl.manifest()["counts"]["documents"] == len(crawl.lines("part-*"))
    assert crawl.run("--workers", 1).returncode == 0
    crawl.check_whole()


def test_a_file_that_kills_hangs_or_breaks_its_worker_costs_that_file_alone(crawl):
    for name in ("deadly.txt", "faulty.txt"):
        (crawl.inputs / name).write_text("We thank Martin Sandoval.")
    # The gate stays shut, so that file hangs.
    done = crawl.run("--workers", 2, "--timeout", 2)
    assert done.returncode == 1
    assert "3 failed" in done.output
    causes = {error["file"].rpartition("/")[2]: error["cause"] for error in crawl.lines("errors.jsonl")}
    assert "signal 9" in causes["deadly.txt"]
    assert "ZeroDivisionError" in causes["faulty.txt"]
    assert "within 2 seconds" in causes["gate.txt"]
    crawl.check_whole(but=causes)


def test_a_worker_killed_from_outside_costs_nothing(crawl):
    running = crawl.start("--workers", 1)
    crawl.worker_at_gate().kill()
    crawl.open_gate()
    assert crawl.finish(running).returncode == 0
    crawl.check_whole()


def test_on_dask_with_a_worker_killed_and_a_deadly_file(crawl):
    address_file = crawl.root / "scheduler.json"
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    local += ["--scheduler-file", address_file]
    quiet = {"stderr": subprocess.DEVNULL, "cwd": crawl.root}
    crawl.spawn("-m", "distributed.cli.dask_scheduler", "--port", 0, *local, **quiet)
    workers = [
        crawl.spawn("-m", "distributed.cli.dask_worker", "--nthreads", 1, "--no-nanny", *local, **quiet) for _ in "ab"
    ]
    (crawl.inputs / "deadly.txt").write_text("We thank Martin Sandoval.")
    with Client(scheduler_file=address_file, timeout=300) as client:
        client.wait_for_workers(2, timeout=300)
        running = crawl.start("--scheduler", client.scheduler.address)
        process = crawl.worker_at_gate()
        (victim,) = [worker for worker in workers if worker.pid == process.ppid()]
        victim.kill()
        crawl.until_gone(process)
        crawl.open_gate()
        assert "1 failed" in crawl.finish(running).output
        assert len(client.nthreads()) == 1
    crawl.check_whole(but=["deadly.txt"])
    (survivor,) = set(workers) - {victim}
    assert psutil.Process(survivor.pid).children() == []
