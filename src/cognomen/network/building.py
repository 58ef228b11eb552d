"""From inputs to a network: documents, profiles, links between those, and then people and edges."""

import sqlite3
import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from cognomen.document import Document
from cognomen.errors import InputError, Notice, Report
from cognomen.network.assembly import SAME_PAGE, make_edges, make_people
from cognomen.network.clustering import Block
from cognomen.network.corrections import Corrections
from cognomen.network.database import collecting_seldom, grouped, insert, needing_space, new_database, unpack
from cognomen.network.intake import Intake
from cognomen.network.joining import Link
from cognomen.network.known import known_links
from cognomen.network.profiles import Profile, Vocabulary
from cognomen.network.reading import NetworkInputs, store
from cognomen.network.result import Network
from cognomen.network.scheduling import block_linker
from cognomen.progress import counting
from cognomen.terminal import counted


@dataclass(frozen=True, kw_only=True)
class Linking:
    """How people are linked. A work with more than ``max_authors`` gives no edges, which grow with their square."""

    min_confidence: float = 0.75
    corrections: Path | None = None
    max_authors: int = 200
    scheduler: str | None = None

    def files(self, inputs: Iterable[str]) -> list[str]:
        """Return all that a run on these inputs reads, in a form that outlasts a change of the current folder."""
        paths = [*inputs, *([str(self.corrections)] if self.corrections else [])]
        return [path if path == "-" else str(Path(path).absolute()) for path in paths]


def build_network(
    inputs: str | Path | Iterable[str | Path | Document],
    *,
    min_confidence: float = Linking.min_confidence,
    corrections: str | Path | None = None,
    max_authors: int = Linking.max_authors,
    scheduler: str | None = None,
) -> Network:
    """Return the co-authorship network of files, folders, batches' folders, and documents that have their names.

    The options are those of ``cognomen network``. A bad input raises ``InputError``, and a notice is a warning.
    """
    path = None if corrections is None else Path(corrections)
    linking = Linking(min_confidence=min_confidence, corrections=path, max_authors=max_authors, scheduler=scheduler)
    return network_of(NetworkInputs([inputs] if isinstance(inputs, str | Path) else inputs), linking, _raise_or_warn)


def _raise_or_warn(problem: InputError | Notice) -> None:
    if isinstance(problem, InputError):
        raise problem
    warnings.warn(str(problem), stacklevel=2)


def network_of(inputs: NetworkInputs, linking: Linking, report: Report) -> Network:
    least = linking.min_confidence
    if not 0 <= least <= 1:
        raise InputError(f"a confidence of {least} is impossible; give one from 0 to 1")
    corrections = Corrections(linking.corrections)
    database = new_database()
    insert(database, "settings", [("min_confidence", least), ("max_authors", linking.max_authors)])
    with needing_space(), collecting_seldom(), block_linker(linking.scheduler, least) as link_blocks:
        store(database, inputs, report)
        intake = Intake(database, corrections, links_spellings=least <= SAME_PAGE)
        intake.run()
        stated = corrections.links()
        known = [link for link in known_links(database) if link.confidence >= least]
        insert(database, "links", stated + known)
        for links in link_blocks(counting(_blocks(database, intake.vocabulary, known), "linking names")):
            insert(database, "links", links)
        make_people(database)
        make_edges(database, linking.max_authors)
    network = Network(database, linking.files(inputs.paths))
    for notice in (*corrections.unmatched(), *_omissions(database, network.counts, linking.max_authors)):
        report(notice)
    return network


def _blocks(database: sqlite3.Connection, vocabulary: Vocabulary, known: list[Link]) -> Iterator[Block]:
    """Yield each block of more than one profile."""
    links_of: dict[int, list[Link]] = defaultdict(list)
    for link in sorted(known):
        links_of[link.profile].append(link)
    members = """SELECT block, content, site FROM blocks JOIN profiles USING (profile) JOIN documents USING (document)
        WHERE block IN (SELECT block FROM blocks GROUP BY block HAVING count(*) > 1) ORDER BY block, profile"""
    for key, rows in grouped(database, members):
        profiles = [_placed(unpack(content), site) for content, site in rows]
        present = {profile.id for profile in profiles}
        links = [link for profile in profiles for link in links_of.get(profile.id, ()) if link.other in present]
        yield Block(key, profiles, vocabulary.rarities(profiles), links)


def _placed(profile: Profile, site: int | None) -> Profile:
    return profile if site is None or profile.place is None else replace(profile, place=site)


def _omissions(database: sqlite3.Connection, counts: dict[str, int], max_authors: int) -> Iterator[Notice]:
    (large,) = database.execute("SELECT count(*) FROM sizes WHERE size > ?", [max_authors]).fetchone()
    if large:
        yield Notice(
            f"no edges for {counted(large, 'work')} of over {max_authors:,} authors; raise --max-authors for them"
        )
    if counts["documents"] and not database.execute("SELECT 1 FROM authors").fetchone():
        yield Notice("no document lists a work with its authors, so there are no edges")
