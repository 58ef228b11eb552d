"""Find person names in scholarly text and parse them into first, middle and last name.

The public API is what docs/api.md lists. Everything else may change between releases.
"""

from functools import cache
from importlib import import_module
from types import ModuleType

from cognomen import investigators
from cognomen.corpus import read_labelled
from cognomen.document import Block, Document, Doubt, Name, Order, Organisation, Part, Work
from cognomen.errors import CognomenError, InputError, ModelError, Notice, OutputError
from cognomen.evaluation.scores import Evaluation, evaluate
from cognomen.finder import Finder, load
from cognomen.network.api import build_network
from cognomen.network.result import Network
from cognomen.readers import Limits, read
from cognomen.writers import write

__version__ = "0.2.0"
__all__ = [
    "Block",
    "CognomenError",
    "Document",
    "Doubt",
    "Evaluation",
    "Finder",
    "InputError",
    "Limits",
    "ModelError",
    "Name",
    "Network",
    "Notice",
    "Order",
    "Organisation",
    "OutputError",
    "Part",
    "Work",
    "build_network",
    "evaluate",
    "find",
    "investigators",
    "load",
    "parse",
    "read",
    "read_labelled",
    "write",
]

_bundled = cache(load)


def __getattr__(name: str) -> ModuleType:
    """Import a public module when it is first used, since few programs need it."""
    if name not in ("affiliations",):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return import_module(f"{__name__}.{name}")


def find(text: str) -> list[Name]:
    """Return the names in a text, found by the bundled model. For many texts use ``load().pipe``."""
    return _bundled().find(text)


def parse(name: str, *, order: Order | None = None) -> Name:
    """Parse a string that is known to be one name, with the bundled model."""
    return _bundled().parse(name, order=order)
