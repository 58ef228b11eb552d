"""A real server, whose client leaves or whose user presses Ctrl-C in the middle of a long job."""

import http.client
import json
import signal
import time
from contextlib import closing, contextmanager

import psutil
import pytest
from serving import Server

LONG = json.dumps({"text": "We thank Maria Gonzalez and Peter Andersen. " * 500_000})  # minutes of work


def until(condition):
    deadline = time.monotonic() + 30
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return result


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@contextmanager
def asking(server, body):
    with closing(http.client.HTTPConnection("127.0.0.1", server.port)) as connection:
        connection.request("POST", "/v1/find", body, {"Content-Type": "application/json"})
        yield connection


@pytest.fixture
def server(tmp_path):
    before = signal.signal(signal.SIGINT, signal.default_int_handler)  # a child would inherit "ignore"
    with Server(tmp_path / "store") as server:
        yield server
    signal.signal(signal.SIGINT, before)


@pytest.mark.slow
def test_a_job_ends_when_its_client_has_gone(server):
    with asking(server, LONG):
        (worker,) = until(psutil.Process(server.process.pid).children)
    until(lambda: is_gone(worker))
    with asking(server, json.dumps({"text": "Nobody. " * 30_000})) as connection:
        assert json.load(connection.getresponse()) == {"names": []}


@pytest.mark.slow
def test_ctrl_c_does_not_wait_for_a_job(server):
    with asking(server, LONG):
        (worker,) = until(psutil.Process(server.process.pid).children)
        server.process.send_signal(signal.SIGINT)
        assert (server.process.communicate(timeout=30)[1], server.process.returncode) == ("", 0)
        until(lambda: is_gone(worker))
