"""Groups of flags. A command gets a whole value, such as a ``Search``, by a parameter annotated with its ``Flags``."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import wraps
from inspect import Parameter, Signature, signature
from typing import Annotated, Any, get_origin, get_type_hints

import typer


class Flags:
    """Flags that change the named fields of a dataclass, whose values in ``defaults`` are theirs too.

    Each is given as its help, as an option, as an annotation if it has another type than its field, or as ``Flags``.
    """

    def __init__(self, defaults: Any, /, **flags: Any) -> None:
        self._defaults, self._flags = defaults, flags

    def parameters(self) -> Iterator[Parameter]:
        types = get_type_hints(type(self._defaults))
        for field, flag in self._flags.items():
            if isinstance(flag, Flags):
                yield from flag.parameters()
                continue
            option = typer.Option(f"--{field.replace('_', '-')}", help=flag) if isinstance(flag, str) else flag
            annotation = flag if get_origin(flag) else Annotated[types[field], option]
            default = getattr(self._defaults, field)
            yield Parameter(field, Parameter.KEYWORD_ONLY, default=default, annotation=annotation)

    def value(self, given: dict[str, Any]) -> Any:
        own = {key: flag.value(given) if isinstance(flag, Flags) else given[key] for key, flag in self._flags.items()}
        return replace(self._defaults, **own)


def expanded(command: Callable[..., None]) -> Callable[..., None]:
    """Return the command as Typer must see it: with each group's flags in place of its parameter."""
    groups: dict[str, Flags | None] = {}
    flags: list[Parameter] = []
    for name, parameter in signature(command).parameters.items():
        marks = getattr(parameter.annotation, "__metadata__", ())
        group = groups[name] = next((mark for mark in marks if isinstance(mark, Flags)), None)
        flags += group.parameters() if group else [parameter.replace(kind=Parameter.KEYWORD_ONLY)]

    @wraps(command)
    def run(**given: Any) -> None:
        command(**{name: group.value(given) if group else given[name] for name, group in groups.items()})

    run.__signature__ = Signature(flags)  # type: ignore[attr-defined]
    run.__annotations__ = {flag.name: flag.annotation for flag in flags}
    return run
