"""Works on pages, through the bundled model. Names are given, or found where the page is HTML."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markup import labelled

from cognomen import Document, read
from cognomen.works import NO_WORKS, find_works

TITLE, OTHER = "Winter mixing in shallow northern lakes", "Oxygen loss in warming reservoirs of the Baltic region"
VENUE = "Journal of Inland Waters"


def last_names(document, indices):
    return [document.names[index].last for index in indices]


def works_of(marked):
    document = find_works(labelled(marked))
    return [(work.title, work.year, last_names(document, work.authors)) for work in document.works]


@pytest.fixture
def html(finder, tmp_path):
    def found(body):
        (path := tmp_path / "page.html").write_text(f"<!doctype html><meta charset=utf-8><body>{body}", "utf-8")
        return find_works(next(finder.pipe(read(path))))

    return found


@pytest.mark.parametrize(
    "entry",
    [
        f"[<Roeburn> I], [<Dunmarrow> K] (2019) {TITLE}. {VENUE} 12: 1-9.",
        f"[<Roeburn>, I.], & [<Dunmarrow>, K.] (2019). {TITLE}. {VENUE}, 12(3), 1-9.",
        f'3. [I. <Roeburn>] and [K. <Dunmarrow>], "{TITLE}," {VENUE}, vol. 12, pp. 1-9, 2019.',
        f"[I. <Roeburn>], [K. <Dunmarrow>], {TITLE}, {VENUE} 12 (2019).",
        f"{TITLE}. [Ida <Roeburn>] and [Kim <Dunmarrow>]. {VENUE}, 2019.",
        f"{TITLE}\n[Ida <Roeburn>]*, [Kim <Dunmarrow>]\n{VENUE}, 2019",
        f"[Ida <Roeburn>], [Kim <Dunmarrow>]\n{TITLE}\n{VENUE}, 2019",
        f"{TITLE}\nAuthors: [Ida <Roeburn>]; [Kim <Dunmarrow>]\nPublished in: {VENUE}\nYear: 2019",
        f"2019\n[<Roeburn> I], [<Dunmarrow> K]. {TITLE}. {VENUE} 12: 1-9.",
        f"[<Roeburn> I], the LAKES Consortium, [<Dunmarrow> K] (2019) {TITLE}. {VENUE} 12: 1-9.",
        f"[Ida <Roeburn>] ([<罗>依达]), [Kim <Dunmarrow>]. {TITLE}. {VENUE}, 2019.",
    ],
)
def test_an_entry_gives_its_authors_title_venue_and_year(entry):
    document = find_works(labelled(f"Publications\n{entry}\n"))
    (work,) = document.works
    assert (work.title, work.venue, work.year, work.with_owner) == (TITLE, VENUE, 2019, False)
    assert last_names(document, work.authors) == ["Roeburn", "Dunmarrow"]
    assert bool(document.notices) == ("Consortium" in entry)


@pytest.mark.parametrize(
    ("entry", "title", "venue"),
    [
        (
            "[<森川>花], [<谷口>進]：「湖の水温の長期変動に関する研究」，陸水学会誌，12巻3号，1-9，2019年．",
            "湖の水温の長期変動に関する研究",
            "陸水学会誌",
        ),
        (
            "[<林>晓雨], [<周>明]. 基于遥感数据的湖泊水温研究. 湖泊科学学报, 2019, 12(3): 1-9.",
            "基于遥感数据的湖泊水温研究",
            "湖泊科学学报",
        ),
        (
            "[<한>서윤], [<오>지훈] (2019). 호수 수온 변화에 관한 연구. 한국호수학회지, 12(3), 1-9.",
            "호수 수온 변화에 관한 연구",
            "한국호수학회지",
        ),
        (
            "[<Озёрин> И.П.], [<Рекова> А.А.] Зимнее перемешивание в мелких озёрах // Водные ресурсы. 2019. № 3.",
            "Зимнее перемешивание в мелких озёрах",
            "Водные ресурсы",
        ),
    ],
)
def test_references_in_other_scripts(entry, title, venue):
    (work,) = find_works(labelled(entry)).works
    assert (work.title, work.venue, work.year, work.authors) == (title, venue, 2019, (0, 1))


@pytest.mark.parametrize("cue", ["with", "joint work with", "mit", "avec", "con"])
def test_with_leaves_the_owner_implied(cue):
    entries = f"{TITLE} ({cue} [Lars <Obuya>]). {VENUE} 12, 2019.\n{OTHER}. {VENUE} 9, 2016."
    document = find_works(labelled(f"[Ida <Roeburn>]\nPublications\n{entries}"))
    assert [(w.title, w.authors, w.with_owner, w.owner) for w in document.works] == [
        (TITLE, (1,), True, 0),
        (OTHER, (), True, 0),
    ]


def test_an_implied_author_who_is_unknown_is_reported():
    document = find_works(labelled(f"Publications\n{TITLE} (with [Lars <Obuya>]). {VENUE} 12, 2019."))
    assert [(work.with_owner, work.owner) for work in document.works] == [(True, None)]
    assert "missing from 1 of 1 works" in document.notices[0].cause


@pytest.mark.parametrize(
    "volume",
    [
        "In [T. <Halvard>] and [M. <Ostrey>] (eds.), Handbook of Cold Waters",
        "In Handbook of Cold Waters, edited by [Tora <Halvard>] and [Mo <Ostrey>]",
        "In: Handbuch der Gewässer, hrsg. von [Tora <Halvard>] und [Mo <Ostrey>]",
        "in [T. <Halvard>] et [M. <Ostrey>] (dir.), Manuel des eaux froides",
        "in Manuale delle acque, a cura di [Tora <Halvard>] e [Mo <Ostrey>]",
    ],
)
def test_a_volumes_editors_are_no_authors(volume):
    (work,) = find_works(labelled(f"[Ida <Roeburn>]. {TITLE}. {volume}. Berlin: Springer, 2019.")).works
    assert (work.title, work.authors, work.editors) == (TITLE, (0,), (1, 2))


@pytest.mark.parametrize(
    "text",
    [
        "Former students\n[Pia <Quennell>], [Bo <Varnhagen>], [Al <Ostrey>]",
        "PhD, 2004. Thesis: Ice and the life under it. Advisors: [Oskar <Tellefsen>] and [Tora <Halvard>].",
        "I was a postdoc with [Oskar <Tellefsen>] and [Tora <Halvard>] in 2009.",
        "May 2020: Congratulations to [Pia <Quennell>] and [Bo <Varnhagen>] on their new paper!",
        "Meetings\nJune 2022, LakeConf, Oslo (Norway): talks by [<Quennell>], [<Varnhagen>], [<Ostrey>]",
        "© 2024 [Ida <Roeburn>] and [Kim <Dunmarrow>], Department of Limnology. All rights reserved.",
    ],
)
def test_other_lists_of_people_are_no_works(text):
    document = find_works(labelled(f"[Ida <Roeburn>]\n{text}\n"))
    assert (document.works, document.notices) == ((), ())


@pytest.mark.parametrize("line_break", ["\n", " "])
@pytest.mark.parametrize("tail", ["", " doi:10.5555/jiw.12", " (PDF)", "\nPDF | Code"])
def test_an_entry_never_starts_with_the_end_of_the_one_before(line_break, tail):
    titles = [TITLE, OTHER, "Sediment cores as a record of drought in the late Holocene"]
    entries = [f"{title}\n[<Roeburn> I], [<Obuya> L]\n{VENUE}, 2019, 12, 1-9.{tail}\n" for title in titles]
    document = find_works(labelled(f"Publications\n{''.join(entries)}".replace("\n", line_break)))
    assert [work.title for work in document.works] == titles
    assert [work.start for work in document.works] == [document.text.index(title) for title in titles]


def test_a_years_heading_dates_only_its_own_section(html):
    entry = "<p>Roeburn I, Obuya L. {}. {}.</p>".format
    page = html(
        f"<h1>Publications</h1><h2>2019</h2>{entry(TITLE, f'{VENUE} 12: 1-9')}{entry(OTHER, f'{VENUE} 13: 1-9 (2020)')}"
        f"<h2>Preprints</h2>{entry(OTHER, 'bioRxiv')}{entry(TITLE, 'bioRxiv, 2024')}<p>© 2026 Ida Roeburn</p>"
    )
    assert [work.year for work in page.works] == [2019, 2020, None, 2024]


def test_a_card_has_neither_its_abstract_as_title_nor_a_menus_year(html):
    abstract = "Why do lakes turn over in winter? We measure heat under the ice, and find that sunlight drives …"
    cards = (
        f"<div><h3><a href=/p>{title}</a></h3><p>{abstract}</p><p>Ida Roeburn, Lars Obuya</p><a href=/c>Cite</a></div>"
        for title in (TITLE, OTHER)
    )
    page = html(f"<h1>Publications</h1><select><option>2021<option>2015</select>{''.join(cards)}")
    assert [(work.title, work.year, len(work.authors)) for work in page.works] == [(TITLE, None, 2), (OTHER, None, 2)]


def test_a_title_that_is_a_heading_opens_its_work(html):
    details = "<p>In: Handbuch der Gewässer<br>Hg. von Tora Halvard und Mo Ostrey<br>Berlin: Springer 2019, S. 1-9.</p>"
    titles = ["Eis und Licht. Zur Geschichte der Seen", "Der Winter als Labor der Forschung", "Über Grenzen im Wasser"]
    page = html(f"<h1>Ida Roeburn</h1><h3>Aufsätze</h3>{''.join(f'<h4>{title}</h4>{details}' for title in titles)}")
    assert [(work.title, work.year, work.venue) for work in page.works] == [
        (title, 2019, "Handbuch der Gewässer") for title in titles
    ]


def test_a_badge_that_touches_a_title_is_no_part_of_it(html):
    items = (f"<li><span>JIW</span>{title}<br>Ida Roeburn, Lars Obuya<br>{VENUE}, 2019" for title in (TITLE, OTHER))
    assert [work.title for work in html(f"<h1>Papers</h1><ul>{''.join(items)}</ul>").works] == [TITLE, OTHER]


def test_a_list_of_publications_without_any_says_so_once(html):
    page = html("<h1>Publications</h1><h2>2024</h2><p>Loading…</p>")
    assert [notice.cause for notice in find_works(page).notices] == [NO_WORKS]


def test_a_list_longer_than_the_models_window_is_read_whole():
    entry = f"[<Roeburn> I], [<Dunmarrow> K] (2019) {TITLE}. {VENUE} 12: 1-9.\n"
    assert works_of(entry * 400) == [(TITLE, 2019, ["Roeburn", "Dunmarrow"])] * 400


def test_a_users_own_keys_do_not_make_a_page_a_record():
    staff = labelled("Staff\n[Ida <Roeburn>]\n[Kim <Dunmarrow>]\n[Lars <Obuya>]")
    assert find_works(replace(staff, fields={"record": {"title": TITLE}, "row": {"Title": TITLE}})).works == ()


PIECES = ["[Ida <Roeburn>]", "[<Wang> Y]", "[Kim]", ", ", " and ", "\n", ". ", '"', " (with ", ") ", "2019", "\ufdd0"]


@given(st.lists(st.sampled_from([*PIECES, f" {TITLE} ", f" {VENUE} "]), max_size=40))
def test_works_are_in_order_and_hold_their_people_whatever_the_text(pieces):
    document = find_works(labelled("".join(pieces)))
    position = 0
    for work in document.works:
        assert position <= work.start < work.end <= len(document.text)
        assert all(work.start <= document.names[index].start < work.end for index in work.authors + work.editors)
        position = work.end


@given(st.text())
def test_any_text_is_read(text):
    assert all(text[work.start : work.end].strip() for work in find_works(Document(text)).works)
