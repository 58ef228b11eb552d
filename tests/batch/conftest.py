import json
import os
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

from cognomen import read
from cognomen.records import to_record

# Every Python that a test starts loads this, so that opening certain files stops a worker as a faulty parser would.
TRAPS = """
import os, sys, time

def trap(event, arguments):
    path = str(arguments[0]) if event == "open" else ""
    if path.endswith("deadly.txt"):
        os.kill(os.getpid(), 9)
    if path.endswith("faulty.txt"):
        raise ZeroDivisionError("a fault in a reader")
    if path.endswith("gate.txt"):
        with open(os.environ["GATE"] + ".reached", "w") as note:
            note.write(str(os.getpid()))
        while not os.path.exists(os.environ["GATE"]):
            time.sleep(0.02)

if "cognomen.isolation" in sys.orig_argv:
    sys.addaudithook(trap)
"""


class Crawl:
    """A crawl of small pages, with one in the middle at which a worker waits until the gate is opened."""

    def __init__(self, root, finder):
        self.root, self.inputs, self.out = root, root / "crawl", root / "out"
        self._finder, self._started = finder, []
        self.inputs.mkdir()
        (root / "sitecustomize.py").write_text(TRAPS)
        paths = os.pathsep.join(filter(None, [str(root), os.environ.get("PYTHONPATH")]))
        self._environment = os.environ | {"PYTHONPATH": paths, "GATE": str(root / "gate")}
        lines = (json.dumps({"text": f"Talk {n}, by Maria Lindqvist and Peter Okafor."}) + "\n" for n in range(60))
        (self.inputs / "a.jsonl").write_text("".join(lines))
        (self.inputs / "gate.txt").write_text("We thank Susan Whitfield.")
        for number in range(6):
            (self.inputs / f"page{number}.html").write_text(f"<h1>Room {number}</h1><p>Dr. Helen Marsh teaches here.")

    def spawn(self, *arguments, **options):
        process = subprocess.Popen([sys.executable, *map(str, arguments)], env=self._environment, text=True, **options)
        self._started.append(psutil.Process(process.pid))
        return process

    def start(self, *options, **popen):
        command = ["-m", "cognomen", "batch", self.inputs, "-o", self.out, "--shard-mb", "0.002", *options]
        return self.spawn(*command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **popen)

    def finish(self, process):
        process.output, process.messages = process.communicate(timeout=300)
        assert "Traceback" not in process.messages, process.messages
        return process

    def run(self, *options, **popen):
        return self.finish(self.start(*options, **popen))

    def open_gate(self):
        (self.root / "gate").touch()

    def worker_at_gate(self):
        """Wait until a worker stands at the gate and a part has been recorded."""
        reached = self.root / "gate.reached"
        self.until(lambda: reached.exists() and reached.read_text() and (self.out / "journal").read_text())
        self._started.append(psutil.Process(int(reached.read_text())))
        return self._started[-1]

    def until(self, condition):
        deadline = time.monotonic() + 100
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.05)

    def until_gone(self, process):
        def gone():
            try:
                return process.status() == psutil.STATUS_ZOMBIE
            except psutil.NoSuchProcess:
                return True

        self.until(gone)

    def lines(self, pattern):
        return [json.loads(line) for path in sorted(self.out.glob(pattern)) for line in path.read_bytes().splitlines()]

    def manifest(self):
        return json.loads((self.out / "manifest.json").read_text())

    def stamps(self):
        return {path.name: path.stat().st_mtime_ns for path in self.out.glob("part-*")}

    def check_whole(self, *, but=()):
        """The parts hold what ``find`` gives, once each."""
        files = [path for path in sorted(self.inputs.iterdir()) if path.name not in but]
        expected = [to_record(each) for path in files for each in self._finder.pipe(read(path))]
        assert sorted(map(json.dumps, self.lines("part-*"))) == sorted(map(json.dumps, expected))
        assert self.manifest()["complete"]
        assert self.manifest()["counts"]["documents"] == len(expected)
        assert not list(self.out.glob(".*.tmp"))

    def close(self):
        for process in self._started:
            with suppress(psutil.NoSuchProcess):
                for each in [*process.children(recursive=True), process]:
                    with suppress(psutil.NoSuchProcess):
                        each.kill()


@pytest.fixture
def crawl(tmp_path, finder):
    crawl = Crawl(tmp_path, finder)
    yield crawl
    crawl.close()
