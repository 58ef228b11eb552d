"""A study group's members, put in their place in an existing JATS article, PubMed record or deposit."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from cognomen.document import Document
from cognomen.errors import InputError, Notice
from cognomen.terminal import counted
from cognomen.writers.exports import Export, Person, people
from cognomen.writers.merge.articles import Article, Group
from cognomen.writers.merge.jats import jats_articles
from cognomen.writers.merge.matching import absent, articles_for, is_nameless, paired_groups
from cognomen.writers.merge.pubmed import deposited_articles, pubmed_articles
from cognomen.writers.merge.source import Source
from cognomen.writers.pubmed import UNNAMED_GROUP

_KINDS: dict[str, Callable[[Source], Sequence[Article]]] = {
    "jats": jats_articles,
    "pubmed": pubmed_articles,
    "pubmed-deposit": deposited_articles,
}


@dataclass(frozen=True, slots=True)
class Merged:
    """The record with its members: ``added`` are new, and ``present`` were there. ``kind`` names its format."""

    content: bytes
    kind: str
    added: int
    present: int
    notices: tuple[Notice, ...]

    @property
    def summary(self) -> str:
        added = f"added {counted(self.added, 'member')}"
        return (
            f"{added}; {self.present:,} {'was' if self.present == 1 else 'were'} there already"
            if self.present
            else added
        )


def check_record(record: bytes, source: str) -> int:
    """Return how many articles the record has; if it is of no kind that takes members, raise what ``merge`` would."""
    _, articles = _articles(Source(record, source))
    return len(articles)


def merge(
    record: bytes, documents: Iterable[Document], *, source: str, affiliations: bool = False, fix_case: bool = False
) -> Merged:
    """Add the documents' names to the record as members of their groups, and change nothing else in it.

    The documents must hold only members. ``source`` names the record in errors and notices.
    """
    file = Source(record, source)
    kind, articles = _articles(file)
    options = Export(investigators=True, fix_case=fix_case, affiliations=affiliations)
    printed: dict[Article, dict[str, list[Person]]] = {}
    for document in documents:
        if document.names:
            _gather(people(document, options), printed.setdefault(_article_for(document, articles, source), {}))
    added = total = 0
    causes: list[str] = []
    for article, groups in printed.items():
        additions = _additions(article, groups, source)
        causes += _remarks(article, additions)
        blanks: dict[str, Any] = dict.fromkeys(article.lacks, "")
        article.add([(group, [replace(one, **blanks) for one in new]) for group, new in additions])
        added += sum(len(new) for _, new in additions)
        total += sum(map(len, groups.values()))
    notices = tuple(Notice(cause, source) for cause in causes)
    return Merged(file.content() if added else record, kind, added, total - added, notices)


def _articles(file: Source) -> tuple[str, Sequence[Article]]:
    for kind, find in _KINDS.items():
        if articles := find(file):
            return kind, articles
    raise InputError(
        f"its <{file.root.tag}> holds no JATS article with front matter, PubMed citation or deposited article; "
        "merge into one of those, or write a new file",
        file.name,
    )


def _article_for(document: Document, articles: Sequence[Article], source: str) -> Article:
    matches = articles if len(articles) == 1 else articles_for(document, articles)
    if len(matches) != 1:
        raise InputError(
            f"it holds {len(articles):,} articles, and {document.id or 'the text'} has the identifier, title or group "
            f"of {len(matches) or 'none'} of them; merge into a file with just its article",
            source,
        )
    return matches[0]


def _gather(members: Sequence[Person], groups: dict[str, list[Person]]) -> None:
    """Add one input's members to their groups, but for those whom an earlier input has brought."""
    for name in dict.fromkeys(one.group for one in members if not one.is_organisation):
        earlier = groups.setdefault(name or UNNAMED_GROUP, [])
        earlier += absent([one for one in members if one.group == name and not one.is_organisation], earlier)


def _additions(article: Article, printed: dict[str, list[Person]], source: str) -> list[tuple[Group, list[Person]]]:
    """Each group of the record, or new one, that gains members, with them."""
    pairs = paired_groups(printed, article.groups)
    additions = []
    for name, members in printed.items():
        free = [group for group in article.groups if group not in pairs.values()]
        fitting = (
            [pairs[name]] if name in pairs else [one for one in free if is_nameless(name) or is_nameless(one.name)]
        )
        if new := absent(members, [*article.ungrouped, *(one for group in fitting for one in group.members)]):
            if len(fitting) > 1:
                choices = " or ".join(repr(group.name) for group in fitting)
                raise InputError(f"the members could be those of {choices}; state theirs with --group", source)
            pairs[name] = fitting[0] if fitting else Group(name, None)
            additions.append((pairs[name], new))
    return additions


def _remarks(article: Article, additions: Sequence[tuple[Group, Sequence[Person]]]) -> Iterator[str]:
    for group, members in additions:
        if group.name == UNNAMED_GROUP and group.author is None:
            yield f"no group is named, so the members stand under {UNNAMED_GROUP!r}; state its name with --group"
        elif article.groups and group not in article.groups:
            others = " and ".join(repr(other.name) for other in article.groups)
            yield f"{group.name!r} is added as a group beside {others}; if it is no other, state the name with --group"
        if repeated := [name for name, times in Counter(one.inverted for one in members).items() if times > 1]:
            yield f"added more than once, as printed: {'; '.join(repeated)}; --unique drops repeats"
    for detail in article.lacks:
        if any(getattr(one, detail) for _, members in additions for one in members):
            yield f"its DTD is too old for a member's {detail}, which is left out; declare a newer DTD to keep it"
