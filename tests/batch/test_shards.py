import gzip
from collections import defaultdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cognomen.batch.shards import shards, sources_in
from cognomen.readers import Limits


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    folder = tmp_path_factory.mktemp("crawl")
    lines = b"".join(b'{"text": "%s"}\n' % (b"word " * number) for number in range(40))
    (folder / "a.jsonl").write_bytes(lines)
    (folder / "b.txt").write_text("words")
    (folder / "c.jsonl.gz").write_bytes(gzip.compress(lines))
    return sources_in([str(folder)], print, outside=folder / "out")


@given(st.lists(st.integers(1, 3_000), min_size=1, max_size=4), st.randoms())
def test_whichever_shards_were_finished_each_item_is_done_once(sources, sizes, random):
    done, finished = defaultdict(list), []
    for run, size in enumerate(sizes, 1):
        for shard in list(shards(sources, done, size, Limits())):
            if run == len(sizes) or random.random() < 0.5:
                finished.append(shard)
                for span in shard.ranges:
                    done[span.file].append(span)
    places = [(item.file, item.place.get("line")) for shard in finished for item in shard.items]
    assert len(places) == len(set(places)) == 81
    assert sum(shard.input_bytes for shard in finished) == sum(source.size for source in sources)
    assert list(shards(sources, done, 100, Limits())) == []
