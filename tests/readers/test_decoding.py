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
    assert text(f'<meta charset="{declared}"><p>Renée O’Shea'.encode(actual)) == "Renée O’Shea"


@pytest.mark.parametrize(
    "decoy",
    [
        '<!-- <meta charset="koi8-r"> -->',
        """<script>document.write('<meta charset="koi8-r">')</script>""",
        '<meta name="description" content="Why charset=koi8-r lives on">',
    ],
)
def test_what_only_looks_like_a_declaration(decoy):
    page = f'{decoy}<meta http-equiv="Content-Type" content="text/html; charset=latin2"><p>Łucja Wąs'
    (document,) = read_bytes(page.encode("iso-8859-2"), "made.html")
    assert (document.text, document.notices) == ("Łucja Wąs", ())


def test_bytes_that_do_not_fit_what_is_declared_are_told_of():
    assert "do not fit" in decode(b"Ida Roe \x81", "shift_jis").notice.cause


def test_declared_and_overridden_encodings():
    page = '<meta charset="{}"><p>Łucja Wąs'.format
    assert text(page("iso-8859-2").encode("iso-8859-2")) == "Łucja Wąs"
    assert decode(page("iso-8859-2").encode("cp1250"), "windows-1250", markup=True).text.endswith("Łucja Wąs")
    assert text(page("iso-8859-2").encode("cp852"), encoding="cp852") == "Łucja Wąs"
    with pytest.raises(InputError, match="unknown encoding"):
        text(b"Ida Roe", encoding="klingon")


@pytest.mark.parametrize("label", ["Shift_JIS", "Windows-31J", "x-sjis"])
def test_a_label_means_what_it_means_to_a_browser(label):
    (document,) = read_bytes(f'<meta charset="{label}"><p>① 髙田'.encode("cp932"), "made")
    assert (document.text, document.notices) == ("① 髙田", ())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_unicode_needs_no_notice(encoding):
    assert decode("We thank Zoë Wąsik.".encode(encoding)) == ("We thank Zoë Wąsik.", None)


def test_utf16_without_a_mark_needs_its_encoding_named():
    record = "TY  - JOUR\nAU  - Wąsik, Zoë\nER  - \n".encode("utf-16-le")
    with pytest.raises(InputError, match="--encoding utf-16-le"):
        text(record)
    assert text(record, encoding="utf-16-le") == "Wąsik, Zoë"


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        ("Iñigo Gámiz-Ávila", "windows-1252"),
        ("Иван Соломин", "windows-1251"),
        ("Bożena Świątek, Paweł Łęcki, Růžena Křížová", "windows-1250"),
        ("Ayşe Yıldırım ve Oğuz Çağlar", "windows-1254"),
        ("高田 太郎", "ISO-2022-JP"),
    ],
)
def test_a_guess_is_named(words, encoding):
    (document,) = read_bytes(words.encode(encoding), "made.txt")
    (notice,) = document.notices
    assert (document.text, notice.source) == (words, "made.txt")
    assert encoding in notice.cause and "--encoding" in notice.cause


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


@given(
    st.text(st.characters(codec="utf-8", exclude_characters="\0\x1b\ufeff")), st.text("abdeilnst-0123468", max_size=9)
)
def test_utf8_stays_as_it_is_whatever_is_declared(words, declared):
    assert decode(words.encode(), declared) == (words, None)
