"""Groups of flags. A command gets a whole group by having a parameter of the type that the group makes."""

from collections.abc import Callable
from functools import wraps
from inspect import Parameter, Signature, signature
from typing import Any, TypeVar

Value = TypeVar("Value")

_GROUPS: dict[Any, Callable[..., Any]] = {}


def option_group(flags: Callable[..., Value]) -> Callable[..., Value]:
    """Declare the flags from which the type that this function returns is made."""
    _GROUPS[signature(flags).return_annotation] = flags
    return flags


def with_option_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Show Typer each parameter of a group's type as the flags that it is made from."""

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
