"""The options that every writer takes."""

from dataclasses import dataclass

from cognomen.errors import OptionError
from cognomen.files import Upload


@dataclass(frozen=True, slots=True, kw_only=True)
class Export:
    """How documents are written: in a ``format``, by default that of the extension, or ``into`` a record.

    ``investigators`` writes the names as a study group's members rather than as authors. ``affiliations`` adds each
    name's affiliation, role, degrees and ORCID, where the format has a place for them. ``fix_case`` repairs names
    printed in capitals. ``bom`` opens a CSV file with the byte-order mark that Excel needs. ``join`` gives a
    spreadsheet one row for each document, with its people joined by that separator. ``works`` gives a
    bibliography an entry for each of the documents' works, and ``roster`` gives a table each member's position.
    ``replace`` makes the members of ``into`` exactly the documents' names. With a record to ``compare``, what is
    written is how its members differ from them.
    """

    format: str | None = None
    investigators: bool = False
    affiliations: bool = False
    works: bool = False
    roster: bool = False
    fix_case: bool = False
    bom: bool = False
    join: str | None = None
    into: Upload | None = None
    replace: bool = False
    compare: Upload | None = None

    def __post_init__(self) -> None:
        if self.into and (self.format or self.join):
            raise OptionError("--into keeps the format of its own file; leave out --format and --join")
        if self.compare and (self.into or self.replace or self.join):
            raise OptionError("--compare only reports differences; leave out --into, --replace and --join")
