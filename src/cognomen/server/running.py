"""Listening on a socket until the user stops the server."""

import os
import socket
from contextlib import suppress
from pathlib import Path
from typing import cast

import uvicorn
from anyio import move_on_after
from fastapi import FastAPI

from cognomen.corpus.store_format import is_document
from cognomen.errors import InputError
from cognomen.progress import say
from cognomen.server.app import create_app
from cognomen.server.guard import Access

_GRACE_SECONDS = 1


class _Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Give requests a moment to finish, then end the process, since a job on a thread cannot be stopped.

        The store's files are only ever replaced whole.
        """
        with move_on_after(_GRACE_SECONDS) as grace:
            await super().shutdown(sockets)
        if grace.cancelled_caught:
            cast(FastAPI, self.config.app).state.workers.kill()
            os._exit(0)


def serve(store: Path, access: Access, port: int, model: Path | None = None) -> None:
    """Serve the page and the API. Port 0 takes a free one; the address is printed once it answers."""
    if store.is_file() or is_document(store):
        raise InputError("not a store; give a store's folder, or a new one, and add files in the page", store)
    app = create_app(store.resolve(), access, model)
    is_ipv6 = ":" in access.host
    try:
        listener = socket.create_server((access.host, port), family=socket.AF_INET6 if is_ipv6 else socket.AF_INET)
    except OSError as error:
        cause = (error.strerror or str(error)).partition(" (while")[0]
        raise InputError(
            f"cannot listen ({cause}); choose another --port or --host", f"{access.host}:{port}"
        ) from error
    with listener, suppress(KeyboardInterrupt):
        # Connections inherit this. Without it, an answer's body waits 40 ms for its head to be acknowledged.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        host = f"[{access.host}]" if is_ipv6 else access.host
        say(f"Serving http://{host}:{listener.getsockname()[1]}/ with the store {store}; Ctrl-C stops it.")
        _Server(uvicorn.Config(app, log_level="warning", proxy_headers=False)).run([listener])
