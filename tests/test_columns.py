"""The column logic is tested with a stand-in for the model, so that each of its misreadings can be staged."""

import csv
import io
import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cognomen import Name, Part
from cognomen.columns import read_cells
from cognomen.readers import read_bytes

PEOPLE = [("Peter", "Andersson"), ("Maria", "Kowalski"), ("Susan", "Whitaker"), ("Robert", "Schneider")]
PEOPLE += [("Elena", "Petrova"), ("David", "Goldberg"), ("Laura", "Fernandez"), ("Michael", "Sullivan")]
FORWARDS = [f"{given} {last}" for given, last in PEOPLE]
BACKWARDS = [f"{last} {given}" for given, last in PEOPLE * 2]
INVERTED = [f"{last}, {given}" for given, last in PEOPLE]
KNOWN = re.compile("|".join([*FORWARDS, *INVERTED, "Roe, Ida", "Ida Roe"]))


def cells(texts, **options):
    out = io.StringIO()
    csv.writer(out).writerows([("id", "name"), *enumerate(texts)])
    return list(read_bytes(out.getvalue().encode(), "a.csv", column="name", **options))


def divided(text, start, confidence):
    """A comma follows the last name; without one, that is the last word."""
    end = start + len(text)
    if "," in text:
        comma = start + text.index(",")
        parts = Part(start, comma, "last"), Part(min(comma + 2, end), end, "given")
    else:
        last = start + text.rfind(" ") + 1
        parts = Part(start, last - 1, "given"), Part(last, end, "last")
    return Name(start, end, text, tuple(part for part in parts if part.start < part.end), confidence)


def find(documents):
    """Knows a few people, and nobody else."""
    return [[divided(match[0], match.start(), 0.85) for match in KNOWN.finditer(d.text)] for d in documents]


def parse(documents):
    return [[divided(document.text, 0, 0.95)] for document in documents]


def read(text, among=INVERTED, **options):
    return read_cells(cells([*among * 3, text], **options), find, parse)[-1]


@pytest.fixture
def lenient(monkeypatch):
    """No confidence of the stand-in raises a doubt."""
    monkeypatch.setattr("cognomen.columns.doubts.MOST_RISK", 3)


def reasons(cell):
    return [(doubt.reason, cell.text[doubt.start : doubt.end]) for doubt in cell.doubts]


def texts(mentions):
    return [mention.text for mention in mentions]


@pytest.mark.parametrize("separator", ["; ", "||", "|", " and ", " & ", ", ", " / ", "\n", ""])
def test_a_columns_separator_is_learnt_and_trusted(separator):
    column = [separator.join(FORWARDS[start : start + 3]) for start in range(5)]
    cell = read(separator.join(["Ida Roe Varnum", "Tilda Okoro", "Susan Whitaker"]), column)
    assert texts(cell.names) == ["Ida Roe Varnum", "Tilda Okoro", "Susan Whitaker"]
    assert ("does not look like a person", "Tilda Okoro") in reasons(cell)


def test_a_name_across_the_columns_separator_is_marked(lenient):
    column = [", ".join(FORWARDS[start : start + 3]) for start in range(5)]
    assert reasons(read("Roe, Ida", column)) == [("perhaps two people", "Roe, Ida")]
    assert not read("Ida Roe", column).check


def test_glued_names_are_no_doubt_for_being_glued(lenient):
    assert reasons(read("Ida RoeSusan Whitaker", ["".join(FORWARDS[start : start + 3]) for start in range(5)])) == []


def test_a_name_that_is_unusual_in_its_column_or_has_no_comma_must_be_surer(monkeypatch):
    monkeypatch.setattr("cognomen.columns.doubts.MOST_RISK", 0.2)

    def find_all(documents):
        return [[divided(document.text, 0, 0.94)] for document in documents]

    def doubted(usual, text):
        return read_cells(cells([*usual * 8, text]), find_all, parse)[-1].check

    assert doubted(INVERTED, "Varnum K., Tilda")
    assert not doubted(INVERTED, "Varnum, Tilda")
    assert not doubted([name.replace(",", " J.,") for name in INVERTED], "Varnum K., Tilda")
    assert doubted(FORWARDS, "Tilda Varnum")


