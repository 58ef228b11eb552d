"""From the model's scores for each token to works."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise, starmap
from operator import itemgetter

import numpy as np

from cognomen.document import Document, Work
from cognomen.identifiers import doi_in, pmid_in
from cognomen.layout import layout_of
from cognomen.people.two_scripts import side_by_side
from cognomen.tagging.tokens import Floats, Ints
from cognomen.works import model
from cognomen.works.fields import tidied
from cognomen.works.model import AUTHOR, DATELINE, EDITOR, OTHER, OUTSIDE, TITLE, VENUE, WITH, WORK_START, YEAR, Scores

_SURE = 0.75  # the least mean probability of a work's fields: a made-up tie harms more than a missed one
_LIKELY_YEAR, _POSSIBLE_YEAR = 0.1, 0.002
_POSSIBLE_START, _HEADING = -5.5, 5.0  # log-odds: the least at which works are divided, and what a heading adds
_LENIENCE = 4.0  # log-odds in favour of a title or a venue, of which most works have one
_TOKEN_WEIGHT = 0.5  # of each token's own log-odds, beside those of a field's two ends
_BOUNDS = {TITLE: (model.TITLE_START, model.TITLE_END), VENUE: (model.VENUE_START, model.VENUE_END)}


class Assembly:
    def __init__(self, document: Document, scores: Scores) -> None:
        self._document, self._layout = document, layout_of(document)
        self._tokens, self._labels, self._bounds = scores.tokens, scores.labels, scores.bounds
        self._inside = 1 - self._labels[:, OUTSIDE] - self._labels[:, DATELINE]
        self._best = np.where(self._inside > 0.5, self._labels[:, OTHER:].argmax(1) + OTHER, OUTSIDE)
        self._gains = {label: _TOKEN_WEIGHT * _log_odds(self._labels[:, label]) for label in _BOUNDS}
        self._names: Ints = self._tokens.ends.searchsorted([name.start for name in document.names], "right")
        again = {max(one.start, other.start) for one, other in side_by_side(document)}
        self._renderings = {index for index, name in enumerate(document.names) if name.start in again}
        self._cuts = self._bounds[:, WORK_START].copy()
        headings = [line.start for line in self._layout.lines if line.level]
        self._cuts[self._tokens.ends.searchsorted(headings, "right")] += _HEADING
        self._years = self._tokens.column("year")
        self._datelines: list[int] = np.flatnonzero((self._labels[:, DATELINE] > 0.5) & (self._years > 0)).tolist()

    def works(self) -> Iterator[Work]:
        stretches = self._rejoined(self._stretches())
        for gaps in (self._author_gaps, self._title_gaps):
            stretches = self._rejoined(part for each in stretches for part in self._divided(*each, gaps(*each)))
        return filter(None, starmap(self._work, stretches))

    def _stretches(self) -> Iterator[tuple[int, int]]:
        """The tokens of each work: from its start for as long as they are mostly inside, but not past the next."""
        is_inside = self._best != OUTSIDE
        starts = (self._bounds[:, WORK_START] > 0) & is_inside
        starts[1:] |= is_inside[1:] & (np.convolve(is_inside, np.ones(4))[: len(starts) - 1] == 0)
        for first, limit in pairwise([*np.flatnonzero(starts).tolist(), len(starts)]):
            yield first, first + 1 + int((self._inside[first:limit] - 0.5).cumsum().argmax())

    def _divided(self, first: int, stop: int, gaps: Iterable[tuple[int, int]]) -> Iterator[tuple[int, int]]:
        """A work has one title and one list of authors. Between two, it ends where the next is likeliest to start."""
        likeliest = (one + 1 + int(self._cuts[one + 1 : other + 1].argmax()) for one, other in gaps)
        return pairwise([first, *(cut for cut in likeliest if self._cuts[cut] > _POSSIBLE_START), stop])

    def _rejoined(self, stretches: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
        """A title that stands alone, as a heading may, belongs with the stretch below unless that opens its own."""
        joined: list[tuple[int, int]] = []
        is_title_alone = False
        for first, stop in stretches:
            fields = [label for label in self._best[first:stop].tolist() if label > OTHER]
            if is_title_alone and joined[-1][1] == first:
                has_no_title = self._bounds[first:stop, model.TITLE_START].max() < 0
                if has_no_title or fields[:1] in ([VENUE], [EDITOR]):
                    self._cuts[first] = -np.inf
                    first = joined.pop()[0]
            joined.append((first, stop))
            is_title_alone = set(fields) == {TITLE}
        return joined

    def _title_gaps(self, first: int, stop: int) -> Iterator[tuple[int, int]]:
        return pairwise((first + np.flatnonzero(self._bounds[first:stop, model.TITLE_START] > 0)).tolist())

    def _author_gaps(self, first: int, stop: int) -> Iterator[tuple[int, int]]:
        for one, other in pairwise((first + np.flatnonzero(self._best[first:stop] == AUTHOR)).tolist()):
            if other > one + 1 and not {TITLE, VENUE}.isdisjoint(self._best[one:other].tolist()):
                yield one, other

    def _work(self, first: int, stop: int) -> Work | None:
        fields = first + np.flatnonzero(self._best[first:stop] > OTHER)
        if not len(fields) or self._inside[fields].mean() < _SURE:
            return None
        text, has = self._document.text, set(self._best[fields].tolist())
        title = self._field(TITLE, first, stop)
        venue = self._field(VENUE, first, stop, beside=title)
        authors, editors = self._people(first, stop, [field for field in (title, venue) if field])
        if not (title and has - {TITLE}) and not (venue and has & {AUTHOR, EDITOR}) and not (authors and YEAR in has):
            return None
        # A line above the first field may be the last of the work before, such as its links.
        line = self._layout.line_at(int(self._tokens.starts[fields[0]]))
        start, end = max(int(self._tokens.starts[first]), line.start), int(self._tokens.ends[stop - 1])
        is_volume = EDITOR in has and not venue
        return Work(
            start,
            end,
            self._printed(title) if title else None,
            self._year(first, stop),
            self._printed(venue) if venue else None,
            doi_in(text, start, end),
            authors,
            editors,
            pmid_in(text, start, end),
            with_owner=WITH in has or not (AUTHOR in has or is_volume),
        )

    def _field(self, label: int, first: int, stop: int, beside: range | None = None) -> range | None:
        """The likeliest stretch of tokens for a title or a venue, if it is likelier than none."""
        gains = self._gains[label][first:stop].copy()
        if beside:
            gains[beside.start - first : beside.stop - first] = -1e3
        totals = gains.cumsum(dtype=np.float64)
        opening = self._bounds[first:stop, _BOUNDS[label][0]] - totals + gains
        closing = self._bounds[first:stop, _BOUNDS[label][1]] + totals + np.maximum.accumulate(opening)
        last = int(closing.argmax())
        if closing[last] < -_LENIENCE:
            return None
        start, stop = first + int(opening[: last + 1].argmax()), first + last + 1
        if self._document.structure:  # where markup ends a line, it does so on purpose
            line = self._layout.line_at(int(self._tokens.starts[start]))
            stop = min(stop, int(self._tokens.starts.searchsorted(line.end)))
        return range(start, stop)

    def _printed(self, field: range) -> str:
        return tidied(self._document.text, int(self._tokens.starts[field[0]]), int(self._tokens.ends[field[-1]]))

    def _people(self, first: int, stop: int, fields: list[range]) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """The authors, who stand together unless "with" opens a second list, and the editors."""
        indices = range(*self._names.searchsorted([first, stop]))
        places = self._names[indices.start : indices.stop].tolist()
        roles = {
            index: role
            for index, place, role in zip(indices, places, self._best[places].tolist(), strict=True)
            if index not in self._renderings and not any(place in field for field in fields)
        }
        if len(set(roles.values())) > 1:
            roles = self._agreed(list(roles))
        authors = [index for index, role in roles.items() if role == AUTHOR]
        for field in fields if len(authors) > 1 else ():
            one, other = self._names[authors[0]], self._names[authors[-1]]
            if one < field.start < other and WITH not in self._best[one:other]:
                authors = [index for index in authors if self._names[index] < field.start]
        return tuple(authors), tuple(index for index, role in roles.items() if role == EDITOR)

    def _agreed(self, indices: list[int]) -> dict[int, int]:
        """Each name's role, where those that are printed as one list share theirs."""
        roles: dict[int, int] = {}
        for _, run in groupby(indices, lambda index: bisect_right(self._layout.runs, index, key=itemgetter(0))):
            members = list(run)
            role = OTHER + int(self._labels[self._names[members], OTHER : EDITOR + 1].sum(0).argmax())
            roles |= dict.fromkeys(members, role)
        return roles

    def _year(self, first: int, stop: int) -> int | None:
        """The work's own year, or else its dateline's, or else any that it mentions outside its title."""
        years = first + np.flatnonzero(self._years[first:stop])
        chances = self._labels[years, YEAR] + _LIKELY_YEAR * (self._best[years] == VENUE)
        own, chance = (int(self._years[years[chances.argmax()]]), chances.max()) if len(years) else (None, 0)
        if chance >= _LIKELY_YEAR:
            return own
        return self._dateline(first) or (own if chance >= _POSSIBLE_YEAR else None)

    def _dateline(self, first: int) -> int | None:
        """The last year that was set above works, unless a heading has since ended its section."""
        if not (index := bisect_right(self._datelines, first)):
            return None
        dateline, sections = self._datelines[index - 1], self._layout.sections
        above, own = (
            sections[bisect_right(sections, self._tokens.starts[place], key=itemgetter(0)) - 1].headings
            for place in (dateline, first)
        )
        return int(self._years[dateline]) if own[: len(above)] == above else None


def _log_odds(probabilities: Floats) -> Floats:
    bounded = probabilities.clip(1e-5, 1 - 1e-5)
    odds: Floats = np.log(bounded / (1 - bounded))
    return odds
