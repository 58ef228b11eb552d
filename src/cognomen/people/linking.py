"""Which mentions in one document are one person.

Forms are taken from the most detailed to the least. Each joins the one person that it fits, founds a person if it
fits none, and is left apart if it fits several.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby

from cognomen.document import Document, Name
from cognomen.layout import layout_of
from cognomen.people.folding import FoldedName, fits, fold_name, initials, same_family, same_word, spellings
from cognomen.people.two_scripts import side_by_side


@dataclass(frozen=True, slots=True)
class Person:
    """The mentions of one person in one document, in order.

    ``fullest`` is the most detailed of them. ``ambiguous`` marks mentions that were left apart because they fit
    several people.
    """

    mentions: tuple[Name, ...]
    fullest: Name
    ambiguous: bool = False

    @property
    def variants(self) -> list[str]:
        """Each spelling once, in order of appearance."""
        return list(dict.fromkeys(" ".join(name.text.split()) for name in self.mentions))


@dataclass(eq=False)
class _Cluster:
    forms: list[FoldedName] = field(default_factory=list)
    ambiguous: bool = False


def link(document: Document) -> list[Person]:
    """Return the people in a document, in order of first mention. Every name belongs to exactly one of them."""
    forms = _forms(document)
    listed: dict[FoldedName, set[int]] = defaultdict(set)
    for number, run in enumerate(layout_of(document).runs):
        for index in run:
            listed[forms[document.names[index].text]].add(number)
    cluster_of = _Linker(listed).clusters(set(forms.values()))
    mentions: dict[_Cluster, list[Name]] = defaultdict(list)
    for name, cluster in zip(document.names, _across_scripts(document, forms, cluster_of), strict=True):
        mentions[cluster].append(name)

    def fullness(name: Name) -> tuple[object, ...]:
        form = forms[name.text]
        letters = len("".join(form.given + form.last))
        return not form.is_lone, letters, form.detail, not name.text.isupper(), not name.text.isascii()

    return [
        Person(tuple(names), max(names, key=fullness) if len(names) > 1 else names[0], cluster.ambiguous)
        for cluster, names in mentions.items()
    ]


def authorships(document: Document) -> dict[int, int]:
    """Return the number of the work that each author's name stands in, by the start of the name."""
    works = enumerate(document.works or ())
    return {document.names[author].start: number for number, work in works for author in work.authors}


def _across_scripts(
    document: Document, forms: dict[str, FoldedName], cluster_of: dict[FoldedName, _Cluster]
) -> Iterator[_Cluster]:
    """Yield each name's cluster. A Latin name goes with the one in another script that it is printed beside."""
    beside: dict[int, _Cluster] = {}
    natives: dict[_Cluster, set[_Cluster]] = defaultdict(set)
    for latin, native in side_by_side(document):
        beside[latin.start] = cluster_of[forms[native.text]]
        natives[cluster_of[forms[latin.text]]].add(beside[latin.start])
    for name in document.names:
        cluster = cluster_of[forms[name.text]]
        others = natives.get(cluster, ())
        cluster.ambiguous |= len(others) > 1  # 张伟 and 章伟 are both Wei Zhang
        yield beside.get(name.start) or (next(iter(others)) if len(others) == 1 else cluster)


def _forms(document: Document) -> dict[str, FoldedName]:
    """The form of each spelling. Where equal spellings were divided differently, the commonest division counts."""
    forms: dict[str, FoldedName] = {}
    for (text, form), _ in Counter((name.text, fold_name(name)) for name in document.names).most_common():
        forms.setdefault(text, form)
    return forms


@lru_cache(100_000)
def _keys(form: FoldedName) -> frozenset[tuple[str, str]]:
    """Any two forms that fit share one of these, which spares comparing every pair."""
    letters = {letter for word in form.given for letter in initials(word)}
    keys = {(word, letter) for word in {*form.core, *form.surnames} for letter in letters}
    return frozenset({*keys, (" ".join(sorted(form.last + form.given)), "")})


class _Linker:
    def __init__(self, listed: dict[FoldedName, set[int]]) -> None:
        self._listed = listed
        self._cluster_of: dict[FoldedName, _Cluster] = {}
        self._by_key: dict[tuple[str, str], set[_Cluster]] = defaultdict(set)
        self._by_word: dict[str, set[_Cluster]] = defaultdict(set)

    def clusters(self, forms: set[FoldedName]) -> dict[FoldedName, _Cluster]:
        ordered = sorted(forms, key=lambda form: (form.detail, form), reverse=True)
        for _, tier in groupby((form for form in ordered if not form.is_lone), key=lambda form: form.detail):
            self._place_tier(list(tier))
        for form in ordered:
            if form.is_lone:
                self._place(form, self._bearers(form))
        return self._cluster_of

    def _place_tier(self, tier: list[FoldedName]) -> None:
        # "Doe JA" and "Doe JB" both fit "Jane Doe" but not each other: neither has the better claim.
        claims: dict[_Cluster, list[FoldedName]] = defaultdict(list)
        for form in tier:
            if len(fitting := self._fitting(form)) == 1:
                claims[fitting[0]].append(form)
        for form in tier:
            fitting = self._fitting(form)
            contested = len(fitting) == 1 and not all(self._may_link(form, rival) for rival in claims[fitting[0]])
            self._place(form, [] if contested else fitting)

    def _may_link(self, one: FoldedName, other: FoldedName) -> bool:
        # An author list names nobody in two ways: "Wang Y, Wang YH" are two people.
        return one == other or (fits(one, other) and self._listed[one].isdisjoint(self._listed[other]))

    def _fitting(self, form: FoldedName) -> list[_Cluster]:
        near = {cluster for key in _keys(form) for cluster in self._by_key.get(key, ())}
        if not near:
            return []
        return _closest(form, [one for one in near if all(self._may_link(form, other) for other in one.forms)])

    def _bearers(self, form: FoldedName) -> list[_Cluster]:
        """Who bears a lone name. The model can hardly tell a lone surname from a given name, so both are tried."""
        spelt = form.last or form.given
        as_surname = form if form.last else FoldedName(spelt, ())
        sought = {spelling for word in spelt for spelling in spellings(word)} | as_surname.surnames
        near = {cluster for word in sought for cluster in self._by_word[word]}
        family = [one for one in near if any(other.last and same_family(as_surname, other) for other in one.forms)]
        called = [one for one in near if any(_is_called(other, spelt) for other in one.forms)]
        family = _closest(as_surname, family)
        return (family or called) if form.last else (called or family)

    def _place(self, form: FoldedName, fitting: list[_Cluster]) -> None:
        cluster = fitting[0] if len(fitting) == 1 else _Cluster(ambiguous=bool(fitting))
        cluster.forms.append(form)
        self._cluster_of[form] = cluster
        for word in {*form.core, *form.surnames, *form.given}:
            self._by_word[word].add(cluster)
        if not cluster.ambiguous:
            for key in _keys(form):
                self._by_key[key].add(cluster)


def _closest(form: FoldedName, clusters: list[_Cluster]) -> list[_Cluster]:
    """The very surname outweighs a compound that merely holds it."""
    return [one for one in clusters if any(form.surnames & other.surnames for other in one.forms)] or clusters


def _is_called(form: FoldedName, spelt: tuple[str, ...]) -> bool:
    written_out = [word for word in form.given if len(word) > 1]
    return 0 < len(spelt) <= len(written_out) and all(map(same_word, spelt, written_out))
