"""The ``cognomen`` command. A module here holds one command and no logic; heavy imports wait until it runs."""

import os
import pkgutil
import sys
from importlib import import_module
from typing import Annotated

import typer

from cognomen import __version__
from cognomen.cli.common import complain
from cognomen.errors import CognomenError, OptionError
from cognomen.terminal import guard_output

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"cognomen {__version__}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    """Find person names in scholarly text and parse them into first, middle and last name."""


for _module in pkgutil.iter_modules(__path__):
    if _module.name not in ("common", "options"):
        import_module(f"{__name__}.{_module.name}").register(app)


def main() -> None:
    guard_output()
    try:
        try:
            app()
        finally:
            sys.stdout.flush()
    except CognomenError as error:
        complain(error)
        sys.exit(2 if isinstance(error, OptionError) else 1)
    except OSError as error:
        # Python flushes standard output again on exit, which must not fail a second time.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            complain(f"{error.filename or 'output'}: {error.strerror or error}; check the path and the free space")
        sys.exit(1)
