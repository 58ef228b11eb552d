import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from markup import labelled
from openpyxl import Workbook
from stores import labels_of, make_store

from cognomen.annotation.editing import Change, Edit, edited
from cognomen.annotation.exporting import exported
from cognomen.annotation.intake import Added, Intake
from cognomen.annotation.store import Store, save
from cognomen.annotation.uploads import original_of
from cognomen.corpus.store_values import Label, overlapping
from cognomen.exporting import exported_bytes
from cognomen.pipeline import Search, run
from cognomen.readers import Reading
from cognomen.writers import Export


def add(store, *files, finder=None, problems=None, **options):
    intake = Intake(finder=finder, report=(problems if problems is not None else []).append, reading=Reading(**options))
    return list(intake.add_files(Store(store), list(map(str, files))))


def rows_of(store, key):
    return list(exported(Store(store).entry(key).annotation))


def correct(store, key, marked):
    """Give a document the accepted names of a marked-up copy of its text."""
    entry = Store(store).entry(key)
    labels = tuple(Label(name, accepted=True) for name in labelled(marked).names)
    return save(entry, replace(entry.annotation, labels=labels))


def write_workbook(path, **sheets):
    workbook = Workbook(write_only=True)
    for title, rows in sheets.items():
        sheet = workbook.create_sheet(title)
        for row in rows:
            sheet.append(row)
    workbook.save(path)
    return path


def test_a_document_has_its_original_its_visible_text_and_its_labels(tmp_path, finder):
    page = tmp_path / "Home Page.html"
    page.write_text("<html><script>x</script><p>Contact: Prof. <b>Maria Gonzalez</b></p>")
    add(tmp_path / "store", page, finder=finder)
    folder = tmp_path / "store/home-page"
    assert (folder / "original.html").read_bytes() == page.read_bytes()
    assert (folder / "text.txt").read_text().strip() == "Contact: Prof. Maria Gonzalez"
    (name,) = labels_of(folder)["names"]
    assert (name["text"], name["form"]) == ("Maria Gonzalez", "Begin_First_Full End_Last_Full")


def test_adding_again_never_overwrites_and_a_bad_file_stops_nothing(tmp_path):
    page, store, problems = tmp_path / "page.txt", tmp_path / "store", []
    page.write_text("Jane Doe")
    add(store, tmp_path / "absent.txt", page, problems=problems)
    assert "absent.txt" in str(*problems)
    corrected = correct(store, "page", "[Jane <Doe>]")
    assert add(store, tmp_path) == [Added("page", 0, 1)]  # nor is the store itself read
    page.write_text("Jane Doe and Ann Roe")
    assert add(store, page, page) == [Added("page-2", 1, 0), Added("page-2", 0, 1)]
    assert Store(store).entry("page").revision == corrected.revision
    assert [[entry.key for entry in upload] for upload in Store(store).uploads()] == [["page"], ["page-2"]]


def test_a_file_that_has_grown_is_one_upload_in_its_order_with_one_copy(tmp_path):
    file, store = tmp_path / "pages.jsonl", tmp_path / "store"
    for ids in (["z", "a"], ["z", "m", "a"]):
        file.write_text("".join(json.dumps({"id": id, "text": f"Text {id}"}) + "\n" for id in ids))
        (added,) = add(store, file)
    (upload,) = Store(store).uploads()
    assert ([entry.id for entry in upload], added.new, added.present) == (["z", "m", "a"], 1, 2)
    assert original_of(upload).content == file.read_bytes()


def test_a_users_own_keys_make_no_table_and_come_back_unchanged(tmp_path):
    own = {"row": {"seat": 12}, "column": "B", "record": {"crawl": 1}, "kind": "x", "check": 3, "doubts": "none"}
    (tmp_path / "pages.jsonl").write_text("".join(json.dumps({"text": text} | own) + "\n" for text in ("One", "Two")))
    add(tmp_path / "store", tmp_path / "pages.jsonl")
    (upload,) = Store(tmp_path / "store").uploads()
    documents = [document for entry in upload for document in exported(entry.annotation)]
    assert (len(upload), [(each.kind, each.fields) for each in documents]) == (2, [("page", own)] * 2)


def test_rows_and_sheets_keep_their_order_whatever_the_file_is_called(tmp_path):
    sheets = {title: [["Authors"], *([f"{title} {row}"] for row in range(110))] for title in ("Zeta", "Alpha")}
    (added,) = add(tmp_path / "store", write_workbook(tmp_path / f"{'long-' * 14}.xlsx", **sheets), column="Authors")
    expected = [cell for rows in sheets.values() for (cell,) in rows[1:]]
    assert [row.text for row in rows_of(tmp_path / "store", added.key)] == expected


