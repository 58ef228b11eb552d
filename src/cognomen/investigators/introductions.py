"""What the words above a clause of names introduce them as: the strongest of the model's features."""

from collections.abc import Sequence
from itertools import pairwise

from cognomen.investigators import wording
from cognomen.investigators.clauses import Clause
from cognomen.investigators.group_names import group_name, mentions

BARE_LIST = "all that the text holds"
REFERRED_TO = "the place that is referred to"
LISTS = ("a named group", "members", REFERRED_TO, "members who are thanked", "sites", BARE_LIST)  # the surest first
_LONGEST = 400  # characters
_PARTIES = frozenset({"investigator", "group", "committee", "site", "clinician", "staff"})
_MEMBERS = {
    *(("study", "group"), ("group", "study"), ("group", "member"), ("member", "group"), ("member", "study")),
    *(("contributor", "study"), ("study", "contributor"), ("group", "comprise"), ("group", "author")),
    *(("participant", "following"),),
}
_SITES = {("took part", "site"), ("took part", "clinician"), ("following", "site"), ("study", "site")}
_SITES |= {("site", "participant"), ("following", "clinician"), ("site", "took part"), ("clinician", "took part")}
_MOST_WORDS_TO_THE_NAMES = 6


def introduction(clause: Clause, group_authors: Sequence[str]) -> str | None:
    """By the clause's own lead, or else by the lines that point to it; a list's title outranks its sub-headings."""
    kinds = [_kind(clause.lead, group_authors, leads_on=_leads_to_names(clause.lead))]
    kinds += [_kind(sentence.text, group_authors, leads_on=True) for sentence in clause.above if sentence.points_on]
    if not kinds[0] and _is_statement(clause):
        return "a statement"
    nearest = next(filter(None, kinds), None)
    if nearest in ("committee", "a task", *LISTS):
        return next((kind for kind in LISTS if kind in kinds), nearest)
    return nearest


def _kind(text: str, group_authors: Sequence[str], *, leads_on: bool) -> str | None:
    text = text[-_LONGEST:]
    cues = [cue for cue in wording.cues(wording.without_brackets(text)) if cue not in ("and", "verb")]
    is_thanked = "thanks" in cues
    # "The investigators thank" introduces none of them.
    if is_thanked and ("verb", "thanks") not in pairwise(wording.cues(text)):
        cues = cues[len(cues) - cues[::-1].index("thanks") :]
    pairs = set(pairwise(cues))
    parties = [cue for cue in cues if cue in _PARTIES]
    is_author = any(mentions(text, group) for group in group_authors)
    is_named = is_author or group_name(text) is not None
    is_committee = parties[-1:] == ["committee"] or (parties[-2:] == ["committee", "group"] and not is_named)
    if is_committee and (is_thanked or not is_named):
        return "a committee that is thanked" if is_thanked else "committee"
    if leads_on:
        is_label = not is_thanked or text.rstrip().endswith(":")
        if is_named and (is_author or is_label or {"member", "investigator"} & set(cues)):
            return "a named group"
        if "investigator" in cues or not _MEMBERS.isdisjoint(pairs):
            return "members who are thanked" if is_thanked else "members"
        if is_named:
            return "a named group that is thanked"
        if not _SITES.isdisjoint(pairs):
            return "sites"
    if is_thanked or ("for", "their") in pairs:  # "... for their work, and"
        return "thanked"
    return "a task" if {"help", "task", "interest"} & set(cues) else None


def _is_statement(clause: Clause) -> bool:
    """Whether the sentence says something about the people, rather than listing them."""
    around = wording.without_affiliations(f"{clause.lead[-_LONGEST:]} {clause.tail[:_LONGEST]}")
    return ":" not in clause.lead and "comprise" not in wording.cues(clause.lead) and wording.has_verb(around)


def _leads_to_names(lead: str) -> bool:
    """Whether the names after a lead are the last party that it speaks of, rather than somebody else."""
    words = wording.words(wording.without_brackets(lead[-_LONGEST:]))
    cues = [wording.cue(word) for word in words]
    parties = [index for index, cue in enumerate(cues) if cue in ("investigator", "group", "member", "site", "study")]
    between = parties[-1] + 1 if parties else 0
    if ":" in words[between:] or "comprise" in cues[between:] or "following" in cues:
        return True
    return len(words) - between <= _MOST_WORDS_TO_THE_NAMES and "and" not in cues[between:]
