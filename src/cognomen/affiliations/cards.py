"""A member's card, or the top of someone's own page: all that it says is theirs, and nothing in it is a neighbour's."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from cognomen.affiliations.arrangement import Kind, kind_of_phrase
from cognomen.affiliations.citations import is_work
from cognomen.affiliations.passages import label_of, passage_of
from cognomen.affiliations.phrases import AFFILIATION, DEGREES, ROLE, PhraseTagger
from cognomen.affiliations.values import LEAST_PROBABILITY, Findings, Value
from cognomen.document import Document
from cognomen.layout import Entry, Layout, Line, Section
from cognomen.names.titles import is_degree

_LONGEST_LEAD = 40  # characters before a card's name: a title, or a line with a role
_LONGEST_FIELD = 150  # characters of a line that is no prose
_FIRST_SENTENCE = re.compile(r".{0,400}?(?:(?<![A-Z])(?<!\b[A-Z][a-z])(?<!Prof)\.(?= [A-Z])|。|$)", re.DOTALL)
# A former member's present job keeps its label, so that it is not taken for their role here.
_LATER = re.compile(r"(?:current|now|next|present)[a-z ]{0,16}:? *", re.IGNORECASE)
_LINES_OF_A_PROFILE = 5
_MOST_NAMES = 5  # on a card, with advisers and renderings; more are a list


def carded(document: Document, layout: Layout, tagger: PhraseTagger) -> Findings:
    """A card without a role or affiliation of its own takes that of its nearest heading."""
    findings = Findings()
    headed = cache(lambda heading: list(_heading_values(heading, document.text, tagger)))
    for section in layout.sections if document.structure else ():
        for lines in _cards(section, document, layout):
            values = list(_card_values(lines, document, tagger))
            tags = {value.tag for value in values}
            for heading in section.headings[-1:]:
                values += [value for value in headed(heading) if value.is_country or value.tag not in tags]
            for index in _person(lines, document):
                findings.values[index] += values
            findings.claimed.append((lines[0].start, lines[-1].end))
    return findings


def _cards(section: Section, document: Document, layout: Layout) -> Iterator[Sequence[Line]]:
    """Where only their order says so, lines are cards if that is how the section mostly prints its people."""
    if section.headings and _is_owners(heading := section.headings[-1], document):
        below = (line for entry in section.entries for line in entry.lines if not line.furniture)
        yield [heading, *_profile(below, document.text)]
    named = [entry for entry in section.entries if entry.names and not entry.furniture]
    cards = [entry for entry in named if _is_one_persons(entry, document) and not is_work(entry, document.text)]
    opens_with_one = bool(cards) and section.entries[0] is cards[0] and bool(section.headings)
    is_habit = len(cards) > 1 and 3 * len(cards) > 2 * len(named)
    for entry in cards:
        first = entry.lines[0]
        is_set_off = entry.is_marked or (bool(first.names) and layout.is_within(first.start, "bold"))
        if first.level or (is_set_off and 2 * len(cards) >= len(named)) or (is_habit and opens_with_one):
            yield entry.lines


def _is_owners(heading: Line, document: Document) -> bool:
    return heading.level == 1 and bool(heading.names) and _opens_with_one_person(heading, document)


def _profile(lines: Iterator[Line], text: str) -> Iterator[Line]:
    """The lines below a page's title, up to a list of people or the first paragraph of prose."""
    for _, line in zip(range(_LINES_OF_A_PROFILE), lines, strict=False):
        is_prose = _is_prose(line, text)
        if len(line.names) > (_MOST_NAMES if is_prose else 0):
            return
        yield line
        if is_prose:
            return


