"""Names that a department, a chair or a prize bears. They are nobody on the page."""

import re
from collections.abc import Sequence

from cognomen.document import Document
from cognomen.names.titles import titles_start
from cognomen.people.linking import Person, authorships

_THING = (
    r"Hall|Building|Auditorium|Library|Avenue|Street|Foundation|Memorial|Award|Prize|Medal|Fellowship|Scholarship"
    r"|Professorship|Lectureship|Endowment|Fund|Trust"
)
INSTITUTION = re.compile(r"\b(?:Department|Dept|School|College|Institute|Cent(?:er|re)|Hospital|Faculty of)\b")
_POST = r"Professor|Chair|Fellow|Scholar|Lecturer"
_QUALIFIER = (
    r"Distinguished|Endowed|Collegiate|Regents|Presidential|University|Faculty|Family|Career|Development|Service"
    r"|Assistant|Associate|Research|Graduate|Term|Early|Best|Paper|Teaching"
)
_BEARER = re.compile(
    rf" (?:(?:{_QUALIFIER}) ){{0,4}}(?:(?P<thing>{_THING})|(?P<body>{INSTITUTION.pattern})|{_POST})\b"
    r"(?P<subject> (?:of|in) )?"
)
_ARTICLE = re.compile(r"\b(?:[Tt]he|an?|is|as|inaugural|named|[A-Z][\w.]* (?:and|&)) \Z")
_CONTEXT = 30  # characters
_HEADING = 150  # characters in which a page has its heading
_FEW = 3  # a page on which more names are followed by a post or a department is a directory


def without_eponyms(document: Document, people: Sequence[Person]) -> list[Person]:
    """Return the people, but for those who are mentioned only in the name of something."""
    text, names, authors = document.text, document.names, authorships(document)
    bearers = {
        index: match
        for index, name in enumerate(names)
        if (match := _BEARER.match(text, name.end)) and name.start not in authors
    }
    is_directory = len({names[index].text for index in bearers}) > _FEW
    borne = set()
    for index, bearer in bearers.items():
        if _is_borne(document, index, bearer, is_directory=is_directory):
            borne.add(names[index].start)
            if index and text[names[index - 1].end : names[index].start] in (" and ", " & "):  # a couple's gift
                borne.add(names[index - 1].start)
    return [person for person in people if not all(name.start in borne for name in person.mentions)]


def _is_borne(document: Document, index: int, bearer: re.Match[str], *, is_directory: bool) -> bool:
    """The trouble is that a heading reads the same without its line breaks: "Jane Doe Professor of Botany"."""
    text, name = document.text, document.names[index]
    if titles_start(text, name.start) < name.start:
        return False
    if bearer["thing"] or _ARTICLE.search(text, max(0, name.start - _CONTEXT), name.start):
        return True
    after_previous = text[document.names[index - 1].end : name.start] if index else None
    if is_directory:
        return after_previous == ", "
    line, line_break, _ = text[name.end : name.end + _HEADING].partition("\n")
    next_start = min((other.start for other in document.names[index + 1 : index + 2]), default=len(text) + _HEADING)
    if bearer["body"]:
        return bool(index or line_break) or name.start > _CONTEXT or next_start < _HEADING * 2 // 3
    if after_previous in (" ", ", ", ",", " , ", "\n"):  # the post's holder
        return True
    holder_is_below = next_start == name.end + len(line + line_break)
    return bool(line_break and bearer["subject"] and (index or holder_is_below))
