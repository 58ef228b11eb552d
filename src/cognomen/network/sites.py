"""Which documents are pages of one person's site, by their addresses or paths."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

_FRONT_PAGE = re.compile(r"(?:index|home|default|about|welcome)(?:\.\w+)?|", re.IGNORECASE)
_ADDRESS = re.compile(r"(?:https?://(?:www\.)?)?([^?#]*)", re.IGNORECASE)

Home = str | int  # a site's folder, or the number of a document that is in none


class Page(NamedTuple):
    """``owner_key`` is the surname and initial of the owner, whose profile is ``owner``."""

    document: int
    id: str
    owner: int | None
    owner_key: str | None


class Site(NamedTuple):
    """``owners`` are the owner's profiles, the front page's first. ``pages`` leave out those that are another's."""

    owners: list[int]
    pages: list[Page]


def sites(pages: Sequence[Page]) -> Iterator[Site]:
    """Yield each site: a folder with all below it, most of whose owned pages have one owner.

    That person must own its front page or two of its pages, so a department's server or a folder of many people's
    pages is no site. A page belongs to the nearest site above it.
    """
    places = [_place(page.id) for page in pages]
    owned: dict[str, Counter[str]] = defaultdict(Counter)
    direct: dict[str, Counter[str]] = defaultdict(Counter)
    for page, (folders, is_front) in zip(pages, places, strict=True):
        if page.owner_key and folders:
            direct[folders[0]][page.owner_key] += 2 if is_front else 1
            for folder in folders:
                owned[folder][page.owner_key] += 1
    owner_of = {}
    for folder in direct:
        ((key, count),) = owned[folder].most_common(1)
        if 2 * count > owned[folder].total() and direct[folder][key] >= 2:
            owner_of[folder] = key
    members: dict[str, list[tuple[bool, Page]]] = defaultdict(list)
    for page, (folders, is_front) in zip(pages, places, strict=True):
        above = [folder for folder in folders if folder in owner_of]
        if above and page.owner_key in (None, key := owner_of[above[0]]):
            members[[folder for folder in above if owner_of[folder] == key][-1]].append((not is_front, page))
    for ranked in members.values():
        own = [page for _, page in sorted(ranked, key=lambda each: (each[0], each[1].document))]
        if len(own) > 1 and (owners := [page.owner for page in own if page.owner is not None]):
            yield Site(owners, own)


def homes(pages: Sequence[Page]) -> dict[int, Home]:
    """Return a value for each document that is equal for the pages of one site, whether or not it has an owner.

    That is the topmost folder above a page that is a host or has a front page; else the page's own folder, unless
    several people own pages there.
    """
    places = [_place(page.id) for page in pages]
    fronted = {folders[0] for folders, is_front in places if folders and is_front}
    owners: dict[str, set[str | None]] = defaultdict(set)
    for page, (folders, _) in zip(pages, places, strict=True):
        owners[folders[0] if folders else ""].add(page.owner_key)
    found: dict[int, Home] = {}
    for page, (folders, _) in zip(pages, places, strict=True):
        tops = folders[-1:] if "://" in page.id else [folder for folder in folders if folder in fronted][-1:]
        own = [folder for folder in folders[:1] if len(owners[folder] - {None}) <= 1]
        found[page.document] = (tops + own)[0] if tops or own else page.document
    return found


def _place(identifier: str) -> tuple[list[str], bool]:
    """The folders that hold a page, the nearest first, and whether it is the front page of that one.

    Nothing above a user's folder ("~jane") is counted, and neither is a line or row of a file ("pages.jsonl:3").
    """
    match = _ADDRESS.match(identifier.replace("\\", "/").replace("%7E", "~"))
    *segments, name = match[1].split("/") if match else [""]
    if re.search(r"\.\w+:\d+$", name) and "://" not in identifier:
        return [], False
    if name.startswith("~") or (not segments and "://" in identifier):
        segments, name = [*segments, name], ""
    top = max((depth for depth, segment in enumerate(segments) if segment.startswith("~")), default=0)
    folders = ["/".join(segments[: depth + 1]) for depth in reversed(range(top, len(segments)))]
    return folders, _FRONT_PAGE.fullmatch(name) is not None