def _is_prose(line: Line, text: str) -> bool:
    return line.end - line.start > (_LONGEST_FIELD // 2 if text[line.end - 1] in ".。" else _LONGEST_FIELD)


def _is_one_persons(entry: Entry, document: Document) -> bool:
    line = next(line for line in entry.lines if line.names)
    is_card = (len(entry.lines) > 1 or line.level > 0) and line.kind in ("paragraph", "heading", "row")
    is_brief = len(entry.names) <= _MOST_NAMES and line.start - entry.start <= _LONGEST_LEAD
    return is_card and is_brief and _opens_with_one_person(line, document)


def _opens_with_one_person(line: Line, document: Document) -> bool:
    """A name may be printed in two scripts."""
    names = [document.names[index] for index in line.names[:3]]
    is_one = len(names) == 1 or (len(names) == 2 and _is_rendering(names[0].text, names[1].text))
    return is_one and names[0].start - line.start <= _LONGEST_LEAD


def _is_rendering(name: str, other: str) -> bool:
    return (max(name) >= "\u0370") != (max(other) >= "\u0370")


def _person(lines: Sequence[Line], document: Document) -> range:
    """The card's first name, with its rendering if that follows at once."""
    first, *others = (index for line in lines for index in line.names)
    name, following = document.names[first], document.names[others[0]] if others else None
    is_double = following and following.start - name.end <= len(" / ") and _is_rendering(name.text, following.text)
    return range(first, first + 1 + bool(is_double))


def _card_values(lines: Sequence[Line], document: Document, tagger: PhraseTagger) -> Iterator[Value]:
    """Of prose, only the first sentence says what someone is now. What follows another's name is that person's."""
    person, text = _person(lines, document), document.text
    own: list[Line] = []
    for line in lines:
        if line.level and not line.names and len(own) > 1:  # "Education", "Publications"
            break
        others = (document.names[index] for index in line.names if index not in person)
        end = next((name.start for name in others if not _is_short_for(name.text, person, document)), line.end)
        if is_prose := _is_prose(line, text):
            sentence = _FIRST_SENTENCE.match(text, line.start, end)
            end = sentence.end() if sentence else line.start
        names = [index for index in line.names if document.names[index].end <= end]
        own.append(line._replace(end=end, names=range(line.names.start, line.names.start + len(names))))
        if is_prose:
            break
    passage, after_role = passage_of(document, own), None
    stated: set[str] = set()  # by the card's fields, which its prose would only repeat
    for phrase, probability in tagger.phrases(passage).items():
        words, (start, end) = passage.words[phrase.first : phrase.stop], passage.range_of(phrase.first, phrase.stop)
        line = next(line for line in reversed(lines) if line.start <= start)
        # What a role is followed by, as in "lecturer at ...", needs less evidence.
        is_likely = probability >= LEAST_PROBABILITY.get(phrase.tag, 0) or phrase.first == after_role
        is_label = text[end : end + 1] == ":" and bool(line.names) and line.names[0] not in person  # "Adviser: Tom Lee"
        if phrase.tag == DEGREES:
            if passage.holder_of(phrase.first) in person and any(map(is_degree, words)):
                yield Value(DEGREES, start, end)
        elif is_likely and not is_label and not (phrase.tag in stated and _is_prose(line, text)):
            is_later = phrase.tag == ROLE and _LATER.fullmatch(text, line.start, start)
            stated |= set() if _is_prose(line, text) else {phrase.tag}
            yield Value(phrase.tag, line.start if is_later else start, end)
        after_role = phrase.stop + 1 if phrase.tag == ROLE and passage.words[phrase.stop] in ("at", ",") else None


def _is_short_for(name: str, person: range, document: Document) -> bool:
    return set(name.split()) <= set(document.names[person.start].text.split())


def _heading_values(heading: Line, text: str, tagger: PhraseTagger) -> Iterator[Value]:
    if heading.names:
        return
    passage = label_of(text, heading.start, heading.end)
    for phrase, probability in tagger.phrases(passage).items():
        if phrase.tag in (AFFILIATION, ROLE) and probability >= LEAST_PROBABILITY[phrase.tag]:
            is_country = kind_of_phrase(phrase, passage.words, tagger.lexicon) == Kind.COUNTRY
            yield Value(phrase.tag, *passage.range_of(phrase.first, phrase.stop), is_country=is_country)
