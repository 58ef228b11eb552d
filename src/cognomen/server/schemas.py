"""The bodies of the public API, from which its OpenAPI description is made."""

import re
from dataclasses import replace
from typing import Annotated, Literal

from fastapi import UploadFile
from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from cognomen.document import DoubtKind, Order, Position, Role, Work
from cognomen.errors import Notice, OptionError
from cognomen.files import Upload
from cognomen.pipeline import Search
from cognomen.readers import Limits, Reading
from cognomen.writers import FORMATS, Export


def _known_format(name: str) -> str:
    if name not in FORMATS:
        raise ValueError(f"unknown format {name!r}; choose one of {', '.join(FORMATS)}")
    return name


FormatName = Annotated[str, AfterValidator(_known_format), Field(json_schema_extra={"enum": list(FORMATS)})]
OrderHint = Annotated[Order | None, Field(description="How names without a comma or initials are printed.")]


async def as_upload(file: UploadFile) -> Upload:
    return Upload(re.split(r"[/\\]", file.filename or "")[-1] or "upload", await file.read())


class Strict(BaseModel):
    """A misspelt option is refused rather than passed over."""

    model_config = ConfigDict(extra="forbid")


class SearchOptions(Strict):
    investigators: bool = Field(False, description="Keep only the members of the study group.")
    group: str | None = Field(None, description="The study group's name.")
    unique: bool = Field(False, description="List a member who is printed several times once.")
    marked_only: bool = Field(False, description="Keep only the members that the publisher's XML marks up.")
    affiliations: bool = Field(False, description="Add each name's affiliation, role and degrees.")
    works: bool = Field(False, description="Add the publications that the text lists.")
    roster: bool = Field(False, description="Add the position of each member that a page lists, and whether former.")
    min_confidence: float = Field(0, ge=0, le=1, description="Leave out less certain names.")
    order: OrderHint = None

    def search(self) -> Search:
        return Search(**self.model_dump(include=set(SearchOptions.model_fields)))


class TextRequest(SearchOptions):
    text: str


class TextsRequest(SearchOptions):
    texts: list[str]


class ExportOptions(Strict):
    format: FormatName = "jsonl"
    into: UploadFile | None = Field(None, description="JATS, PubMed or deposit XML to return with the members in it.")
    replace: bool = Field(False, description="With into, also correct its members, and remove those not printed.")
    join: str | None = Field(None, description="In CSV or XLSX, a row for each input row, its people joined by this.")
    fix_case: bool = Field(False, description="Fix names in capitals.")
    bom: bool = Field(False, description="Begin with a byte-order mark, as Excel wants of CSV.")

    def export(self) -> Export:
        """The options but for the record to merge into, which is still to be read."""
        options = self.model_dump(include={"investigators", "affiliations", "replace", "fix_case", "bom"})
        return Export(format=None if self.into else self.format, join=self.join or None, **options)


class FileRequest(ExportOptions, SearchOptions):
    file: UploadFile
    supplement: list[UploadFile] = Field([], description="Further files of the same article.")
    column: list[str] | str | None = Field(None, description="The column of a spreadsheet to read; repeatable.")
    separator: str | None = Field(None, description="What stands between the people of a cell.")
    encoding: str | None = Field(None, description="The encoding of a text file, if it is detected wrongly.")
    compare: UploadFile | None = Field(None, description="XML whose members are to be compared with the printed ones.")

    def reading(self, limits: Limits) -> Reading:
        return Reading(
            column=self.column, separator=self.separator or None, encoding=self.encoding or None, limits=limits
        )

    def search(self) -> Search:
        if self.supplement and not (self.investigators or self.into or self.compare):
            raise OptionError('"supplement" is about a study group\'s members; set "investigators" too')
        return replace(super().search(), one_record=bool(self.supplement))


class ParseRequest(Strict):
    names: list[str] = Field(description="Strings that are known to be one name each.")
    order: OrderHint = None


class Name(BaseModel):
    """A name as in the jsonl output. Offsets count code points, and ends are exclusive."""

    start: int
    end: int
    parts: list[tuple[int, int, Role]] = []
    text: str
    first: str | None
    middle: str | None
    last: str | None
    suffix: str | None
    confidence: float | None
    group: str | None = None
    membership: float | None = None
    listed_in: Literal["markup", "text"] | None = None
    affiliation: str | None = None
    role: str | None = None
    degrees: str | None = None
    orcid: str | None = None
    affiliations: list[str] = []
    position: Position | None = None
    former: bool | None = None
    position_probability: float | None = None
    position_evidence: str | None = None
    from_year: int | None = None
    to_year: int | None = None


class Doubt(BaseModel):
    """One quick decision. An alternative of names takes the place of those in the range."""

    start: int
    end: int
    kind: DoubtKind
    reason: str
    probability: float
    alternative: list[Name] | str | None


class Names(BaseModel):
    names: list[Name]
    works: list[Work] | None = None
    has_roster: bool | None = None
    doubts: list[Doubt] | None = None
    check: bool | None = Field(None, description="Whether someone should look over the investigator list.")
    notices: list[Notice] = []


class Documents(BaseModel):
    documents: list[Names]


class ParsedNames(BaseModel):
    names: list[Name | None] = Field(description="In the order given; null for a string without a letter.")


class Health(BaseModel):
    status: str
    version: str


class Problem(BaseModel):
    detail: str = Field(description="The cause and the remedy.")
