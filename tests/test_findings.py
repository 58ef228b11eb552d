"""What is known of a name and a document, beside the spans, in a JSON line."""

import json

from hypothesis import given
from hypothesis import strategies as st

from cognomen import Document, Name, Notice, Organisation
from cognomen.records import from_record, to_line, to_record

words = st.none() | st.text(max_size=5)
details = dict.fromkeys(("group", "affiliation", "role", "degrees", "orcid", "relation", "dates", "author_id"), words)
names = st.builds(Name, st.just(0), st.just(3), st.just("Roe"), membership=st.none() | st.floats(0, 1), **details)
documents = st.builds(
    Document,
    st.just("Roe; WHO"),
    names=st.tuples(names),
    notices=st.lists(st.builds(Notice, st.text(max_size=5), words, words), max_size=2).map(tuple),
    organisations=st.sampled_from([(), (Organisation(5, 8, "WHO", "author"),)]),
    unread=st.lists(st.text(max_size=5), max_size=2).map(tuple),
    check=st.none() | st.booleans(),
)


@given(documents)
def test_everything_comes_back(document):
    assert from_record(json.loads(to_line(to_record(document, affiliations=True)))) == document


def test_keys_of_another_shape_are_the_users_own():
    own = {"notices": ["overdue"], "check": "No. 12", "organisations": "WHO"}
    name = {"start": 0, "end": 3, "affiliation": [[5, 8]]}
    document = from_record({"format_version": 1, "text": "Roe; WHO", "names": [name], **own})
    assert (document.fields, document.names[0].affiliation) == (own, None)
    assert to_record(document).items() >= own.items()
