"""What is known of a name and a document, beside the spans, in a JSON line."""

import json
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from cognomen import Document, Doubt, Name, Notice, Organisation, Work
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


OUR_KEYS = "names ignore format_version check order unread notices organisations works doubts structure".split()
OUR_KEYS += "document_kind user_keys user_works user_user_works row record column formats truncated".split()
values = st.sampled_from(
    [True, 3, "cell", "last-first", ["Roe"], {"crawl": "2026-01"}, {"works": "names"}, [{"cause": "overdue"}], None]
)
their_keys = st.dictionaries(st.sampled_from(OUR_KEYS), values, max_size=6)


def through_a_line(document, **options):
    return from_record(json.loads(to_line(to_record(document))), **options)


@given(their_keys, st.booleans())
def test_a_users_keys_mean_nothing_and_come_back(own, has_results):
    read = from_record({"id": "a", "text": "Roe", **own}, labelled=False)
    assert read == Document("Roe", "a", fields=own) and read.column is None
    found = replace(read, names=(Name(0, 3, "Roe"),))
    if has_results:
        found = replace(
            found, works=(Work(0, 3, authors=(0,)),), check=True, doubts=(Doubt(0, 3, "name", "", 0.5, ()),)
        )
    assert through_a_line(found) == found
    assert through_a_line(found, labelled=False) == read


def test_a_users_key_is_renamed_only_where_ours_needs_the_name():
    own = {"works": 12, "check": "by hand", "record": {"crawl": "2026-01"}}
    record = to_record(Document("Roe", fields=own, works=()))
    assert (record["works"], record["user_works"], record["check"], record["record"]) == ([], *own.values())


def test_works_follow_their_names_when_some_are_left_out():
    names = tuple(Name(at, at + 1, "x", confidence=sure) for at, sure in enumerate([0.9, 0.1, 0.9, 0.9]))
    document = Document("xxxx", names=names, works=(Work(0, 4, authors=(1, 2), editors=(3,), owner=1),))
    (work,) = document.keeping(lambda name: name.confidence > 0.5).works
    assert (work.authors, work.editors, work.owner) == ((1,), (2,), None)


def test_several_affiliations_stay_several():
    document = Document(
        "Roe", names=(Name(0, 3, "Roe", affiliation="A; B; C"),), affiliations={"A; B; C": ("A; B", "C")}
    )
    back = from_record(to_record(document, affiliations=True))
    assert back.affiliations_of(back.names[0]) == ("A; B", "C")
