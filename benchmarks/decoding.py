"""How often text that is saved in an undeclared encoding is read back rightly.

    python benchmarks/decoding.py DATA

The texts come from the train and dev splits.
"""

import argparse
import gzip
import json
import random
from contextlib import suppress
from pathlib import Path

from cognomen import InputError
from cognomen.readers.decoding import decode

SAMPLES = 200


def texts(data, sets, splits=("dev",)):
    files = (data / "corpus" / name / f"{split}.jsonl.gz" for name in sets for split in splits)
    return [json.loads(line)["text"] for file in files for line in gzip.decompress(file.read_bytes()).splitlines()]


def needing(encoding, candidates):
    """The texts that have letters beyond ASCII, all of them in the encoding."""
    return [
        text for text in candidates if not text.isascii() and text.encode(encoding, "ignore").decode(encoding) == text
    ]


def cases(data):
    lists = texts(data, ["investigators"], ("train", "dev"))
    yield "investigator lists", "cp1252", needing("cp1252", lists)
    yield "pages and bylines", "cp1252", needing("cp1252", texts(data, ["homepages", "authors", "acknowledgements"]))
    yield "investigator lists", "utf-16-le", lists
    cells, chance = texts(data, ["catalogues", "world-names"]), random.Random(0)
    western = needing("cp1252", cells)
    yield "1 cell", "cp1252", chance.sample(western, SAMPLES)
    for encoding in ("cp1252", "mac-roman", "cp1250", "cp1254", "cp1251", "cp1253", "cp932", "gb18030"):
        pool = needing(encoding, cells)
        if encoding not in ("cp1252", "mac-roman"):
            pool = sorted(set(pool) - set(western))
        if encoding == "gb18030":  # which has every letter, even Greek and Cyrillic
            pool = [cell for cell in needing("gb2312", pool) if min(cell) >= "\u4e00"]
        yield "20 cells", encoding, ["\n".join(chance.choices(pool, k=20)) for _ in range(SAMPLES)]


def is_right(text, encoding):
    with suppress(InputError):
        return decode(text.encode(encoding)).text == text
    return False


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    print("| text | saved as | files | right |")
    for title, encoding, samples in cases(parser.parse_args().data):
        print(f"| {title} | {encoding} | {len(samples)} | {sum(is_right(text, encoding) for text in samples)} |")


if __name__ == "__main__":
    main()
