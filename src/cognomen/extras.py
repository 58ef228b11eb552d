"""Optional dependencies."""

from collections.abc import Iterator
from contextlib import contextmanager

from cognomen.errors import CognomenError


@contextmanager
def needs(extra: str) -> Iterator[None]:
    """Turn a failed third-party import into a message that names the extra to install."""
    try:
        yield
    except ModuleNotFoundError as error:
        if (error.name or "").startswith("cognomen"):
            raise
        raise CognomenError(
            f"this needs the '{extra}' extra ({error.name} is missing): "
            f"run  pip install '.[{extra}]'  in cognomen's source folder"
        ) from error
