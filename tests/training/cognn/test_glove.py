import random
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cognomen import Document
from cognomen.errors import InputError
from cognomen.training.cognn.glove import cooccurrences, train_glove, write_glove
from cognomen.training.cognn.settings import GloveSettings
from cognomen.training.cognn.vectors import read_vectors


@given(st.lists(st.lists(st.sampled_from("abcde"), max_size=12), max_size=4), st.integers(1, 5), st.integers(1, 3))
def test_counts_agree_with_counting_by_hand(texts, window, min_count):
    words, counts = cooccurrences([Document(" ".join(text)) for text in texts], window=window, min_count=min_count)
    frequency = Counter(word for text in texts for word in text)
    assert set(words) == {word for word, count in frequency.items() if count >= min_count}
    expected = np.zeros((len(words), len(words)))
    for text in texts:
        kept = [words.index(word) for word in text if word in words]
        for i, a in enumerate(kept):
            for j, b in enumerate(kept):
                expected[a, b] += 1 / abs(i - j) if 0 < abs(i - j) <= window else 0
    np.testing.assert_allclose(counts.toarray(), expected, rtol=1e-5)


def test_words_that_keep_like_company_get_like_vectors():
    chance, topics = random.Random(0), ["cat dog cow hen".split(), "red blue green pink".split()]
    documents = [
        Document(" ".join(chance.choices(topics[n % 2], k=20) + chance.choices(topics[1 - n % 2]))) for n in range(200)
    ]
    vectors = train_glove(documents, GloveSettings(dimensions=8, passes=40))
    unit = vectors.table / np.linalg.norm(vectors.table, axis=1, keepdims=True)
    for topic in topics:
        nearest = np.argsort(-unit @ unit[vectors.words.index(topic[0])])[:4]
        assert {vectors.words[number] for number in nearest} == set(topic)


def test_writes_gloves_text_format_and_reads_it_back(tmp_path):
    (tmp_path / "text.txt").write_text("Müller sees\tRoe\n" * 9)
    write_glove([tmp_path / "text.txt"], tmp_path / "vectors.txt", GloveSettings(passes=1))
    rows = [line.split(" ") for line in (tmp_path / "vectors.txt").read_text().splitlines()]
    assert {len(row) for row in rows} == {101}
    assert read_vectors(tmp_path / "vectors.txt").words == [row[0] for row in rows]
    assert {"muller", "<line>", "<tab>"} <= {row[0] for row in rows}


def test_too_little_text_is_refused(tmp_path):
    (tmp_path / "text.txt").write_text("every word once")
    with pytest.raises(InputError, match=r"text\.txt: no word is frequent enough"):
        write_glove([tmp_path / "text.txt"], tmp_path / "vectors.txt", GloveSettings())


def test_reads_a_header_a_byte_order_mark_and_windows_line_ends(tmp_path):
    (tmp_path / "v.txt").write_bytes(b"\xef\xbb\xbf2 2\r\nRoe 1 2\r\nroe 3 4\r\n\r\n")
    vectors = read_vectors(tmp_path / "v.txt", 2)
    assert (vectors.words, vectors.table.tolist()) == (["roe"], [[1, 2]])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a 1 2\nb 1 2 3", "line 2: 3 numbers"),
        ("a 1 x", "line 1: something"),
        ("a 1 nan", "line 1"),
        ("", "no vectors"),
    ],
)
def test_refuses_a_bad_vector_file(tmp_path, content, message):
    (tmp_path / "v.txt").write_text(content)
    with pytest.raises(InputError, match=f"v.txt.*{message}"):
        read_vectors(tmp_path / "v.txt", 2)
