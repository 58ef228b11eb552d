from dataclasses import replace

from cognomen import read

PEOPLE = [("Peter", "Andersson"), ("Maria", "Kowalski"), ("Susan", "Whitaker"), ("Robert", "Schneider")]
PEOPLE += [("Elena", "Petrova"), ("David", "Goldberg"), ("Laura", "Fernandez"), ("Michael", "Sullivan")]
FORWARDS = [f"{given} {last}" for given, last in PEOPLE]
BACKWARDS = [f"{last} {given}" for given, last in PEOPLE * 2]


def rows(path, cells):
    path.write_text("\n".join(["name", *cells]))
    return list(read(path, column="name"))


def test_each_column_decides_its_own_doubtful_cell_even_when_it_comes_alone(finder, tmp_path):
    forwards = rows(tmp_path / "a.csv", [*FORWARDS, "Martin Thomas"])
    backwards = rows(tmp_path / "b.csv", [*BACKWARDS, "Martin Thomas"])
    together = [row for row in finder.pipe([*forwards, *backwards]) if row.text == "Martin Thomas"]
    assert [row.names[0].last for row in together] == ["Thomas", "Martin"]
    assert list(finder.pipe([forwards[-1], backwards[-1]])) == together


def test_a_stated_order_and_a_column_without_evidence_are_left_alone(finder, tmp_path):
    stated = [replace(row, order="last-first") for row in rows(tmp_path / "a.csv", FORWARDS)]
    assert {row.order for row in finder.pipe(stated)} == {"last-first"}
    assert {row.order for row in finder.pipe(rows(tmp_path / "b.csv", ["Roe, Ida", "Okoro PK"]))} == {None}
