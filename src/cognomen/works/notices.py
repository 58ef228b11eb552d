"""What a user should be told about the works that were found on a page, or were not."""

import re
from collections.abc import Iterator

import numpy as np

from cognomen.document import Document
from cognomen.layout import layout_of
from cognomen.works.model import TITLE_START, Scores
from cognomen.works.setting import PUBLICATIONS, topic_of

NO_WORKS = "looks like a list of publications, but no work was found in it"
_SEVERAL = 3
_QUOTED = 40  # characters


def causes(document: Document, scores: Scores, topics: re.Pattern[str]) -> Iterator[str]:
    """The causes of the notices for a page that has its works."""
    works, text = document.works or (), document.text
    is_in_a_work = scores.tokens.covered([(work.start, work.end) for work in works])
    stray_titles = scores.tokens.starts[np.flatnonzero((scores.bounds[:, TITLE_START] > 0) & ~is_in_a_work)]
    if not works:
        is_announced = PUBLICATIONS in (topic_of(section, text, topics) for section in layout_of(document).sections)
        if is_announced or len(stray_titles) >= _SEVERAL:
            yield NO_WORKS
    elif len(stray_titles):
        opening = " ".join(text[stray_titles[0] : stray_titles[0] + _QUOTED].split())
        yield f"may list more works than the {len(works)} that were found, as at {opening!r}"
    if lacking := sum(work.owner is None if work.with_owner else not (work.authors or work.editors) for work in works):
        why = "the page does not show whose it is, or the author is no name that was recognised"
        yield f"an author is missing from {lacking} of {len(works)} works: {why}"
