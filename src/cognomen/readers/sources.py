"""What the user names: files, folders and standard input."""

import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, NoReturn

from cognomen.errors import InputError, Notice, OutputError
from cognomen.files import Upload
from cognomen.readers.streams import Opened

STDIN = "-"
# Word and Excel keep a "~$" file beside each open document.
_HIDDEN = (".", "~$")


def files_in(path: str | Path, on_notice: Callable[[Notice], None] = lambda _: None) -> Iterator[str]:
    """Yield the path itself or, for a folder, every file below it that is not hidden, in order of name.

    A subfolder that is a link, or that cannot be listed, is skipped with a notice.
    """
    if str(path) == STDIN or not Path(path).is_dir():
        yield str(path)
        return
    files: list[Path] = []

    def unlisted(error: OSError) -> None:
        on_notice(Notice(f"folder skipped ({error.strerror}); check its permissions", error.filename))

    for folder, subfolders, names in os.walk(path, onerror=unlisted):
        subfolders[:] = sorted(name for name in subfolders if not name.startswith(_HIDDEN))
        for link in filter(Path.is_symlink, (Path(folder, name) for name in subfolders)):
            on_notice(Notice("folder skipped, as it is a link; name it as an input", str(link)))
        files += [Path(folder, name) for name in names if not name.startswith(_HIDDEN)]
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


def source_name(source: str | Path | Upload) -> str:
    return source.name if isinstance(source, Upload) else "<stdin>" if str(source) == STDIN else str(source)


@contextmanager
def open_input(source: str | Path | Upload) -> Iterator[Opened]:
    """Open a file, a pipe, standard input or an upload, or raise ``InputError``."""
    if isinstance(source, Upload):
        yield Opened(io.BytesIO(source.content), source.name, len(source.content))
    elif str(source) == STDIN:
        yield Opened(sys.stdin.buffer, source_name(source))
    else:
        try:
            file = Path(source).open("rb")  # noqa: SIM115
        except OSError as error:
            raise InputError(f"{error.strerror or error}; check the path and its permissions", source) from error
        with file:
            yield Opened(file, str(source), os.fstat(file.fileno()).st_size)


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
