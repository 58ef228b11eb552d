"""An article is changed by how it differs from what is printed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from cognomen.errors import InputError
from cognomen.terminal import counted
from cognomen.writers.merge.articles import Article, Group, Member
from cognomen.writers.merge.differences import Comparison, Entry, Listing
from cognomen.writers.people import Person
from cognomen.writers.pubmed import UNNAMED_GROUP

_MOST_NAMED = 20  # in a notice
_BLANKS = {"affiliation": ("affiliations", ()), "orcid": ("orcid", "")}  # the field of a detail that is left out


@dataclass
class Tally:
    """How many members were added, removed and so on, and the ``remarks`` that the user must hear."""

    counts: Counter[str] = field(default_factory=Counter)
    remarks: list[str] = field(default_factory=list)

    def remark(self, what: str, names: Sequence[str], remedy: str = "") -> None:
        if names:
            more = f"; and {len(names) - _MOST_NAMED:,} more, whom --compare lists" if len(names) > _MOST_NAMED else ""
            self.remarks.append(f"{what}: {'; '.join(names[:_MOST_NAMED])}{more}{remedy and f'; {remedy}'}")

    @property
    def summary(self) -> str:
        counts, present = self.counts, self.counts["present"]
        others = (f", {what} {counts[what]:,}" for what in ("removed", "corrected", "completed") if counts[what])
        there = f"; {present:,} {'was' if present == 1 else 'were'} there already" if present else ""
        return f"added {counted(counts['added'], 'member')}{''.join(others)}{there}"


def change(article: Article, comparison: Comparison, tally: Tally, *, is_replacing: bool) -> None:
    """Add the missing members and details. If ``is_replacing``, apply every other difference too."""
    entries = [entry for listing in comparison.listings for entry in listing.entries]
    additions = [new for listing in comparison.listings if (new := _insert(article, listing, tally, is_replacing))]
    _revise(article, entries, tally, is_replacing)
    article.add(additions)
    tally.remarks += _remarks_on_groups(article, [group for group, _ in additions])
    for detail in article.lacks:
        if any(getattr(entry.printed.person, detail) for entry in entries):
            tally.remarks.append(
                f"its DTD is too old for a member's {detail}, which is left out; declare a newer DTD to keep it"
            )
    # An input that does not print a group's list says nothing of who is in it.
    printed = {"", *(group.name for listing in comparison.listings for group in listing.groups)}
    unprinted = [member for group, member in comparison.unprinted if group in printed]
    of_other_groups = [member for group, member in comparison.unprinted if group not in printed]
    tally.remark("kept, as their group is not printed", _names(of_other_groups))
    staying = article.finish(unprinted if is_replacing else [])
    if is_replacing:
        tally.counts["removed"] += len(unprinted) - len(staying)
        tally.remark("removed, as not printed", [one.person.inverted for one in unprinted if one not in staying])
        tally.remark("not printed, but kept, as the file refers to them", _names(staying), "remove them by hand")
    else:
        tally.remark("there but not printed, and kept", _names(unprinted), "--replace removes them")


def _insert(article: Article, listing: Listing, tally: Tally, is_replacing: bool) -> tuple[Group, list[Person]] | None:
    """Put a list's new members after those that are printed before them. Return them if its group has nobody yet."""
    in_groups = [member for group in listing.groups for member in group.members]
    there = [entry.member for entry in listing.entries if entry.member]
    # A few members whom the file ties to no group may be those of another.
    is_that_list = 2 * len(there) > min(len(listing.entries), len(in_groups) + len(article.ungrouped))
    anchors = set(map(id, there if is_that_list else in_groups))
    runs: list[tuple[Member | None, list[Person]]] = [(None, [])]
    blanks: dict[str, Any] = dict(_BLANKS[detail] for detail in article.lacks)
    for entry in listing.entries:
        if id(entry.member) in anchors:
            runs.append((entry.member, []))
        # Unless it is to be corrected, a like name is taken for another person's, so that nobody is lost.
        is_missing = entry.member is None and (is_replacing or not entry.is_repeat)
        if is_missing or (entry.is_like and not is_replacing):
            runs[-1][1].append(replace(entry.printed.person, **blanks))
    new = [one for _, people in runs for one in people]
    if not new:
        return None
    tally.counts["added"] += len(new)
    repeated = [name for name, times in Counter(one.inverted for one in new).items() if times > 1]
    tally.remark("added more than once, as printed", repeated, "--unique drops repeats")
    if len(runs) == 1 and len(listing.groups) > 1:
        choices = " or ".join(repr(group.name) for group in listing.groups)
        raise InputError(f"the members could be those of {choices}; state theirs with --group")
    if len(runs) == 1 and not in_groups:
        return listing.groups[0] if listing.groups else Group(listing.name, None), new
    first = runs[1][0] if len(runs) > 1 else None
    for member, people in runs:
        if people:
            article.insert(member or first or in_groups[-1], people, before=member is None and first is not None)
    return None


def _revise(article: Article, entries: Sequence[Entry], tally: Tally, is_replacing: bool) -> None:
    """Complete and correct the members who are there."""
    possible = [detail for detail in article.details if detail not in article.lacks]
    corrected, like, unsure, other = [], [], [], []
    for entry in entries:
        if entry.member is None:
            continue
        one, listed = entry.printed.person, entry.member.person.inverted
        details = [
            detail
            for detail, _, old in entry.detail_differences(possible)
            if is_replacing or (entry.is_sure and not old)
        ]
        article.amend(entry.member, one, details)
        tally.counts["completed"] += bool(details)
        differs = entry.name_difference in ("spelling", "division")
        if differs and is_replacing:
            article.rename(entry.member, one)
            corrected.append(f"{listed} to {one.inverted}")
        elif entry.is_like and not is_replacing:
            like.append(f"{one.inverted} beside {listed}")
        elif not entry.is_sure and not is_replacing:
            unsure.append(f"{one.inverted} as {listed}")
        else:
            tally.counts["present"] += 1
            other += [f"{one.inverted} as {listed}"] * differs
    tally.counts["corrected"] += len(corrected)
    tally.remark("corrected", corrected)
    tally.remark("added, though a like name is there", like, "if they are one, use --replace, which corrects the name")
    remedy = "if so, --replace writes the printed name; if not, add them by hand"
    tally.remark("not added, as they seem to be there under a name that fits several", unsure, remedy)
    tally.remark("there, but spelt or divided otherwise", other, "--replace writes the printed name")
    repeats = [entry.printed.person.inverted for entry in entries if entry.is_repeat and not is_replacing]
    tally.remark(
        "printed more than once, and taken for one person", list(dict.fromkeys(repeats)), "--replace adds each"
    )


def _remarks_on_groups(article: Article, groups: Sequence[Group]) -> Iterator[str]:
    for group in groups:
        if group.name == UNNAMED_GROUP and group.author is None:
            yield f"no group is named, so the members stand under {UNNAMED_GROUP!r}; state its name with --group"
        elif article.groups and group not in article.groups:
            others = " and ".join(repr(other.name) for other in article.groups)
            yield f"{group.name!r} is added as a group beside {others}; if it is no other, state the name with --group"


def _names(members: Sequence[Member]) -> list[str]:
    return [member.person.inverted for member in members]