@pytest.mark.parametrize("name", ["IDA ROE", "IDA ROE MA", "Ida Roe", "Roe, Ida", "Roe, Ida MA"])
def test_capitals_that_may_be_a_degree_are_a_doubt_unless_the_column_shows_what_they_are(name, lenient):
    def doubted(usual, text):
        def find_name(documents):
            known = re.compile(f"{name}|{KNOWN.pattern}")
            return [[divided(match[0], 0, 0.99)] if (match := known.match(d.text)) else [] for d in documents]

        def parse_name(documents):
            return [[divided(d.text[: len(name)], 0, 0.99)] for d in documents]

        cell = read_cells(cells([*usual * 8, text]), find_name, parse_name)[-1]
        return any("degree" in doubt.reason for doubt in cell.doubts)

    bare = name.removesuffix(" MA")
    assert doubted(FORWARDS, f"{bare} MA")
    assert doubted([f"{usual} MA" for usual in FORWARDS], f"{bare} MA") == (name != bare)
    assert name != bare or not (doubted(FORWARDS, f"{bare}, MA") or doubted(FORWARDS, f"{bare} PhD"))


def test_in_an_inverted_column_one_comma_makes_one_name():
    def find_two(documents):
        known = re.compile(f"{KNOWN.pattern}|Varnum K\\.|Tilda J\\.")
        return [[divided(match[0], match.start(), 0.99) for match in known.finditer(d.text)] for d in documents]

    cell = read_cells(cells([*INVERTED * 3, "Varnum K., Tilda J."]), find_two, parse)[-1]
    assert texts(cell.names) == ["Varnum K., Tilda J."]
    assert ["Varnum K.", "Tilda J."] in [texts(doubt.alternative) for doubt in cell.doubts]


def test_a_body_that_heads_its_people_swallows_none():
    cell = read("The Moor Consortium: Ida Roe, Susan Whitaker", [", ".join(FORWARDS)])
    assert (texts(cell.organisations), texts(cell.names)) == (["The Moor Consortium"], ["Ida Roe", "Susan Whitaker"])


def test_words_run_together_that_the_model_takes_for_no_name_are_a_body():
    cell = read("HeathMoor; MacAllory")
    assert (texts(cell.organisations), texts(cell.names), cell.check) == (["HeathMoor"], ["MacAllory"], True)


def test_a_damaged_row_says_so():
    (cell,) = read_cells([replace(cells([""])[0], check=True)], find, parse)
    assert [doubt.kind for doubt in cell.doubts] == ["source"]


def test_a_stated_separator_needs_no_evidence():
    cell = read("Tilda Okoro # Bo Li#Heath and Moor Trust", among=[], separator=" # ")
    assert (texts(cell.names), texts(cell.organisations)) == (["Tilda Okoro", "Bo Li"], ["Heath and Moor Trust"])
    cell = read("Sandy Li and {Heath and Moor Trust}", among=[], separator="and")
    assert (texts(cell.names), texts(cell.organisations)) == (["Sandy Li"], ["Heath and Moor Trust"])


@pytest.mark.parametrize(
    ("remarks", "details"),
    [
        (", 1901-1988, ed., translator.", {"dates": "1901-1988", "relation": "editor; translator"}),
        (" (Ida May), 1950- author.", {"fuller_form": "Ida May", "dates": "1950-", "relation": "author"}),
        (", active 12th century", {"dates": "active 12th century"}),
        (" [Illustrator]", {"relation": "illustrator"}),
        (" (57190000000)", {"author_id": "57190000000"}),
        (" https://orcid.org/0000-0002-1825-0097", {"orcid": "0000-0002-1825-0097"}),
        (" (Moor College; Leeds)", {"affiliation": "Moor College; Leeds"}),
        (" et al.", {}),
    ],
)
def test_remarks_are_details_and_no_second_person(remarks, details):
    cell = read(f"Roe, Ida{remarks}; Petrova, Elena")
    assert cell.names[0] == replace(divided("Roe, Ida", 0, 0.95), **details)
    assert (texts(cell.names[1:]), cell.organisations, cell.unread, cell.check) == (["Petrova, Elena"], (), (), False)


def test_of_several_columns_each_title_gives_a_relation():
    row = read_bytes(b'Editors,Notes\n"Ida Roe; Peter Andersson, tr.",Ida Roe\n', "a.csv", column=["editors", "notes"])
    names = [name for cell in read_cells(list(row), find, parse) for name in cell.names]
    assert [name.relation for name in names] == ["editor", "translator", None]


def test_an_address_is_an_affiliation_even_if_it_is_named_after_someone():
    column = [f"{name}, Moor College, Leeds" for name in FORWARDS]
    (name,) = read("Ida Roe, Susan Whitaker Institute, York", column).names
    assert (name.text, name.affiliation) == ("Ida Roe", "Susan Whitaker Institute, York")
    cell = read("[Roe, Ida; Petrova, Elena] Moor Univ, Leeds; [Goldberg, David] Heath Univ")
    assert [name.affiliation for name in cell.names] == ["Moor Univ, Leeds", "Moor Univ, Leeds", "Heath Univ"]


