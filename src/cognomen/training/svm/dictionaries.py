"""The investigator paper's six dictionaries (section 3.1), built from a lexicon folder. The package has a copy."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from cognomen.errors import InputError, check_version
from cognomen.files import replacing
from cognomen.models.bundle import pack_arrays
from cognomen.models.svm.features import Dictionaries, dictionaries_from, dictionary_arrays, entry
from cognomen.training import sources

FORMAT_VERSION = 1
PACKAGED = Path(__file__).parent / "dictionaries.npz"

# The lexicon lists no degrees. The honorifics at the end have no other feature, and border on names just as degrees do.
DEGREES = """
    ba bsc bs ma msc ms mphil dphil phd scd dsc drph edd psyd jd mba mha mhs mhsc msph mph mpa msw msn bsn mmed mmedsci
    md mb bm bch bchir chb mbbs mbbch mbchb mbbchir bmbch dm dmsc dds dmd dvm pharmd bpharm mpharm rph rn np cnm crna
    aprn arnp fnp lpn rd rrt dpt ccrc ccrp cra facc facp facs faha fccm fccp fesc fmedsci fracp frcp frcpc frcpath
    frcpch frcpsych frcog frcr frcs frcsc frca mrcp mrcgp mrcog mrcpch mrcpsych mrcs
    dr drs prof professor mr mrs miss sir
""".split()
# Registers count whole populations, so a name needs more bearers there to be as likely among authors.
_REGISTERS = {"us-ssa": 200, "spain-ine": 100}
_FEWEST = 2
_KEY_WORD = 20  # the fewest affiliations that a key word occurs in


def build_dictionaries(folder: Path) -> Dictionaries:
    """A word counts as a first or last name unless it is three times as frequent in the other role."""
    first, last = (_listed(folder, name) for name in ("given-names", "surnames"))
    as_first, as_last = (
        _counted(row[column] for row in sources.table(folder, "people")) for column in ("given", "last")
    )
    institutions = _counted(
        [*sources.lines(folder, "affiliations"), *(row["name"] for row in sources.table(folder, "organisations"))]
    )
    places = sources.table(folder, "places")
    states = [row[column] for row in places if row["kind"] in ("state", "province") for column in ("name", "code")]
    countries = [row["name"] for row in places if row["kind"] == "country"]
    joining = {"and", "of", "the"}
    return {
        "first name": {word for word in first if 3 * (as_first[word] + 1) > as_last[word]},
        "last name": {word for word in last if 3 * (as_last[word] + 1) > as_first[word]},
        "affiliation": {
            word
            for word, count in institutions.items()
            if count >= _KEY_WORD and count > 2 * (as_first[word] + as_last[word])
        },
        "country": {*_counted(countries), "usa", "uk"} - joining,
        "state": set(_counted(states)) - joining,
        "degree": set(DEGREES),
    }


def _counted(texts: Iterable[str]) -> Counter[str]:
    spellings = Counter(word.strip(",;:()") for text in texts for word in text.split())
    counts: Counter[str] = Counter()
    for spelling, count in spellings.items():
        if len(spelling) > 1 and len(word := entry(spelling)) > 1 and word.replace("-", "").replace("'", "").isalpha():
            counts[word] += count
    return counts


def _listed(folder: Path, name: str) -> set[str]:
    """The words of a list of names that two sightings, or a list without counts, vouch for."""
    sightings: Counter[str] = Counter()
    for row in sources.table(folder, name):
        sightings[row["name"]] += (
            int(float(row["count"]) / _REGISTERS.get(row["source"], 1)) if row["count"] else _FEWEST
        )
    counts = _counted(name for name, count in sightings.items() for _ in range(min(count, _FEWEST)))
    return {word for word, count in counts.items() if count >= _FEWEST}


def write_dictionaries(dictionaries: Dictionaries, path: Path) -> None:
    with replacing(path) as out:
        out.write(pack_arrays({"format_version": np.array(FORMAT_VERSION), **dictionary_arrays(dictionaries)}))


def read_dictionaries(path: Path | None = None) -> Dictionaries:
    """Read a file of dictionaries, by default the packaged one."""
    remedy = "make one with 'cognomen train dictionaries'"
    try:
        with np.load(path or PACKAGED, allow_pickle=False) as archive:
            check_version(int(archive["format_version"]), FORMAT_VERSION, "format version", path)
            return dictionaries_from(archive)
    except OSError as error:
        raise InputError(f"{error.strerror or error}; {remedy}", path or PACKAGED) from error
    except (ValueError, KeyError, TypeError, EOFError, BadZipFile) as error:
        raise InputError(f"damaged, or no file of dictionaries; {remedy}", path or PACKAGED) from error
