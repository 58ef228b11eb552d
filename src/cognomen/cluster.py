"""Connecting to a Dask cluster."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from cognomen.errors import CognomenError
from cognomen.extras import needs


@contextmanager
def dask_client(address: str) -> Iterator[Any]:
    """Yield a ``distributed.Client`` of the scheduler at ``address``."""
    with needs("cluster"):
        from distributed import Client
        from distributed.comm.addressing import get_address_host_port

    try:
        get_address_host_port(address)  # a Client given a malformed address takes a minute to close
        client = Client(address, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        raise CognomenError(
            f"cannot reach a Dask scheduler ({error}); start one, or check the address (tcp://HOST:PORT)", address
        ) from error
    try:
        yield client
    finally:
        with suppress(Exception):  # the scheduler may be gone
            client.close(timeout=5)
