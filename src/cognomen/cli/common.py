"""Options and behaviour that several commands share."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from cognomen.document import Order
from cognomen.progress import say
from cognomen.writers.table import printable

Model = Annotated[Path | None, typer.Option(metavar="DIR", help="A trained model. [default: the bundled one]")]
Threads = Annotated[int, typer.Option(min=1, metavar="N", help="Threads for the network.")]
Column = Annotated[str | None, typer.Option(metavar="NAME", help="The spreadsheet column that has the names.")]
NameOrder = Annotated[Order | None, typer.Option(help="How names without a comma or initials are printed.")]
Encoding = Annotated[str | None, typer.Option(metavar="NAME", help="Override the inputs' encoding.")]
MinConfidence = Annotated[float, typer.Option(min=0, max=1, help="Leave out less certain names.")]
MaxFileMb = Annotated[float, typer.Option(min=0, metavar="MB", help="Largest file.")]
MaxUnpackedMb = Annotated[float, typer.Option(min=0, metavar="MB", help="Most that a file may unpack to.")]
MaxPages = Annotated[int, typer.Option(min=1, metavar="N", help="Most pages in a PDF.")]
MaxDepth = Annotated[int, typer.Option(min=1, metavar="N", help="Deepest nesting of HTML.")]


def complain(problem: object) -> None:
    say(f"cognomen: {printable(str(problem))}")


class Failures:
    """Reports each bad input at once, so that the rest can be done, and fails the command at the end."""

    def __init__(self) -> None:
        self.count = 0

    def __call__(self, problem: object) -> None:
        self.count += 1
        complain(problem)

    def exit(self) -> None:
        if self.count:
            raise typer.Exit(1)


class ListOptions(TyperCommand):
    """A command whose repeatable options also take several values at once: ``--train a b``."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        repeatable = {flag for parameter in self.params if parameter.multiple for flag in parameter.opts}
        spread: list[str] = []
        option = None
        for argument in args:
            if argument.startswith("-") and argument != "-":
                option = argument if argument in repeatable else None
            elif option and spread[-1] != option:
                spread.append(option)
            spread.append(argument)
        return super().parse_args(ctx, spread)
