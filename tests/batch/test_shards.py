import gzip
import json
from collections import defaultdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cognomen.batch.inputs import items_of, sources_in
from cognomen.batch.reading import documents_of
from cognomen.batch.shards import shards
from cognomen.batch.work import Options
from cognomen.readers import Limits


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    folder = tmp_path_factory.mktemp("crawl")
    lines = b"".join(b'{"text": "%s"}\n' % (b"word " * number) for number in range(40))
    (folder / "a.jsonl").write_bytes(lines)
    (folder / "b.txt").write_text("words")
    (folder / "c.jsonl.gz").write_bytes(gzip.compress(lines))
    return sources_in([str(folder)], outside=folder / "out")


@given(st.lists(st.integers(1, 3_000), min_size=1, max_size=4), st.randoms())
def test_whichever_shards_were_finished_each_item_is_done_once(sources, sizes, random):
    done, finished = defaultdict(list), []
    for run, size in enumerate(sizes, 1):
        for shard in list(shards(sources, done, size, Limits())):
            if run == len(sizes) or random.random() < 0.5:
                finished.append(shard)
                for stretch in shard.stretches:
                    done[stretch.file].append(stretch)
    places = [(item.file, item.place.get("line")) for shard in finished for item in shard.items]
    assert len(places) == len(set(places)) == 81
    assert sum(shard.extent for shard in finished) == sum(source.size for source in sources)
    assert list(shards(sources, done, 100, Limits())) == []


def read_all(path, limits=None):
    (source,), errors, limits = sources_in([str(path)], outside=path.parent / "out"), [], limits or Limits()
    items = [item for item, _ in items_of(source, limits)]
    return [each.text for item in items for each in documents_of(item, Options(), limits, errors.append)], errors


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_lines_in_any_encoding_and_under_any_name(tmp_path, encoding):
    (tmp_path / "x.dat").write_bytes('{"text": "Zoë"}\r\n\r\n{"text": "René"}'.encode(encoding))
    assert read_all(tmp_path / "x.dat") == (["Zoë", "René"], [])


def test_an_overlong_line_costs_that_line(tmp_path):
    (tmp_path / "x.jsonl").write_text("\n".join(json.dumps({"text": text}) for text in ("a", "b" * 999, "c")))
    texts, (error,) = read_all(tmp_path / "x.jsonl", Limits(file_mb=0.0001))
    assert (texts, error["line"]) == (["a", "c"], 2)


def test_a_cut_gzip_file_keeps_its_beginning_and_says_so(tmp_path):
    packed = gzip.compress(b"".join(b'{"text": "%d"}\n' % number**3 for number in range(9_000)))
    (tmp_path / "x.jsonl.gz").write_bytes(packed[: len(packed) // 2])
    texts, errors = read_all(tmp_path / "x.jsonl.gz")
    assert len(texts) > 4_000
    assert texts == [str(number**3) for number in range(len(texts))]
    assert "truncated gzip" in errors[-1]["cause"]
