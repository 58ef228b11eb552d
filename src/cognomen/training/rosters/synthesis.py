"""Made-up pages of laboratories and of people, whose rosters are known by construction.

They have what misleads a reader: degrees held, alumni's present jobs, advisers, authors, menus and footers.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from cognomen.document import POSITIONS, Document, Member, Name, Part
from cognomen.readers import read_bytes
from cognomen.training.default.synthesis.draft import Sampler
from cognomen.training.rosters.phrases import DEGREES, MARKED, Phrases

_LEVELS = (*DEGREES, "phd", "masters")
_ANYONE = (*_LEVELS, "faculty", "postdoc", "postdoc", "staff", "staff", "student", "visitor")
_BEFORE = {"phd": "master", "masters": "bachelor", "postdoc": "doctorate", "visitor": "master"}
_CARDS = ("box", "box", "box", "loose", "breaks", "item", "item", "line", "row", "row", "run", "run", "grid", "prose")


def made_page(rng: Sampler) -> Document:
    html = _Site(rng).page()
    (document,) = read_bytes(MARKED.sub(r"\3", html).encode(), "page.html")
    names, roster, end = [], [], 0
    for position, former, text in MARKED.findall(html):
        start = document.text.index(text, end)
        end = start + len(text)
        parts = (Part(start + word.start(), start + word.end(), "last") for word in re.finditer(r"\S+", text))
        names.append(Name(start, end, text, tuple(parts)))
        roster += [Member(names[-1], position, former == "True")] if position else []
    document = replace(document, names=tuple(names), roster=tuple(roster))
    return replace(document, structure=(), blocks=()) if rng.chance(0.1) else document


class _Site(Phrases):
    """One page's habits."""

    def __init__(self, rng: Sampler) -> None:
        super().__init__(rng)
        self.year = rng.randint(2012, 2026)
        self.headings = rng.one("ranked", "ranked", "ranked", "ranked", "flat", "bold", "plain")
        self.card, self.tag = rng.pick(_CARDS), rng.one("h3", "h4", "h5", "b", "p", "p", "a")

    def page(self) -> str:
        rng = self.rng
        menu = [self.term(rng.one("people", "other", "other", "contact", "former", "student")) for _ in range(5)]
        tag, links = rng.one("nav", "div"), "".join(f"<li><a href=x>{item}</a></li>" for item in menu)
        parts = [self.maybe(0.6, f"<{tag}><ul>{links}</ul></{tag}>")]
        if rng.chance(0.3):
            parts += self._personal()
        else:
            is_alumni = rng.chance(0.15)
            title = self.term("former" if is_alumni else "people") if is_alumni or rng.chance(0.7) else self.words(2)
            parts += [f"<h1>{title}</h1>"] * (is_alumni or rng.chance(0.85))
            parts.append(self.maybe(0.2, f"<p>{self.term('neutral')} {self.role('phd')} {self.words(5)}.</p>"))
            parts += self._groups(2, True) if is_alumni else self._roster(2)
            parts += self._other() if rng.chance(0.25) else ()
        tag = rng.one("footer", "div")
        parts += [f"<{tag}>{self.term('footer')} {self.year} {self.name()}. {self.words(3)}</{tag}>"] * rng.chance(0.4)
        return f"<!doctype html><meta charset=utf-8><body>{''.join(parts)}"

    def _personal(self) -> Iterator[str]:
        rng, owner = self.rng, self.name()
        role = self.role(rng.one("faculty", "faculty", "postdoc", "phd", "staff"))
        tag, degree = rng.one("h1", "h1", "h2", "h3", "p"), self.maybe(0.2, f", {self.term('doctorate')}")
        yield f"<{tag}>{owner}{degree}</{tag}>"
        yield self.maybe(0.7, f"<p>{role}<br>{self.place()}<br>{self.contact()}</p>")
        yield f"<p>{owner * rng.chance(0.5)} {self.term('is')} {role}, {self.place()}. {self._past('doctorate')}</p>"
        sections = [self._other(owner), self._other(owner)]
        if rng.chance(0.4):
            heading = self.heading(2, self.term(rng.one("student", "people")))
            sections.append(iter([heading, *self._roster(3, (*_LEVELS, "postdoc"))]))
        if rng.chance(0.4):
            degrees = "".join(f"<li>{self._education()}<br>{self.adviser()}</li>" for _ in range(2))
            sections.append(iter([self.heading(2, self.term("earlier")), f"<ul>{degrees}</ul>"]))
        for section in rng.sample(sections, len(sections)):
            yield from section

    def _other(self, owner: str = "") -> Iterator[str]:
        """Publications, news or talks."""
        rng, form, items = self.rng, self.rng.randrange(5), []
        for _ in range(rng.randint(1, 4)):
            year = self.year - rng.randrange(6)
            people = [self.name(short=form == 0) for _ in range(rng.one(1, 1, 2, 3, 4, 9))]
            authors = ", ".join(people + [owner] * bool(owner))
            event, role = self.term(rng.one("graduated", "since", "other")), self.role(rng.pick(_ANYONE))
            items.append([
                f"{authors} ({year}). {self.words(7)}. <i>{self.words(2)}</i>.",
                f"<b>{self.words(7)}</b><br>{authors}<br>{self.words(2)}, {year}",
                f"{year}.{rng.randint(1, 12)}: {self.words(rng.randrange(3))} {role} {people[0]} {event}",
                f"{people[0]} {event} {self.words(3)} {role} {self.words(5)}!",
                f"{people[0]} ({self.place()})<br>{self.words(7)}<br>{year}",
            ][form])  # fmt: skip
        yield self.heading(2, self.term("other") if form > 2 or rng.chance(0.8) else self.words(2))
        yield f"<ul><li>{'</li><li>'.join(items)}</li></ul>" if rng.chance(0.6) else f"<p>{'</p><p>'.join(items)}</p>"

    def _roster(self, level: int, positions: tuple[str, ...] = POSITIONS) -> Iterator[str]:
        rng = self.rng
        if has_heading := rng.chance(0.25):
            yield self.heading(level, f"{self.term('current')} {self.term('people')}")
        yield from self._groups(level + has_heading, False, positions)
        if rng.chance(0.25):
            for position in rng.sample(_ANYONE, 2):
                heading, headed, among = self._group(position)
                forms = (f"{self.term('former')} {heading}",) * 2 + (f"{heading} ({self.term('graduated')})",)
                yield self._list(rng.pick(forms), headed, among, True, level)
        elif rng.chance(0.65):
            self.card = rng.one(self.card, "item", "line", "row", "run")
            yield self.heading(level, self.term("former"))
            yield from self._groups(level + 1, True, positions)
            if self.headings == "ranked" and rng.chance(0.3):
                yield self._list(*self._group(rng.one("collaborator", "visitor")), False, level)

    def _groups(self, level: int, former: bool, positions: tuple[str, ...] = POSITIONS) -> Iterator[str]:
        """One list of all, a list for each year, or one for each position."""
        rng = self.rng
        if rng.chance(0.45 if former else 0.25):
            yield self._list("", "member", _ANYONE, former, most=7)
        elif former and rng.chance(0.25):
            for age in (1, 2):
                year = f"{self.year - age} {self.term('graduated') * rng.chance(0.4)}"
                yield self._list(year, "member", _LEVELS, former, level)
        else:
            chosen = rng.sample(positions, rng.randint(2, 4))
            for position in sorted(chosen, key=POSITIONS.index) if rng.chance(0.7) else chosen:
                yield self._list(*self._group(position), former, level)

    def _group(self, position: str) -> tuple[str, str, tuple[str, ...]]:
        """A heading, the position that it gives, and those that its entries may state."""
        rng = self.rng
        if position == "member":
            return rng.one(self.words(2), self.term("people")), position, _ANYONE
        if position == "student" and rng.chance(0.6):
            return self.term("graduate", plural=True), position, ("phd", "masters")
        if position == "student":
            return self.term("student", plural=True), position, (*_LEVELS, "visitor")
        if position in DEGREES and rng.chance(0.3):
            among = tuple(rng.sample(sorted(DEGREES), 2))
            headings = [self.term(DEGREES[among[0]]), self.role(among[1], plural=True)]
            return rng.one(" & ", " / ", " and ").join(headings), "student", among
        if position in DEGREES and rng.chance(0.3):
            return self.term(DEGREES[position]), position, (position,)
        heading = self.role(position, plural=True)
        if position in ("staff", "faculty", "postdoc") and rng.chance(0.15):
            other = rng.pick([each for each in ("staff", "visitor", "student") if each != position])
            return f"{heading} & {self.role(other, plural=True)}", "member", (position, other)
        is_wide = rng.chance({"staff": 0.5, "faculty": 0.15}.get(position, 0))
        return heading, position, (position, position, "postdoc", rng.pick(_ANYONE)) if is_wide else (position,)

    def _list(
        self, heading: str, headed: str, among: tuple[str, ...], former: bool, level: int = 0, most: int = 3
    ) -> str:
        """A heading, which has said ``headed``, and its entries. They may state a position ``among`` those."""
        rng = self.rng
        stating = rng.one(0, 0, 1) if len(among) == 1 else rng.one(0, 0.8, 0.8, 1, 1)
        shares = {"degree": 0.15, "dates": 0.5 if former else 0.25, "topic": 0.3, "education": 0.25, "adviser": 0.15}
        shares |= {"job": 0.65 * former, "contact": 0.4, "biography": 0.25, "first": 0.15, "place": 0.2, "label": 0.6}
        habits = {habit for habit, share in shares.items() if rng.chance(share)}
        if is_run := self.card in ("run", "grid"):
            habits, stating, most = habits & {"dates"}, stating * (self.card == "run" and rng.chance(0.5)), 14
        entries, fields, leaving = [], dict[str, str](), rng.one(0, 0.15, 0.8)
        for _ in range(rng.randint(1, most)):
            stated = rng.pick(among) if rng.chance(stating) else None
            has_left = former or ("dates" in habits and rng.chance(leaving))
            fields = self._fields(self.name(stated or headed, has_left), stated, headed, has_left, habits)
            entries.append(self._entry(fields, "first" in habits))
        run = rng.one(", ", ", ", "、", "; ", " ").join(entries)
        if self.card == "run" and heading and rng.chance(0.6):
            forms = ("<p>{}: {}</p>", "<table><tr><td>{}<td>{}</table>", f"<p>{self.words(4)} {{}} include {{}}.</p>")
            return rng.pick(forms).format(heading, run)
        above = self.heading(level, heading) if heading else ""
        above += f"<p>{self.words(9)}.</p>" * rng.chance(0.08)
        if self.card == "run" and former and rng.chance(0.6):
            cohort = self.maybe(0.5, self.term(rng.one("since", "graduated")))
            return f"{above}<p>{self.year - rng.randint(3, 15)} {cohort}{rng.one(':', '')} {run}</p>"
        if self.card == "grid":
            rows = ("<tr><td>" + "<td>".join(entries[start : start + 3]) for start in range(0, len(entries), 3))
            return f"{above}<table>{''.join(rows)}</table>"
        if self.card == "row":
            header = "".join(f"<th>{self.term('now') if key == 'job' else self.words(1)}</th>" for key in fields)
            return f"{above}<table>{f'<tr>{header}</tr>' * ('first' not in habits)}{''.join(entries)}</table>"
        around = "<ul>{}</ul>" if self.card == "item" else rng.one("{}", "<div>{}</div>")
        return above + (f"<p>{run}</p>" if is_run else around.format("".join(entries)))

    def _fields(self, name: str, stated: str | None, headed: str, former: bool, habits: set[str]) -> dict[str, str]:
        rng, position = self.rng, stated or headed
        held = "master" if position == "phd" else "bachelor" if position in ("masters", "student") else "doctorate"
        held = held if rng.chance(0.7) or held == "bachelor" else rng.one("bachelor", "master")
        fields, first = {"name": name}, self.year - rng.randint(3, 9) if former else self.year - rng.randrange(3)
        if "degree" in habits and position != "undergraduate" and not (former and position == "member"):
            title = self.term("faculty" if position in ("faculty", "collaborator") else "title")
            fields["name"] = rng.one(f"{name}, {self.term(held)}", f"{title} {name}", f"{self.term(held)} {name}")
        if stated:
            is_degree = stated in DEGREES and rng.chance(0.6 if former else 0.15)
            fields["role"] = self.term(DEGREES[stated]) if is_degree else self.role(stated)
            if is_degree and former and rng.chance(0.4):
                fields["role"] += rng.one(" in {}", " ({})").format(self.words(2)) + f", {first + 2}"
            elif stated in _LEVELS and rng.chance(0.08):
                fields["role"] += f", {self.role('staff')}"
            elif stated in _BEFORE and rng.chance(0.15):
                earlier = self.term(_BEFORE[stated])
                fields["role"] = rng.one(f"{earlier}/", f"{earlier}, " if former else f"{earlier} ") + fields["role"]
        elif rng.chance(0.1):
            fields["role"] = self.words(2)
        if headed in ("collaborator", "visitor") and self.card not in ("run", "grid") and rng.chance(0.6):
            fields["home"] = f"{self.role(rng.one('faculty', 'faculty', 'staff', 'phd'))}, {self.place()}"
        if "dates" in habits:
            dash, last = rng.one("-", " – ", "~"), first + rng.randint(1, 3)
            ended = (f"{first}{dash}{last}", f"{first}.9{dash}{last}.3", f"{self.term('graduated')} {last}", str(first))
            running = (f"{first}{dash}", f"{first}{dash}{self.term('current')}", f"{self.term('since')} {first}")
            dates = rng.pick(
                ended if former else (*running, str(self.year - rng.randrange(2)), f"{first}{dash}{self.year + 3}")
            )
            key = "role" if stated and self.card != "row" and rng.chance(0.6) else "dates"
            fields[key] = rng.one("{} {}", "{} ({})").format(fields.get(key, ""), dates).strip()
        job = f"{self.role(rng.one('faculty', 'faculty', 'staff', 'staff', 'postdoc', 'phd'))}, " * rng.chance(0.7)
        # Unless it is labelled, only the position that is known already tells a student's or postdoc's job from it.
        is_bare = "label" not in habits and (position != "member" or self.card == "row")
        label = "" if is_bare else self.term("now") + rng.one(": ", " ")
        again = f"⟦  {MARKED.findall(name)[0][2].split()[0]}⟧"
        told = f"{self.term('is')} {self.role(stated)}" if stated else self.words(3)
        further = {
            "place": self.place(),
            "topic": f"{self.term('thesis')}: " * ("label" in habits) + self.words(5),
            "adviser": self.adviser(),
            "job": f"{label}{job}{self.place()}",
            "education": self._education(held) if position != "undergraduate" else self.words(2),
            "contact": self.contact(),
            "biography": f"{again} {told} {self.words(8)}. {self._past(held)}",
        }
        if self.card == "prose" or ("biography" in habits and self.card in ("box", "loose") and rng.chance(0.5)):
            fields = {key: field for key, field in fields.items() if key != "role" or "dates" in habits}
            habits = habits - {"education"} | {"biography"}
        elif self.card not in ("box", "loose", "breaks"):
            habits = habits - {"biography"}
        return fields | {key: field for key, field in further.items() if key in habits}

    def _entry(self, fields: dict[str, str], has_role_first: bool) -> str:
        name, *rest = fields.values()
        lead = [rest.pop(0)] if has_role_first and {"role", "dates"} & {*list(fields)[1:2]} else []
        if self.card in ("box", "loose", "prose"):
            lines = [*(f"<p>{each}</p>" for each in lead), f"<{self.tag} href=x>{name}</{self.tag}>"]
            card = "".join(lines + [f"<p>{each}</p>" for each in rest])
            return card if self.card == "loose" and not lead else f"<div class=card>{card}</div>"
        if self.card == "breaks":
            return f"<p>{'<br>'.join([*lead, name, *rest])}</p>"
        if self.card == "row":
            return f"<tr><td>{'</td><td>'.join([*lead, name, *rest])}</td></tr>"
        if self.card in ("run", "grid"):
            return name + f" ({', '.join(rest)})" * bool(rest)
        form = {"h3": " ({})", "h4": " - {}", "h5": " {}"}.get(self.tag, ", {}")
        line = " ".join([*lead, name]) + form.format(", ".join(rest)) * bool(rest)
        return f"<li>{line}</li>" if self.card == "item" else f"<p>{line}</p>"

    def _past(self, degree: str) -> str:
        return f"{self._education(degree)}, {self.adviser()}. {self.words(10)}."

    def _education(self, degree: str = "doctorate") -> str:
        rng, year = self.rng, self.year - self.rng.randint(3, 15)
        where = rng.one(", {}", ", {}", " ({})", " in {}").format(self.place())
        when = rng.one(f", {year}", f" ({year - 4}-{year})", "")
        return f"{self.term('earlier')} " * rng.chance(0.6) + f"{self.term(degree)}{where}{when}"

    def heading(self, level: int, text: str) -> str:
        if self.headings in ("bold", "plain"):
            return f"<p><b>{text}</b></p>" if self.headings == "bold" else f"<p>{text}{self.rng.one('', ':')}</p>"
        return f"<h{level}>{text}</h{level}>" if self.headings == "ranked" else f"<h2>{text}</h2>"
