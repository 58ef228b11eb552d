"""What the user names: files, folders and standard input."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, NoReturn

from cognomen.errors import InputError, Notice, OutputError
from cognomen.readers.streams import Opened

STDIN = "-"
# Word and Excel keep a "~$" file beside each open document.
_HIDDEN = (".", "~$")


def files_in(path: str | Path, on_notice: Callable[[Notice], None] | None = None) -> Iterator[str]:
    """Yield the path itself or, for a folder, every file below it that is not hidden, in order of name.

    A subfolder that is a link, or that cannot be listed, is skipped with a notice.
    """
    if str(path) == STDIN or not Path(path).is_dir():
        yield str(path)
        return
    files: list[Path] = []
    skipped: list[Notice] = []

    def unlisted(error: OSError) -> None:
        skipped.append(Notice(f"folder skipped ({error.strerror}); check its permissions", error.filename))

    for folder, subfolders, names in os.walk(path, onerror=unlisted):
        subfolders[:] = sorted(name for name in subfolders if not name.startswith(_HIDDEN))
        links = (Path(folder, name) for name in subfolders if Path(folder, name).is_symlink())
        skipped += [Notice("folder skipped, as it is a link; name it as an input", str(link)) for link in links]
        files += [Path(folder, name) for name in names if not name.startswith(_HIDDEN)]
    if on_notice:
        for notice in skipped:
            on_notice(notice)
    yield from map(str, sorted(files))


def refuse_overwriting(output: Path | Iterable[Path], inputs: Iterable[str]) -> None:
    """Raise ``OutputError`` if an output is one of the inputs under any name, or a file in one of the folders."""
    present = [(path, path.stat()) for path in ([output] if isinstance(output, Path) else output) if path.is_file()]
    for file in (file for path in inputs for file in files_in(path)) if present else ():
        with suppress(OSError, ValueError):  # reported when it is read
            status = os.fstat(sys.stdin.fileno()) if file == STDIN else Path(file).stat()
            for path, own in present:
                if os.path.samestat(status, own):
                    raise OutputError("this is also an input, which is never overwritten; name another output", path)


def source_name(path: str | Path) -> str:
    return "<stdin>" if str(path) == STDIN else str(path)


@contextmanager
def open_input(path: str | Path) -> Iterator[Opened]:
    """Open a file, a pipe or standard input, or raise ``InputError``."""
    if str(path) == STDIN:
        yield Opened(sys.stdin.buffer, source_name(path))
        return
    with ExitStack() as stack:
        try:
            file = stack.enter_context(Path(path).open("rb"))
        except OSError as error:
            raise InputError(f"{error.strerror or error}; check the path and its permissions", path) from error
        yield Opened(file, str(path), os.fstat(file.fileno()).st_size)


@contextmanager
def opened(path: str | Path) -> Iterator[tuple[BinaryIO, bytes]]:
    """Yield a file of any size that holds no documents, such as word vectors: its content and its first bytes."""
    with open_input(path) as file:
        try:
            yield file.stream(), file.head
        finally:
            if file.damage:  # also the true cause of whatever the caller made of a line that was cut off
                raise InputError(file.damage, file.name)


def fail(error: InputError) -> NoReturn:
    """The error handler for callers who want the first problem raised."""
    raise error
