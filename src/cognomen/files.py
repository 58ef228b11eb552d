"""Writing files so that a failure leaves the earlier content as it was."""

import gzip
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, BinaryIO, cast

from cognomen.errors import OutputError


@contextmanager
def writing(path: Path | str) -> Iterator[None]:
    """Turn a failure of the file system, such as a full disk, into an ``OutputError`` about ``path``."""
    try:
        yield
    except BrokenPipeError:
        raise
    except (OSError, RuntimeError) as error:
        failure = error if isinstance(error, OSError) else error.__context__  # as torch.save passes it on
        if not isinstance(failure, OSError):
            raise
        cause = f"cannot write ({failure.strerror or failure}); check the folder, its permissions and the free space"
        raise OutputError(cause, path) from failure


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Yield a file that takes the place of ``path`` only if the block ends without an error."""
    with writing(path):
        if path.exists() and not path.is_file():  # a device or a named pipe is written to, not replaced
            with path.open("wb") as out:
                yield out
            return
        target = path.resolve()
        draft = target.with_name(f".{target.name[:100]}.{secrets.token_hex(4)}.tmp")
        try:
            with draft.open("xb") as out:
                yield out
                out.flush()
                os.fsync(out.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def output_file(path: Path) -> Iterator[IO[bytes]]:
    """Like :func:`replacing`, but compress what is written if the name ends in ``.gz``."""
    with replacing(path) as file:
        if path.suffix.lower() != ".gz":
            yield file
            return
        with gzip.GzipFile("", "wb", fileobj=file, mtime=0) as compressed:
            yield cast(IO[bytes], compressed)
