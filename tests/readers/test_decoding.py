import pytest
from hypothesis import given
from hypothesis import strategies as st

from cognomen import InputError, read_labelled
from cognomen.readers import read_bytes
from cognomen.readers.decoding import decode


def text(content, name="made", **options):
    (document,) = read_bytes(content, name, **options)
    return document.text


@pytest.mark.parametrize(
    ("declared", "actual"),
    [("iso-8859-1", "utf-8"), ("utf-8", "cp1252"), ("utf-16", "cp1252"), ("latin1", "cp1252"), ("?", "cp1252")],
)
def test_a_misdeclared_charset(declared, actual):
    assert text(f'<meta charset="{declared}"><p>Renée O’Šea'.encode(actual)) == "Renée O’Šea"


def test_declared_and_overridden_encodings():
    page = '<meta charset="{}"><p>Łucja Wąs'.format
    assert text(page("iso-8859-2").encode("iso-8859-2")) == "Łucja Wąs"
    assert text(page("iso-8859-2").encode("cp1250"), charset="windows-1250") == "Łucja Wąs"
    assert text(page("iso-8859-2").encode("cp852"), encoding="cp852") == "Łucja Wąs"
    with pytest.raises(InputError, match="unknown encoding"):
        text(b"Ida Roe", encoding="klingon")


@pytest.mark.parametrize("label", ["Shift_JIS", "Windows-31J", "x-sjis"])
def test_a_label_means_what_it_means_to_a_browser(label):
    (document,) = read_bytes(f'<meta charset="{label}"><p>① 髙田'.encode("cp932"), "made")
    assert (document.text, document.notices) == ("① 髙田", ())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_unicode_needs_no_notice(encoding):
    assert decode("We thank Zoë Wąsik.".encode(encoding)) == ("We thank Zoë Wąsik.", None)


@pytest.mark.parametrize(("words", "encoding"), [("Iñigo Gámiz-Ávila", "cp1252"), ("Иван Соломин", "cp1251")])
def test_a_guess_is_named(words, encoding):
    (document,) = read_bytes(words.encode(encoding), "made.txt")
    (notice,) = document.notices
    assert (document.text == words, notice.source) == (encoding == "cp1252", "made.txt")
    assert "Windows-1252" in notice.cause and "--encoding" in notice.cause


def test_a_wrong_guess_is_told_once_and_can_be_put_right():
    content = "authors\nKřížová, Růžena\nŁoś, Paweł\n".encode("cp1250")
    assert [len(row.notices) for row in read_bytes(content, "a.csv", column="authors")] == [1, 0]
    rows = list(read_bytes(content, "a.csv", column="authors", encoding="cp1250"))
    assert [(row.text, row.notices) for row in rows] == [("Křížová, Růžena", ()), ("Łoś, Paweł", ())]


def test_a_stray_byte_in_utf8_is_told_of_and_the_names_stay_right(finder):
    (document,) = finder.pipe(read_bytes("We thank Renée Müller and Tom".encode() + b" O\x92Neill.", "made.txt"))
    assert [(name.first, name.last) for name in document.names] == [("Renée", "Müller"), ("Tom", "O’Neill")]
    assert len(document.notices) == 1


def test_labelled_data_in_a_guessed_encoding_is_told_of_once(tmp_path, capsys):
    (tmp_path / "gold").write_bytes('{"text": "Zoë", "names": []}\n'.encode("cp1252") * 2)
    assert [document.text for document in read_labelled(tmp_path / "gold")] == ["Zoë"] * 2
    assert capsys.readouterr().err.count("guessed") == 1


def test_binary_content_is_refused():
    with pytest.raises(InputError, match="made: a binary file"):
        text(bytes(range(256)) * 4)


@given(st.lists(st.text("áéíóúñçøåüößÁÉØ", max_size=3), min_size=1, max_size=6))
def test_western_text_stays_as_it_is(accents):
    words = "Zoë " + "".join(f"Mar{each}n " for each in accents)
    assert decode(words.encode("cp1252")).text == words
