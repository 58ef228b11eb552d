import pytest

from cognomen.corpus.markup import marked_up_documents
from cognomen.errors import InputError
from cognomen.records import from_record, to_record

ROE = "<name><surname>Roe</surname><given-names>IK</given-names></name>"


def read(xml):
    documents = [document for _, document in marked_up_documents(xml.encode(), "x.xml")]
    assert [from_record(to_record(document)) for document in documents] == documents
    return documents


def names(document):
    return [(name.text, name.given, name.last) for name in document.names]


def test_a_reference_is_read_as_printed_and_running_text_is_left_out():
    (document,) = read(
        f"<article><p>As Bo Lind says</p><ref><label>1</label><mixed-citation>{ROE}, <string-name>\n"
        "<given-names>E.</given-names> <surname>Varga</surname> <suffix>Jr</suffix>\n</string-name>, <etal/> "
        "<source>H<sub>2</sub>O</source><year>2001</year></mixed-citation></ref></article>"
    )
    assert document.text == "Roe IK, E. Varga Jr, et al. H2O 2001"
    assert names(document) == [("Roe IK", "IK", "Roe"), ("E. Varga Jr", "E.", "Varga")]


def test_tagged_names_are_located_in_the_plain_reference_or_it_is_left_out(capsys):
    reference = "<ref><mixed-citation>{}. Title.</mixed-citation><element-citation>" + ROE + "</element-citation></ref>"
    documents = read(f"<back>{''.join(map(reference.format, ['ROE, I. K', 'I.K. Roe', 'Lind B']))}</back>")
    assert [names(document) for document in documents] == [[("ROE, I. K", "I. K", "ROE")], [("I.K. Roe", "I.K", "Roe")]]
    assert "left out 1 of 3" in capsys.readouterr().err


def test_contributors_and_undivided_names():
    (document,) = read(
        f"<contrib-group><contrib><contrib-id>0000</contrib-id>{ROE}</contrib>"
        "<contrib><string-name>Bo Lind</string-name></contrib></contrib-group>"
    )
    assert names(document) == [("Roe IK", "IK", "Roe"), ("Bo Lind", None, None)]


def test_grobids_loose_parts_are_grouped_into_persons():
    (document,) = read(
        '<TEI xmlns="http://www.tei-c.org/ns/1.0"><author><surname>Roe</surname>, <forename>I</forename>. '
        "<middlename>K</middlename>., <forename>Bo</forename> <surname>Lind</surname>, <surname>Varga</surname> "
        "<forename>E</forename> and <persName><forename>Jan</forename> <forename>P</forename> "
        "<surname>Novak</surname><marker>1</marker></persName></author></TEI>"
    )
    assert [name.text for name in document.names] == ["Roe, I. K.", "Bo Lind", "Varga E", "Jan P Novak"]
    assert [name.middle for name in document.names] == ["K.", None, None, "P"]


def test_a_headers_undivided_author_zone_is_ignored_rather_than_taken_for_a_name():
    (document,) = read(
        "<tei><front><docTitle>On it<lb/></docTitle><docAuthor>Ida Roe, Bo Lind</docAuthor></front></tei>"
    )
    assert document.names == ()
    assert [document.text[start:end] for start, end in document.ignore] == ["Ida Roe, Bo Lind"]


def test_xml_without_names_is_refused():
    with pytest.raises(InputError, match=r"x\.xml: no name is marked up"):
        read("<article><p>Ida Roe</p></article>")
