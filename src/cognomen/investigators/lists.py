"""Runs of sentences that list people, and how each was introduced."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from cognomen.document import Name
from cognomen.investigators import wording
from cognomen.investigators.groups import group_name, is_another_group
from cognomen.investigators.sentences import Sentence
from cognomen.investigators.wording import PERSON, Cue, Section

_LONGEST_BREAK = 1500  # characters without a member, after which a list is over
_LONGEST_LEAD = 400
_LONGEST_TITLE = 8  # words in a heading above the abstract; a longer one is the article's title


@dataclass
class Listing:
    """``section`` is the one in which it starts; ``None`` is the article's front, or a text without sections."""

    cue: Cue
    section: Section | None
    thanked: bool
    group: str | None = None
    names: list[Name] = field(default_factory=list)
    length: int = 0  # of its sentences


def listings(sentences: Sequence[Sentence], *, is_article: bool) -> list[Listing]:
    scan = _Scan(is_article)
    for sentence in sentences:
        scan.read(sentence)
    return [listing for listing in scan.found if listing.names]


class _Scan:
    """A list opens at a cue, pauses at prose or thanks, goes on at the next entry, and closes at a new section."""

    def __init__(self, is_article: bool) -> None:
        self.found: list[Listing] = []
        self._is_article = is_article
        self._open: Listing | None = None
        self._section: Section | None = None
        self._part: Section | None = None  # the body or back matter that a statement stands in
        self._label: Section | None = None  # of the current paragraph alone
        self._previous = ""
        self._idle = 0
        self._paused = False
        self._thanking = False  # whether the lines that follow are people who are merely thanked

    def read(self, sentence: Sentence) -> None:
        if sentence.in_references or sentence.kind in ("byline", "members"):
            self._open, self._thanking = None, False
            if sentence.in_references:
                self._section = self._part = "back"
            return
        if sentence.opens_line:
            self._enter_line(sentence)
        self._idle += len(sentence.text)
        if self._idle > _LONGEST_BREAK + len(sentence.text):
            self._open = None
        if _is_cited(sentence):
            self._pause()
        elif not sentence.names:
            self._without_names(sentence)
        else:
            self._with_names(sentence)
        self._previous = sentence.text

    def _enter_line(self, sentence: Sentence) -> None:
        self._label = section = wording.section(sentence.text)
        if section:
            self._open, self._thanking = None, False
            if section != "statement":
                self._section = self._part = section
            elif sentence.is_heading:
                self._section = section
        elif sentence.kind == "heading" and self._section == "statement":
            self._section = self._part

    def _without_names(self, sentence: Sentence) -> None:
        text = sentence.text[-_LONGEST_LEAD:]
        thanks = wording.THANKS.search(text) is not None and not sentence.is_heading
        points_on = wording.announces_more(text)
        is_label = not wording.is_prose(text, 0) and len(text) <= 160
        cue = wording.cue(text, thanked=thanks) if thanks or points_on or is_label else Cue.NONE
        if self._is_article and self._section is None and not points_on and len(text.split()) > _LONGEST_TITLE:
            cue = Cue.NONE
        if cue and (points_on or not wording.ON_BEHALF.match(text)):
            self._begin(cue, text, thanks)
            self._paused = thanks and not points_on
        elif thanks and points_on:
            self._open, self._thanking = None, True
        elif thanks or wording.is_prose(text, 0):
            self._pause()

    def _with_names(self, sentence: Sentence) -> None:
        *gaps, _ = sentence.text.split(PERSON)
        thanks = wording.THANKS.search(gaps[0]) is not None
        taking = self._begins(sentence, gaps[0][-_LONGEST_LEAD:], thanks) or (not thanks and self._goes_on(sentence))
        taken = 0
        for number, (gap, name) in enumerate(zip(gaps, sentence.names, strict=True)):
            if number and len(gap) > 8:
                gap = wording.without_brackets(gap)
                thanks_anew = wording.THANKS.search(gap) is not None
                thanks = thanks or thanks_anew
                if thanks_anew or (thanks and wording.PURPOSE.search(gap) and ":" not in gap):
                    taking = False
                if not taking and (thanks or ":" in gap) and self._announced(gap[-_LONGEST_LEAD:], thanks, sure=True):
                    self._begin(Cue.GROUP, gap, thanks)
                    taking = True
            if taking and self._open:
                self._open.names.append(replace(name, group=name.group or self._open.group))
                taken += 1
        if taken and self._open:
            self._open.length += len(sentence.text)
            self._idle, self._paused = 0, not taking
        else:
            self._pause()

    def _announced(self, words: str, thanks: bool, *, sure: bool = False) -> Cue:
        cue = wording.cue(words, thanked=thanks)
        if not cue or not wording.leads_to_names(words) or (wording.ON_BEHALF.match(words) and ":" not in words):
            return Cue.NONE
        return Cue.NONE if sure and cue < Cue.GROUP else cue

    def _begins(self, sentence: Sentence, lead: str, thanks: bool) -> bool:
        cue, label = self._announced(lead, thanks), lead.rpartition(":")[0]
        if not cue or wording.SERVICE.search(lead):
            return False
        if "statement" in (self._label, self._section) and not self._open and len(sentence.names) < 6:
            return False  # "Principal investigators: ..." among the authors' contributions
        if self._is_article and self._section is None and not ("embers" in lead or wording.cue(label)):
            return False  # the title, run together with the byline
        self._begin(cue, lead, thanks)
        return True

    def _goes_on(self, sentence: Sentence) -> bool:
        """Whether a sentence without a cue is an entry. The first of them opens a list that has no cue either."""
        head, colon, _ = sentence.lead.rpartition(":")
        entries = sentence.text[len(head) :]
        if wording.is_prose(entries, len(sentence.names)) or wording.SERVICE.search(sentence.text[:200]):
            return False
        if wording.THANKS.search(sentence.text[-200:].rpartition(PERSON)[2]) and len(sentence.names) < 6:
            return False  # "... are thanked for"
        if self._open:
            return not self._paused or bool(colon) or sentence.opens_line or len(sentence.names) > 3
        if self._thanking or self._label == "statement" or not (sentence.opens_line or colon):
            return False
        self._begin(Cue.NONE, "", False)
        return True

    def _begin(self, cue: Cue, words: str, thanks: bool) -> None:
        group = group_name(words) if cue else None
        if cue and not group and re.search(r"(?i)\bth(?:e|is) (?:study )?group\b", words):
            group = group_name(self._previous)
        if self._open and not self._open.cue and cue and self._is_article:
            self._open = None  # the names so far may be a byline
        if self._open is None:
            self._open = Listing(cue, self._section, thanks)
            self.found.append(self._open)
        if group and (not self._open.group or not self._open.names or is_another_group(group, self._open.group)):
            keeps = self._open.group and not is_another_group(group, self._open.group) and not self._paused
            self._open.group = self._open.group if keeps else group
        self._open.cue = max(self._open.cue, cue)
        self._idle, self._paused, self._thanking = 0, False, False

    def _pause(self) -> None:
        """An announcement that prose follows announced no list, and a list without a cue cannot go on."""
        if self._open and not (self._open.names and self._open.cue) and self._idle > 300:
            self._open = None
        self._paused = True


def _is_cited(sentence: Sentence) -> bool:
    if sentence.kind == "reference":
        return True
    if not sentence.names or (":" in sentence.lead and wording.cue(sentence.lead[-_LONGEST_LEAD:])):
        return False
    return len(wording.CITATION.findall(sentence.text)) * 12 > len(sentence.names)
