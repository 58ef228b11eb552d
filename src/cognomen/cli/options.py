"""The flags that several commands share, each declared once.

A function here turns a group of flags into one of the pipeline's values. A command that is decorated with
:func:`with_option_groups` gets the whole group by having a parameter of that value's type.
"""

from collections.abc import Callable
from functools import wraps
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import Annotated, Any

import typer

from cognomen.document import Order
from cognomen.pipeline import Search
from cognomen.readers import Limits, Reading

Inputs = Annotated[
    list[str] | None,
    typer.Argument(metavar="[INPUT]...", help="Files, folders or a batch's folder; - or none for standard input."),
]
Output = Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write here.")]
Model = Annotated[Path | None, typer.Option(metavar="DIR", help="A trained model. [default: the bundled one]")]
Threads = Annotated[int, typer.Option(min=1, metavar="N", help="Threads for the network.")]
NameOrder = Annotated[Order | None, typer.Option(help="How names without a comma or initials are printed.")]
Encoding = Annotated[str | None, typer.Option(metavar="NAME", help="Override the inputs' encoding.")]
MinConfidence = Annotated[float, typer.Option(min=0, max=1, help="Leave out less certain names.")]
MaxFileMb = Annotated[float, typer.Option(min=0, metavar="MB", help="Largest file.")]
MaxUnpackedMb = Annotated[float, typer.Option(min=0, metavar="MB", help="Most that a file may unpack to.")]
MaxPages = Annotated[int, typer.Option(min=1, metavar="N", help="Most pages in a PDF.")]
MaxDepth = Annotated[int, typer.Option(min=1, metavar="N", help="Deepest nesting of HTML.")]

_LIMITS = Limits()


def _limits(
    max_file_mb: MaxFileMb = _LIMITS.file_mb,
    max_unpacked_mb: MaxUnpackedMb = _LIMITS.unpacked_mb,
    max_pages: MaxPages = _LIMITS.pages,
    max_depth: MaxDepth = _LIMITS.depth,
) -> Limits:
    return Limits(file_mb=max_file_mb, unpacked_mb=max_unpacked_mb, pages=max_pages, depth=max_depth)


def _reading(
    column: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="The spreadsheet column that has the names; repeatable.")
    ] = None,
    separator: Annotated[
        str | None, typer.Option(metavar="SEP", help="What stands between a cell's people. [default: learnt]")
    ] = None,
    encoding: Encoding = None,
    *,
    limits: Limits,
) -> Reading:
    return Reading(column=column, separator=separator, encoding=encoding, limits=limits)


def _search(
    investigators: Annotated[
        bool, typer.Option("--investigators", help="Keep only the members of the article's study group.")
    ] = False,
    group: Annotated[str | None, typer.Option(metavar="NAME", help="State the study group's name.")] = None,
    unique: Annotated[bool, typer.Option("--unique", help="List a member who is printed several times once.")] = False,
    marked_only: Annotated[
        bool, typer.Option("--marked-only", help="Keep only the members that the publisher's XML marks up.")
    ] = False,
    affiliations: Annotated[
        bool, typer.Option("--affiliations", help="Add each name's affiliation, role and degrees.")
    ] = False,
    order: NameOrder = None,
    min_confidence: MinConfidence = 0.0,
) -> Search:
    return Search(
        order=order,
        min_confidence=min_confidence,
        affiliations=affiliations,
        investigators=investigators,
        group=group,
        unique=unique,
        marked_only=marked_only,
    )


_GROUPS: dict[Any, Callable[..., Any]] = {Limits: _limits, Reading: _reading, Search: _search}


def with_option_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Show Typer each ``Limits``, ``Reading`` or ``Search`` parameter as the flags that it is made from."""

    @wraps(command)
    def expanded(**values: Any) -> None:
        _call(command, values)

    flags = _flags(command)
    expanded.__signature__ = Signature(flags)  # type: ignore[attr-defined]
    expanded.__annotations__ = {flag.name: flag.annotation for flag in flags}
    return expanded


def _flags(function: Callable[..., Any]) -> list[Parameter]:
    flags = []
    for parameter in signature(function).parameters.values():
        group = _group_of(parameter)
        flags += _flags(group) if group else [parameter.replace(kind=Parameter.KEYWORD_ONLY)]
    return flags


def _call(function: Callable[..., Any], values: dict[str, Any]) -> Any:
    groups = {name: _group_of(parameter) for name, parameter in signature(function).parameters.items()}
    return function(**{name: _call(group, values) if group else values[name] for name, group in groups.items()})


def _group_of(parameter: Parameter) -> Callable[..., Any] | None:
    return _GROUPS.get(parameter.annotation)
