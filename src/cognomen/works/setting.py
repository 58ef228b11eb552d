"""Where each token stands in the page's layout."""

import re
from collections.abc import Sequence

import numpy as np

from cognomen.document import Document
from cognomen.layout import Entry, Line, Section, layout_of
from cognomen.tagging.tokens import Ints
from cognomen.works.tokens import Tokens

SETTINGS = {"opening": 5, "line": 5, "emphasis": 9, "topic": 6}  # how many values each has
_IN_HEADING, _IN_CARD_HEADING, _IN_FURNITURE, _IN_MARKED_ENTRY = range(1, 5)
_EMPHASES = {"bold": 1, "italic": 2, "link": 4}
_NO_MARKUP = 8
PUBLICATIONS, _UNKNOWN_TOPIC = 1, 5  # the first topic, and one after the last
_LONGEST_HEADING = 80  # characters that are searched for a topic


def settings_of(document: Document, tokens: Tokens, topics: re.Pattern[str]) -> Ints:
    """Return a row for each token, with a column for each of ``SETTINGS``."""
    settings = np.zeros((len(tokens.starts), len(SETTINGS)), np.int64)
    opening, kind, emphasis, topic = settings.T
    layout = layout_of(document)
    headings = [section.headings[-1] for section in layout.sections if section.headings]
    marked = [entry for entry in layout.entries if entry.is_marked]
    opened: list[Sequence[Line | Entry]] = [layout.lines, layout.entries, marked, headings]
    for value, each in enumerate(opened, 1):
        opening[tokens.ends.searchsorted([part.start for part in each], "right")] = value
    for value, parts in (
        (_IN_MARKED_ENTRY, marked),
        (_IN_CARD_HEADING, [line for line in layout.lines if line.level]),
        (_IN_HEADING, headings),
        (_IN_FURNITURE, [line for line in layout.lines if line.furniture]),
    ):
        if parts:
            kind[tokens.covered([part[:2] for part in parts])] = value
    if document.structure:
        for name, bit in _EMPHASES.items():
            emphasis[tokens.covered([element[:2] for element in document.structure if element.kind == name])] += bit
    else:
        emphasis[:] = _NO_MARKUP
    for section in layout.sections:
        topic[tokens.within(section.start, section.end)] = topic_of(section, document.text, topics)
    return settings


def topic_of(section: Section, text: str, topics: re.Pattern[str]) -> int:
    """The number of the group that matches the nearest heading with a topic; 0 without any heading."""
    for start, end, *_ in reversed(section.headings):
        if match := topics.search(text[start:end][:_LONGEST_HEADING].lower()):
            return match.lastindex or _UNKNOWN_TOPIC
    return _UNKNOWN_TOPIC if section.headings else 0
