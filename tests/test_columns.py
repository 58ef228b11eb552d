from cognomen import Document
from cognomen.columns import with_column_order

PEOPLE = [("Peter", "Andersson"), ("Maria", "Kowalski"), ("Susan", "Whitaker"), ("Robert", "Schneider")]
PEOPLE += [("Elena", "Petrova"), ("David", "Goldberg"), ("Laura", "Fernandez"), ("Michael", "Sullivan")]


def rows(cells, source):
    return [
        Document(cell, f"{source}#{number}", fields={"row": {"name": cell}}) for number, cell in enumerate(cells, 2)
    ]


def test_each_column_decides_its_own_doubtful_cell(finder):
    forwards = rows([*(f"{given} {last}" for given, last in PEOPLE), "Martin Thomas"], "a.csv")
    backwards = rows([*(f"{last} {given}" for given, last in PEOPLE * 2), "Martin Thomas"], "b.csv")
    found = finder.pipe(with_column_order([*forwards, *backwards], finder))
    assert [row.names[0].last for row in found if row.text == "Martin Thomas"] == ["Thomas", "Martin"]


def test_other_documents_and_a_stated_order_are_left_alone(finder):
    stated = [
        Document(row.text, row.id, order="last-first", fields=row.fields) for row in rows(map(" ".join, PEOPLE), "a")
    ]
    documents = [Document("Andersson Peter"), *stated, *rows(["Roe, Ida", "Okoro PK", ""], "b")]
    assert list(with_column_order(documents, finder)) == documents
