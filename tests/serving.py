"""A real server on a free loopback port, and a real browser. The benchmarks use these too."""

import os
import re
import shutil
import subprocess
import sys

NO_BROWSER = (
    "no Chromium: install it ('apt-get install chromium', or 'playwright install chromium' in the virtual "
    "environment), or name a Chromium or Chrome in COGNOMEN_BROWSER"
)


class Server:
    """``cognomen serve`` in a process of its own, for a ``with`` block."""

    def __init__(self, *arguments):
        self.arguments = list(map(str, arguments))
        self.port = 0

    def start(self):
        """Start it, and after a kill on the same port again."""
        command = [sys.executable, "-m", "cognomen", "serve", *self.arguments, "--port", str(self.port)]
        self.process = subprocess.Popen(command, stderr=subprocess.PIPE, text=True)
        greeting = self.process.stderr.readline()
        address = re.search(r"http://127\.0\.0\.1:(\d+)", greeting)
        assert address, greeting + self.kill()
        self.url, self.port = address[0], int(address[1])
        return self

    def kill(self):
        """Kill it without warning, and return what it had logged."""
        self.process.kill()
        return self.process.communicate()[1]

    __enter__ = start

    def __exit__(self, *_):
        if self.process.returncode is None:
            log = self.kill()
            assert "Traceback" not in log, log


def launch_browser(playwright):
    """Return Chromium: the one named by COGNOMEN_BROWSER, else on the PATH, else Playwright's own; else ``None``."""
    found = os.environ.get("COGNOMEN_BROWSER") or shutil.which("chromium") or playwright.chromium.executable_path
    program = shutil.which(found)
    return program and playwright.chromium.launch(executable_path=program)
