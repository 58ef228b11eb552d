"""The ``cognomen`` command. A module here holds one command and no logic.

That is the function named like the module or, where the command has commands of its own, its ``COMMANDS``.
"""

import gc
import os
import sys
from importlib import import_module
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup
from typer.main import get_group

from cognomen import __version__
from cognomen.cli.groups import expanded
from cognomen.errors import CognomenError, OptionError
from cognomen.terminal import complain, guard_output

_COMMANDS = {
    "find": "Find and parse the names in files.",
    "parse": "Parse strings that are known to be one name each.",
    "batch": "Find the names in a great many documents; resumable.",
    "people": "Link each document's mentions of one person.",
    "network": "Link people across documents: who works with whom.",
    "serve": "Run the review page and the HTTP API.",
    "annotate": "Make, check and compare labelled documents.",
    "evaluate": "Score a model against labelled documents.",
    "train": "Train a model on your own labelled documents.",
    "convert": "Convert labelled documents between formats.",
    "reproduce": "Run the papers' comparisons.",
}
_YOUNG_OBJECTS = 200_000  # between two searches for cycles, which documents do not have


class _Command(TyperCommand):
    """An option that is shown as ``--train FILE...`` takes several values at once: ``--train a b``."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        lists = {flag for each in self.params if (each.metavar or "").endswith("...") for flag in each.opts}
        spread: list[str] = []
        option = None
        for argument in args:
            if argument.startswith("-") and argument != "-":
                option = argument if argument in lists else None
            elif option and spread[-1] != option:
                spread.append(option)
            spread.append(argument)
        return super().parse_args(ctx, spread)


class _Commands(TyperGroup):
    """Imports a command's module only to run it, or to show its own help."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.commands = {name: TyperCommand(name, short_help=summary) for name, summary in _COMMANDS.items()}

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if args[:1] == ["--version"]:  # declaring an option would double the time that this and --help take
            print(f"cognomen {__version__}")
            raise typer.Exit
        return super().parse_args(ctx, args)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in _COMMANDS:
            return None
        module = import_module(f"{__name__}.{cmd_name}")
        own = typer.Typer(
            name=cmd_name, help=module.__doc__, no_args_is_help=True, add_completion=False, rich_markup_mode=None
        )
        for command in getattr(module, "COMMANDS", None) or [getattr(module, cmd_name)]:
            own.command(cls=_Command)(expanded(command))
        group = get_group(own)
        return group.commands.get(cmd_name, group)

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(_COMMANDS.items()))


app = typer.Typer(
    cls=_Commands, add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None
)


@app.callback(epilog="cognomen --version shows the version, and cognomen COMMAND --help a command's options.")
def _root() -> None:
    """Find person names in scholarly text and parse them into first, middle and last name."""


def _report_unraisable(failure: Any) -> None:
    """Once memory has run out, tidying up fails too, which is no news."""
    if not isinstance(failure.exc_value, MemoryError):
        sys.__unraisablehook__(failure)


def main() -> None:
    sys.unraisablehook = _report_unraisable
    guard_output()
    gc.set_threshold(_YOUNG_OBJECTS)
    try:
        try:
            app()
        finally:
            gc.freeze()  # or Python would search all that is left for cycles as it exits
            sys.stdout.flush()
    except CognomenError as error:
        complain(error)
        sys.exit(2 if isinstance(error, OptionError) else 1)
    except MemoryError:
        complain("out of memory; give fewer or smaller files at a time, or use a machine that has more")
        sys.exit(1)
    except OSError as error:
        # Python flushes standard output again on exit, which must not fail a second time.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            complain(f"{error.filename or 'output'}: {error.strerror or error}; check the path and the free space")
        sys.exit(1)
