"""Which of a record's articles an input is."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from pathlib import PurePath
from urllib.parse import unquote

from cognomen.document import Document
from cognomen.errors import InputError
from cognomen.identifiers import DOI_PREFIX, stated_doi
from cognomen.writers.merge.articles import Article, words
from cognomen.writers.merge.groups import is_nameless, paired_groups, wording
from cognomen.writers.people import stated

_OPENING = 3000  # characters; further on, an article cites the titles and identifiers of others
_SHORTEST_IDENTIFIER, _SHORTEST_TITLE, _LONGEST_TITLE_SHOWN = 6, 12, 60
_DOI = rf"{DOI_PREFIX} ?[^\s\"]+"  # a PDF's line may break after the slash
_IDENTIFIER = re.compile(rf"(?P<doi>{_DOI})(?=(?:\s(?P<rest>\S+))?)|\w[\w./-]*\w")
_CITING = re.compile(
    r"\b(?:see|linked|related|companion|as in|described|previously|reported in|"
    r"(?:comment|erratum|correction)s? (?:on|to))\b[^\n]{0,120}\Z",
    re.IGNORECASE,
)


class Catalogue:
    """A record's articles, by all that an input may name them with."""

    def __init__(self, articles: Sequence[Article], source: str) -> None:
        self.articles, self._source = articles, source
        self._by_identifier: dict[str, list[Article]] = defaultdict(list)
        self._by_file_name: dict[tuple[str, ...], list[Article]] = defaultdict(list)
        self._by_title: dict[tuple[str, ...], list[tuple[str, Article]]] = defaultdict(list)  # its first words
        self._by_group: dict[str, list[Article]] = defaultdict(list)
        for article in articles:
            for key in {_bare(key) for key in article.identifiers if len(key) >= _SHORTEST_IDENTIFIER}:
                self._by_identifier[key].append(article)
                self._by_file_name[tuple(words(key))].append(article)
            if len(article.title) >= _SHORTEST_TITLE:
                self._by_title[tuple(words(article.title)[:2])].append((_phrase(article.title), article))
            for name in {wording(group.name) for group in article.groups}:
                self._by_group[name].append(article)

    def article_for(self, document: Document) -> tuple[Article, str | None]:
        """Return the article, and what the user must know of that choice. Raise ``InputError`` if none is clear.

        An identifier that a record or the file's name states decides. Otherwise the title, the input's own identifier
        and the group are a sign each, and of articles with equally many the one that is named first is taken.
        """
        input_name = document.id or "the text"
        own, titled = self._own_identifiers(document), self._titled(document)
        identified = {article: place for key, place in own.items() for article in self._by_identifier.get(key, ())}
        own_doi = next((key for key in own if stated_doi(key)), None)

        def has_other_doi(article: Article) -> bool:
            return bool(own_doi) and article not in identified and any(map(stated_doi, map(_bare, article.identifiers)))

        if len(self.articles) == 1:
            (article,) = self.articles
            if article in titled or self._outright(document) or not has_other_doi(article):
                return article, None
            cause = f"it is {label(article)}, but {input_name} has the DOI {own_doi} and lacks that title"
            if _has_other_group(document, article):
                raise InputError(
                    f"{cause} and group; give its own record, or state the group with --group", self._source
                )
            return article, f"{cause}; check that this is its record"
        if not (best := self._outright(document)):
            candidates = [*titled, *(one for one in identified if not _has_other_group(document, one))]
            groups = {wording(name.group) for name in document.names if name.group}
            if not candidates:
                candidates = [one for name in groups for one in self._by_group.get(name, ()) if not has_other_doi(one)]

            def rank(article: Article) -> tuple[int, int]:
                places = [found[article] for found in (titled, identified) if article in found]
                has_group = any(wording(group.name) in groups for group in article.groups)
                return len(places) + has_group, -min(places, default=0)

            highest = max(map(rank, candidates), default=None)
            best = [article for article in dict.fromkeys(candidates) if rank(article) == highest]
        if len(best) != 1:
            raise InputError(
                f"it holds {len(self.articles):,} articles, and {input_name} has the identifier, title or group "
                f"of {len(best) or 'none'} of them; give a file with just its article",
                self._source,
            )
        return best[0], f"{input_name} is taken for {label(best[0])}"

    def _outright(self, document: Document) -> list[Article]:
        about = stated(document)
        found = [one for key in (about["doi"], about["pmid"]) for one in self._by_identifier.get(_bare(key), ())]
        found = found or [one for run in _runs(document.id) for one in self._by_file_name.get(run, ())]
        return list(dict.fromkeys(found))

    def _own_identifiers(self, document: Document) -> dict[str, int]:
        """The opening's first DOI and its other known identifiers, with their places; none that it cites."""
        own = {_bare(doi): 0} if (doi := stated(document)["doi"]) else {}
        opening = document.text[:_OPENING]
        for found in _IDENTIFIER.finditer(opening.replace("/10.", " 10.")):  # as in https://doi.org/10.
            key = _bare(found[0])
            if found["doi"] and (unbroken := _bare(found[0] + (found["rest"] or ""))) in self._by_identifier:
                key = unbroken
            is_wanted = not any(map(stated_doi, own)) if found["doi"] else key in self._by_identifier
            if is_wanted and not _CITING.search(opening, max(0, found.start() - 150), found.start()):
                own.setdefault(key, found.start())
        return own

    def _titled(self, document: Document) -> dict[Article, int]:
        """The articles whose titles the opening has, with about where."""
        opening = _phrase(f"{stated(document)['title']} {document.text[:_OPENING]}")
        all_words = opening.split()
        starts = {tuple(all_words[index : index + count]) for index in range(len(all_words)) for count in (1, 2)}
        found = [pair for start in starts for pair in self._by_title.get(start, ()) if pair[0] in opening]
        # "Part I" is found in "Part I, continued", and the longer title is then the input's.
        longest = (pair for pair in found if not any(pair[0] in other and pair[0] != other for other, _ in found))
        return {article: opening.index(title) for title, article in longest}


def label(article: Article) -> str:
    """What a message calls the article."""
    title = article.title if len(article.title) <= _LONGEST_TITLE_SHOWN else f"{article.title[:_LONGEST_TITLE_SHOWN]}…"
    keys = sorted(filter(None, article.identifiers), key=lambda key: not stated_doi(_bare(key)))
    return (
        " ".join(filter(None, (title and f'"{title}"', f"({keys[0]})" if keys else ""))) or "an article without a title"
    )


def _has_other_group(document: Document, article: Article) -> bool:
    printed = _named({name.group or "" for name in document.names})
    listed = _named(group.name for group in article.groups)
    return bool(printed and listed) and not paired_groups(printed, article.groups)


def _named(groups: Iterable[str]) -> list[str]:
    return [group for group in groups if not is_nameless(group)]


def _runs(path: str) -> Iterator[tuple[str, ...]]:
    """The runs of words in a file's name, but none that a further number prolongs."""
    parts = words(PurePath(path.partition("#")[0]).name)
    for start, end in combinations(range(len(parts) + 1), 2):
        if not "".join(parts[end : end + 1]).isdecimal():
            yield tuple(parts[start:end])


def _bare(identifier: str) -> str:
    """Without case, an address in front or punctuation behind."""
    doi = re.search(_DOI, identifier)
    return (unquote(doi[0]) if doi else identifier).replace(" ", "").casefold().rstrip(".,;:)]>'")


def _phrase(text: str) -> str:
    return f" {' '.join(words(text))} "
