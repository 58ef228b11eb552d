import pickle

import pytest
import spacy
from spacy.tokens import Doc

TEXT = "We thank Maria J. Lindqvist and Peter Okafor for their comments."


@pytest.fixture(scope="module")
def nlp():
    pipeline = spacy.blank("en")
    pipeline.add_pipe("cognomen")  # found through the entry point: nothing here imports the component
    return pipeline


def test_spans_carry_their_parts(nlp):
    doc = nlp(TEXT)
    assert [(span.text, span.label_) for span in doc.ents] == [
        ("Maria J. Lindqvist", "PERSON"),
        ("Peter Okafor", "PERSON"),
    ]
    name = doc.spans["cognomen"][0]._.cognomen
    assert (name["first"], name["middle"], name["given"], name["last"]) == ("Maria", "J.", "Maria J.", "Lindqvist")
    assert doc.ents[1]._.cognomen["last"] == "Okafor"


def test_other_entities_are_kept():
    nlp = spacy.blank("en")
    patterns = [{"label": "ORG", "pattern": "Okafor for"}, {"label": "THING", "pattern": "comments"}]
    nlp.add_pipe("entity_ruler").add_patterns(patterns)
    nlp.add_pipe("cognomen", config={"spans_key": "people"})
    doc = nlp(TEXT)
    assert [span.label_ for span in doc.ents] == ["PERSON", "ORG", "THING"]
    assert [span.text for span in doc.spans["people"]] == ["Maria J. Lindqvist", "Peter Okafor"]


def test_pipe_hands_the_finder_whole_batches(nlp, finder, monkeypatch):
    own = nlp.get_pipe("cognomen")._finder
    sizes, decode = [], own._decode
    monkeypatch.setattr(own, "_decode", lambda documents: sizes.append(len(documents)) or decode(documents))
    texts = [TEXT, "", "Nothing to see.", TEXT.replace("Peter", "Susan"), TEXT]
    found = [[name["text"] for name in doc._.cognomen] for doc in nlp.pipe(texts, batch_size=3)]
    assert found == [[name.text for name in finder.find(text)] for text in texts]
    assert [size for size in sizes if size] == [3, 2]


def test_names_inside_a_wider_token_keep_exact_offsets(nlp):
    doc = nlp(Doc(nlp.vocab, words=[TEXT], spaces=[False]))
    assert [TEXT[name["start"] : name["end"]] for name in doc._.cognomen] == ["Maria J. Lindqvist", "Peter Okafor"]
    assert [span._.cognomen["last"] for span in doc.spans["cognomen"]] == ["Lindqvist"]


def test_documents_and_pipelines_can_be_stored(nlp, tmp_path):
    restored = Doc(nlp.vocab).from_bytes(nlp(TEXT).to_bytes())
    assert restored.spans["cognomen"][1]._.cognomen["first"] == "Peter"
    nlp.to_disk(tmp_path)
    assert len(spacy.load(tmp_path, config={"components.cognomen.set_ents": False})(TEXT).ents) == 0
    assert len(pickle.loads(pickle.dumps(nlp.get_pipe("cognomen")))(nlp.make_doc(TEXT)).ents) == 2
