"""Find person names in scholarly text and parse them into first, middle and last name.

The public API is what docs/api.md lists. Everything else may change between releases.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cognomen import affiliations as affiliations
    from cognomen import doubts as doubts
    from cognomen import investigators as investigators
    from cognomen import rosters as rosters
    from cognomen import works as works
    from cognomen.corpus import read_labelled as read_labelled
    from cognomen.document import Block as Block
    from cognomen.document import Document as Document
    from cognomen.document import Doubt as Doubt
    from cognomen.document import Member as Member
    from cognomen.document import Name as Name
    from cognomen.document import Order as Order
    from cognomen.document import Organisation as Organisation
    from cognomen.document import Part as Part
    from cognomen.document import Work as Work
    from cognomen.errors import CognomenError as CognomenError
    from cognomen.errors import InputError as InputError
    from cognomen.errors import ModelError as ModelError
    from cognomen.errors import Notice as Notice
    from cognomen.errors import OutputError as OutputError
    from cognomen.evaluation.scores import Evaluation as Evaluation
    from cognomen.evaluation.scores import evaluate as evaluate
    from cognomen.finder import Finder as Finder
    from cognomen.finder import find as find
    from cognomen.finder import load as load
    from cognomen.finder import parse as parse
    from cognomen.network.building import build_network as build_network
    from cognomen.network.result import Network as Network
    from cognomen.readers import Limits as Limits
    from cognomen.readers import read as read
    from cognomen.writers import write as write

__version__ = "0.3.0"

# Each name is imported when it is first used, so that the command starts at once.
_PUBLIC_MODULES = ("affiliations", "doubts", "investigators", "rosters", "works")
_NAMES = {
    "corpus": "read_labelled",
    "document": "Block Document Doubt Member Name Order Organisation Part Work",
    "errors": "CognomenError InputError ModelError Notice OutputError",
    "evaluation.scores": "Evaluation evaluate",
    "finder": "Finder find load parse",
    "network.building": "build_network",
    "network.result": "Network",
    "readers": "Limits read",
    "writers": "write",
}
_MODULES = {name: module for module, names in _NAMES.items() for name in names.split()}

if not TYPE_CHECKING:
    __all__ = [*_MODULES, *_PUBLIC_MODULES]

    def __getattr__(name: str) -> object:
        if name in _PUBLIC_MODULES:
            return import_module(f"{__name__}.{name}")
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = value = getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
        return value

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