def test_each_reading_of_a_sheet_is_added_once_however_quickly_it_comes_again(tmp_path):
    (tmp_path / "list.csv").write_text("Authors,Editors\nDoe J,Roe A\nLund B,Roe A\n")
    with ThreadPoolExecutor(4) as pool:
        columns = ["Authors", "Authors", "Editors", "Authors"]
        added = list(pool.map(lambda column: add(tmp_path / "s", tmp_path / "list.csv", column=column)[0], columns))
    assert sum(each.new for each in added) == 4
    assert sorted(entry.text for (entry,) in Store(tmp_path / "s").uploads()) == ["Doe J\nLund B", "Roe A\nRoe A"]


def test_an_edited_copy_is_whole_and_keeps_the_corrections_of_its_unchanged_cells(tmp_path):
    store = tmp_path / "store"
    rows = [["Year", "Authors"], [1999, "Wei Lin"], [2000, "Wei Lin"], [2001, "Ann Roe"], [2002, "Bo Lund"]]
    add(store, write_workbook(tmp_path / "list.xlsx", Sheet=rows), column="Authors")
    correct(store, "list", "[Wei <Lin>]\n[<Wei> Lin]\n[Ann <Roe>]\n[Bo <Lund>]")
    (tmp_path / "copy.csv").write_text("Year,Authors\n2000,Wei Lin\n1999,Wei Lin\n2001,Ann Rowe\n2020,Bo Lund\n")
    assert add(store, tmp_path / "copy.csv", column="Authors")[0][:4] == ("copy", 4, 0, 3)
    found = [(row.fields["row"]["Year"], [name.last for name in row.names]) for row in rows_of(store, "copy")]
    assert found == [("2000", ["Wei"]), ("1999", ["Lin"]), ("2001", []), ("2020", ["Lund"])]


def write_sheet(path, cells, title="Work"):
    path.write_text("Title,Authors,Editors\n" + "".join(f"{title} {cell},{cell},Ed {cell}\n" for cell in cells))
    return path


def edit_row(store, key, row, marked, time):
    """Put the names of a marked-up cell in a row, as the page does."""

    def change(table):
        start, end = table.rows[row][:2]
        after = tuple(Label(name, accepted=True) for name in labelled(" " * start + marked).names)
        names = [Change(overlapping(table.labels, start, end), after)]
        return edited(table, [Edit(tab=str(time), number=1, time=time, names=names)])

    Store(store).change(key, change)


def read_again(store, key, finder=None, order=None, **options):
    intake = Intake(finder=finder, report=print, reading=Reading(**options), search=Search(order=order))
    original = original_of(Store(store).upload_of(key))
    return intake.replace(Store(store), key, intake.read(original), original)


def lasts(store, key):
    return [name.last for row in rows_of(store, key) for name in row.names]


CELLS = ["Wei Lin", "Xu Bo", "Ann Roe", "Bo Lund", "Cy Amis", "Di Hart"]


def test_each_cell_gets_the_latest_work_on_it_from_whichever_upload(tmp_path):
    store = tmp_path / "store"
    add(store, write_sheet(tmp_path / "list.csv", CELLS), column="Authors")
    edit_row(store, "list", 0, "[<Wei> Lin]", time=1)
    edit_row(store, "list", 4, "[<Cy> Amis]", time=2)
    Store(store).change("list", lambda table: replace(table, comment="ask Ida", uncertain=True))
    (part,) = add(store, write_sheet(tmp_path / "end.csv", CELLS[4:]), column="Authors")
    assert part.kept == 1 and "1 cell that changed or went: 'Wei Lin'; they are still in" in part.remarks[0]
    edit_row(store, "end", 0, "[Cy <Amis>]", time=3)
    edit_row(store, "list", 1, "[<Xu> Bo]", time=4)
    Store(store).discard(["end"])
    add(store, write_sheet(tmp_path / "new.csv", ["Jo Munn", *CELLS], "Book"), column="Authors")
    table = Store(store).entry("new").annotation
    assert (lasts(store, "new"), table.comment, table.uncertain) == (["Wei", "Xu", "Amis"], "ask Ida", True)