def test_neither_an_address_nor_a_body_swallows_a_person(lenient):
    column = [f"{name}, Moor College, Leeds" for name in FORWARDS]
    assert texts(read("Ida Roe, Susan Whitaker, Elena Petrova", column).names) == ["Ida Roe", *FORWARDS[2:5:2]]
    cell = read("Ida Roe for the Moor Trust", FORWARDS)
    assert (texts(cell.names), texts(cell.organisations)) == (["Ida Roe"], ["Moor Trust"])
    assert read("by Ida Roe and Ahmed", [f"by {name}" for name in FORWARDS]).check


def test_an_organisation_stays_one():
    cell = read("Roe, Ida; Food and Tide Administration (U.S.), issuing body.")
    assert [(body.text, body.relation) for body in cell.organisations] == [
        ("Food and Tide Administration (U.S.)", "issuing body")
    ]
    assert (texts(cell.names), cell.check) == (["Roe, Ida"], False)
    named_after = read("Susan Whitaker Foundation")
    assert (named_after.names, len(named_after.organisations), named_after.check) == ((), 1, True)


def test_a_statement_keeps_its_people_and_bodies_and_says_what_it_left(lenient):
    column = [f"edited by {name}." for name in FORWARDS]
    cell = read("by Ida Roe ; prepared for the Heath and Moor Trust.", column)
    assert (texts(cell.names), texts(cell.organisations)) == (["Ida Roe"], ["Heath and Moor Trust"])
    assert (cell.unread, cell.check) == (("by", "prepared for the"), False)
    cell = read("by Ida Roe and Tilda Okoro.", column)
    assert (cell.unread, cell.check) == (("by", "Tilda Okoro"), True)


@pytest.mark.parametrize("text", ["Unknown", "n/a", "see note 3", "2020"])
def test_a_filled_cell_without_anybody_is_to_be_checked(text):
    cell = read(text)
    assert (cell.names, cell.organisations, cell.unread, cell.check) == ((), (), (text,), True)
    assert read("").check is False


PIECES = [*";|,()[]{}.\n /", " and ", "Roe, Ida", "Ida Roe", "Tilda", "1901-", "ed.", "Moor Trust", "by the ", "Jr."]


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join), st.sampled_from([INVERTED, [", ".join(FORWARDS)]]))
def test_whatever_a_cell_holds_its_mentions_are_disjoint_and_no_name_is_lost_in_silence(text, column):
    cell = read(text, column)
    mentions = sorted([*cell.names, *cell.organisations], key=lambda mention: mention.start)
    edges = [edge for mention in mentions for edge in (mention.start, mention.end)]
    assert edges == sorted(edges)
    assert all(text[mention.start : mention.end] == mention.text for mention in mentions)
    details = [f"{name.affiliation} {name.fuller_form}" for name in cell.names]
    kept = " ".join([*texts(mentions), *cell.unread, *details])
    assert cell.check == bool(cell.doubts)
    assert cell.check or kept.count("Tilda") >= text.count("Tilda")


def test_each_column_decides_its_own_doubtful_cell_even_when_it_comes_alone(finder):
    forwards, backwards = cells([*FORWARDS, "Martin Thomas"]), cells([*BACKWARDS, "Martin Thomas"])
    together = [row for row in finder.pipe([*forwards, *backwards]) if row.text == "Martin Thomas"]
    assert [row.names[0].last for row in together] == ["Thomas", "Martin"]
    assert list(finder.pipe([forwards[-1], backwards[-1]])) == together


def test_a_stated_order_and_a_column_without_evidence_are_left_alone(finder):
    stated = [replace(row, order="last-first") for row in cells(FORWARDS)]
    assert {row.order for row in finder.pipe(stated)} == {"last-first"}
    assert {row.order for row in finder.pipe(cells(["Roe, Ida", "Okoro PK"]))} == {None}


def test_a_finder_gives_a_cell_its_details_and_check(finder):
    *_, cell = finder.pipe(cells([*INVERTED, "Varnum, Tilda K., 1901-1988; Heath and Moor Study Group"]))
    assert [(name.last, name.dates) for name in cell.names] == [("Varnum", "1901-1988")]
    assert (texts(cell.organisations), cell.check) == (["Heath and Moor Study Group"], False)
