import pytest
from hypothesis import given
from hypothesis import strategies as st
from recorded import ORCID, credited, only, outcomes, texts

SPELLINGS = [
    (r"Dvo{\v{r}}{\'a}k, Ji{\v r}{\'\i}", ("Dvořák", "Jiří")),
    (r"Mart\'{\i}n, J.~P.", ("Martín", "J. P.")),
    (r"{\AA}s, {\L}ucja", ("Ås", "Łucja")),
    (r"Nuria {Robledo Santamarta}", ("Robledo Santamarta", "Nuria")),
    (r"{De Santoli}, {J.-P.}", ("De Santoli", "J.-P.")),
    (r"\AE{}rsk\o, \c{C}etin", ("Ærskø", "Çetin")),
    (r"\'Almos, \.Ilke", ("Álmos", "İlke")),
    (r"\underline{\textbf{Roe}, Ida}", ("Roe", "Ida")),
    (r"{\bf Roe}, \mbox{Ida}", ("Roe", "Ida")),
    (r"\href{https://example.org}{Roe}, \textcolor{red}{Ida}", ("Roe", "Ida")),
    (r"{\noopsort{Berg}}ten Berg, Bo", ("ten Berg", "Bo")),
    (r"Roe$^{1,\dagger}$, Ida\textsuperscript{a}", ("Roe", "Ida")),
    (r"Roe*, Ida\thanks{With Jonas Vik}", ("Roe", "Ida")),
    (r"M\textsuperscript{c}Allory, Ida", ("McAllory", "Ida")),
    (r"Ph{\uhorn}{\ohorn}ng, H\h{a}i", ("Phương", "Hải")),
    (r"\ifmmode \check{S}\else \v{S}\fi{}ulc, Ivo", ("Šulc", "Ivo")),
    (r"Hol\-len\-brook, Ida", ("Hollenbrook", "Ida")),
]


@pytest.mark.parametrize(("written", "expected"), SPELLINGS)
def test_spelling_in_any_place_of_the_list(written, expected):
    document = only(f"@misc{{a, author = {{{written} and {written}}}}}")
    assert ([(name.last, name.given) for name in document.marked], document.notices) == ([expected] * 2, ())


def test_the_files_own_macros():
    document = only(
        r"""@preamble{ "\newcommand{\me}{\bold{Roe, Ida}} \def\bold#1{{\bf #1}}" # "\providecommand{\swap}[2]{#2#1}" }
        @misc{a, author = {\me{} and \swap{ik}{V}, Jonas}}"""
    )
    assert (texts(document), document.notices) == (["Roe, Ida", "Vik, Jonas"], ())


@pytest.mark.parametrize(
    ("content", "told"),
    [
        (r"@misc{a, author = {R\slashedo{}ed, Ida}}", r"\slashedo"),
        (r'@preamble{"\def\loop{\loop\loop}"} @misc{a, author = {Roe, Ida\loop}}', r"\loop"),
        ('@misc{a, author = "Roe, Ida and " # jonas}', "'jonas' is no @string"),
        ("@inbook{a, crossref = {lost}}", "'lost' is not in this file"),
    ],
)
def test_what_the_file_does_not_define_is_told_of(content, told):
    assert told in only(content, "a.bib").notices[0].cause


GAPS = st.sampled_from(
    [",", ",\n", "\n", " ", ",,", ", % it's {odd}, a = \"b\n", "\n%author = {Old, Name},\n", "% }\n,"]
)
OTHERS = st.sampled_from(
    ["year = 1999", 'title = "A {"}b"', "month = jan # {~1}", "funding_text 1 = {5% of @a{b}}", 'note = "M\\"uller"']
)


@given(st.lists(st.tuples(OTHERS, GAPS), max_size=3), st.lists(st.tuples(GAPS, OTHERS), max_size=3), st.booleans())
def test_nothing_between_fields_costs_a_name(before, after, is_round):
    fields = (
        "".join(map("".join, before)) + "author = {Roe, Ida and % checked\n Vik, Jonas}" + "".join(map("".join, after))
    )
    document = only(f"@misc(a,{fields})" if is_round else f"@misc{{a,{fields}}}", "a.bib")
    assert (document.id, texts(document)) == ("a.bib#a", ["Roe, Ida", "Vik, Jonas"])


@pytest.mark.parametrize("key", ["", ",", "a\n", "Roe 1999 a,", r"M{\"u}ller:1999,", "10.5555/a=b,"])
def test_any_key_or_none(key):
    assert texts(only(f"@misc{{{key} author = {{Roe, Ida}}}}", "a.bib")) == ["Roe, Ida"]


def test_what_is_commented_out_is_no_entry():
    old = "@misc{old, author = {Old, Name}}"
    content = f"% {old}\n@Comment{{\n{old}}}\nWrite to ida@example (any day).\n@misc{{a, author = {{Roe, Ida}}}}\n"
    assert texts(only(content + old[1:], "a.bib")) == ["Roe, Ida"]
    assert texts(only(content + "%@misc{old,\n author = {Old, Name}}", "a.bib")) == ["Roe, Ida"]


@pytest.mark.parametrize("title", ["{Moss}}", "{Moss", '"Moss', "Moss}"])
def test_a_broken_entry_is_an_error_and_costs_no_other(title):
    content = f"\n@misc{{a, title = {title},\n author = {{Vik, Jonas}}}}\n@misc{{b, author = {{Roe, Ida}}}}"
    (document,), (error,) = outcomes(content, "a.bib")
    assert (texts(document), error.place) == (["Roe, Ida"], "line 2")


def test_an_entry_inherits_from_its_crossref():
    (part, _), _ = outcomes(
        """@inproceedings{a, author = {Roe, Ida}, title = {Moss}, crossref = {B}}
        @proceedings{b, editor = {Vik, Jonas}, title = {Fen Days}, year = 1999}"""
    )
    assert credited(part) == [("author", "Roe, Ida"), ("editor", "Vik, Jonas")]
    assert part.record == {"id": "a", "title": "Moss", "year": "1999", "venue": "Fen Days"}


def test_details_that_exporters_add():
    document = only(
        rf"""@article{{a, author = {{Roe, Ida and Vik, Jonas\orcidlink{{0000-0001-5109-3700}}}},
        collaboration = "HE*RON", editora = {{Li, Bo}}, editoratype = {{compiler}},
        ORCID-Numbers = {{Roe, I/{ORCID}}}}}"""
    )
    assert credited(document)[2:] == [("compiler", "Li, Bo"), ("author", "HE*RON")]
    assert [name.orcid for name in document.marked] == [ORCID, "0000-0001-5109-3700", None]