def test_another_spreadsheet_passes_on_only_rows_that_are_the_same_throughout(tmp_path):
    store = tmp_path / "store"
    add(store, write_sheet(tmp_path / "list.csv", CELLS), column="Authors")
    edit_row(store, "list", 0, "[<Wei> Lin]", time=1)
    for name, title in (("other", "Book"), ("same", "Work")):
        cells = ["Wei Lin", *(f"{cell} {name}" for cell in CELLS)]
        add(store, write_sheet(tmp_path / f"{name}.csv", cells, title), column="Authors")
    assert (lasts(store, "other"), lasts(store, "same")) == ([], ["Wei"])


def test_corrections_return_after_reading_by_another_column_and_after_a_removal(tmp_path):
    store, text = tmp_path / "store", tmp_path / "page.txt"
    add(store, write_sheet(tmp_path / "list.csv", CELLS), column="Authors")
    edit_row(store, "list", 1, "[<Xu> Bo]", time=1)
    assert "'Xu Bo'; they return if" in read_again(store, "list", column="Editors").remarks[0]
    assert (read_again(store, "list", column="Authors").kept, lasts(store, "list")) == (1, ["Xu"])
    text.write_text("Wei Lin")
    add(store, text)
    correct(store, "page", "[<Wei> Lin]")
    Store(store).discard(["page"])
    assert (add(store, text)[0].kept, lasts(store, "page")) == (1, ["Wei"])


@pytest.mark.parametrize("column", ["Authors", None])
def test_another_name_order_reads_a_reviewed_file_anew_but_for_the_checked_names(tmp_path, finder, column):
    store, file = tmp_path / "store", tmp_path / ("list.csv" if column else "list.txt")
    file.write_text("Authors\n" * bool(column) + "Wei Lin\nJun Yang\nMing Chen\n")
    add(store, file, finder=finder, column=column)
    read_again(store, "list", finder, "given-first", column=column)

    def review(annotation):
        first, *others = annotation.labels
        return replace(annotation, reviewed=True, labels=(replace(first, accepted=True), *others))

    Store(store).change("list", review)
    (remark,) = read_again(store, "list", finder, "last-first", column=column).remarks
    assert (lasts(store, "list"), Store(store).entry("list").annotation.reviewed) == (["Lin", "Jun", "Ming"], False)
    assert "but for 1 that you had checked" in remark


def test_a_sheet_of_version_1_is_known_and_becomes_a_table_when_it_is_read_again(tmp_path):
    store, file = tmp_path / "store", tmp_path / "list.csv"
    file.write_text("Authors\nWei Lin\nAnn Roe\n")
    for number, marked, original in ((2, "[<Wei> Lin]", "original.csv"), (3, "Ann Roe", "../list-2/original.csv")):
        marks = {"source": "list.csv", "original": original, "fields": {"row": {"Authors": labelled(marked).text}}}
        make_store(store, marks | {"format_version": 1, "reviewed": number == 2}, **{f"list.csv#{number}": marked})
    (store / "list-2/original.csv").write_bytes(file.read_bytes())
    assert add(store, file, column="Authors") == [Added("list-2", 0, 2)]
    intake = Intake(finder=None, report=print, reading=Reading(column="Authors"))
    original = original_of(Store(store).upload_of("list-3"))
    added = intake.replace(Store(store), "list-3", intake.read(original), original)
    assert [[entry.key for entry in upload] for upload in Store(store).uploads()] == [[added.key]]
    assert [[name.last for name in row.names] for row in rows_of(store, added.key)] == [["Wei"], []]


SHEET = 'Year,Authors\n1999,"Gonzalez, Maria, 1950-2020; Heron Society"\n2000,\n2001,"Andersen, Peter; ?? 12"\n'
MEMBERS = "The HERON Study Group\nLeeds Infirmary: Maria Gonzalez (chair), Peter Andersen, Ann Roe.\n"


@pytest.mark.parametrize(("name", "column"), [("list.csv", "Authors"), ("list.txt", None)])
def test_an_untouched_upload_is_exported_as_find_writes_it(tmp_path, finder, name, column):
    (tmp_path / name).write_text(SHEET if column else MEMBERS)
    investigators, file = column is None, str(tmp_path / name)
    (added,) = add(tmp_path / "store", file, finder=finder, column=column)
    stored = exported(Store(tmp_path / "store").entry(added.key).annotation, investigators=investigators)
    search = Search(investigators=investigators, affiliations=investigators)
    found = run([file], Reading(column=column), search, finder, print)
    export = Export(format="csv", investigators=investigators, affiliations=True)
    assert exported_bytes(stored, export, print).decode() == exported_bytes(found, export, print).decode()
