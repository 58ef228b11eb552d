"""Count how common surnames and given names are among researchers."""

import csv
import gzip
from collections import Counter
from pathlib import Path
from typing import Any

from cognomen.network.likeness import first_name
from cognomen.people.folding import fold_parts

_LEAST = 3  # people who must bear a name for it to be kept


def count_names(lexicon: Path) -> dict[str, Any]:
    """Return the fields of ``Frequencies``. The ACL Anthology is left out, since its people are scored on."""
    with gzip.open(lexicon / "people.tsv.gz", "rt", encoding="utf-8") as lines:
        rows = csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
        folded = (fold_parts(row["given"], row["last"], "") for row in rows if row["source"] != "acl")
        names = [name for name in folded if not name.is_lone]
    surnames = Counter(word for name in names for word in name.core)
    given = Counter(filter(None, map(first_name, names)))
    return {"people": len(names), "surnames": _common(surnames), "given": _common(given)}


def _common(counts: Counter[str]) -> dict[str, int]:
    return {word: count for word, count in counts.items() if count >= _LEAST}
