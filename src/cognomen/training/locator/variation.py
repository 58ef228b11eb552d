"""The labelled articles as users also bring them: from PDF, without headings, in capitals, reworded, or cut out."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from random import Random
from string import ascii_uppercase

from cognomen.document import Name
from cognomen.investigators import wording
from cognomen.investigators.group_names import byline_groups, group_name
from cognomen.investigators.outline import Outline
from cognomen.investigators.paragraphs import Paragraph
from cognomen.investigators.wording import PERSON
from cognomen.training.locator.articles import Example
from cognomen.training.locator.phrases import (
    CITATIONS,
    DIVISIONS,
    ENGLISH,
    LEADING_DIVISIONS,
    LESSER_LISTS,
    OTHER_LANGUAGES,
    PLAIN_HEADINGS,
    POINTERS,
    REASONS,
    TASKS,
    THANKS,
    Phrases,
)

_REFERENCES_KEPT = 12  # more would cost time and teach nothing
_LINES_OF_A_LEAD_IN = 3
_SHORT_LIST = 4
_LONG_LIST = 12  # members; a shorter one does not show by itself what it is
_RUNNING_HEADS = ("Journal of Trials 2020, 12:34", "Page 7 of 9", "Table 2 (continued)", "8")
_ENTRIES = (
    "{}",
    "{}",
    "{} 2,14",
    "{}, MD",
    "{} (Oslo, Norway)",
    "{}, Department of Medicine, University Hospital, Lyon, France",
)


def variations(example: Example, seed: int = 0) -> Iterator[Example]:
    """Yield several variations of a whole article."""
    random = Random(f"{seed} {example.article}")
    yield _as_printed(example, random)
    yield random.choice([_in_capitals, _without_headings])(_as_printed(example, random))
    reworded = [
        _reworded(_shortened(example, random), phrases, random)
        for phrases in (ENGLISH, ENGLISH, ENGLISH, random.choice(OTHER_LANGUAGES))
    ]
    for one in reworded:
        yield random.choice([one, _without_headings(_as_printed(one, random))])
    yield from _excerpts(random.choice([example, example, *reworded]), random)


def _with(example: Example, paragraphs: Iterable[Paragraph]) -> Example:
    return replace(example, paragraphs=tuple(paragraph for paragraph in paragraphs if paragraph.text))


def _split(paragraph: Paragraph, offset: int) -> tuple[Paragraph, Paragraph]:
    count = paragraph.text.count(PERSON, 0, offset)
    head = Paragraph(paragraph.text[:offset].strip(), paragraph.names[:count], paragraph.kind)
    return head, Paragraph(paragraph.text[offset:].strip(), paragraph.names[count:], paragraph.kind)


def _joined(first: Paragraph, second: Paragraph, joint: str = " ") -> Paragraph:
    return Paragraph(first.text + joint + second.text, first.names + second.names)


def _as_printed(example: Example, random: Random) -> Example:
    """Nothing shows what is byline or reference, some headings run in, and pages break paragraphs."""
    printed: list[Paragraph] = []
    references, previous = 0, Paragraph("")
    for paragraph in example.paragraphs:
        references += paragraph.kind == "reference"
        plain = replace(paragraph, kind="paragraph") if paragraph.kind in ("byline", "reference") else paragraph
        spaces = [match.start() for match in re.finditer(" ", plain.text)] if plain.names else []
        if paragraph.kind == "reference" and references > _REFERENCES_KEPT:
            continue
        if paragraph.kind == previous.kind == "byline" and previous.text.startswith(PERSON) and paragraph.names:
            printed.append(_joined(printed.pop(), plain, ", "))
        elif previous.kind == "heading" and paragraph.kind == "paragraph" and random.random() < 0.2:
            printed.append(_joined(printed.pop(), plain, random.choice([" ", ": ", ". "])))
        elif spaces and random.random() < 0.2:
            head, rest = _split(plain, random.choice(spaces))
            printed += [head, Paragraph(random.choice(["", *_RUNNING_HEADS])), rest]
        else:
            printed.append(plain)
        previous = paragraph
    return _with(example, printed)


def _without_headings(example: Example) -> Example:
    """The standard sections lose their titles, and other headings are lines like any other."""
    kept = (p for p in example.paragraphs if not (p.kind == "heading" and wording.section(p.text) and len(p.text) < 30))
    return _with(example, (replace(p, kind="paragraph") if p.kind == "heading" else p for p in kept))


def _in_capitals(example: Example) -> Example:
    return _with(example, (replace(paragraph, text=paragraph.text.upper()) for paragraph in example.paragraphs))


def _shortened(example: Example, random: Random) -> Example:
    """Most of the byline, body and references go, which the other variations have already."""
    sections = Outline(example.paragraphs).sections
    listed = [index for index, p in enumerate(example.paragraphs) if not example.members.isdisjoint(p.names)]
    kept = range(listed[0] - _LINES_OF_A_LEAD_IN, listed[-1] + 1) if listed else range(0)
    return _with(
        example,
        (
            paragraph
            for index, (paragraph, section) in enumerate(zip(example.paragraphs, sections, strict=True))
            if index in kept
            or section not in ("front", "body", "references")
            or (not paragraph.names and section == "front")
            or wording.section(paragraph.text)
            or random.random() < 0.15
        ),
    )


def _around_list(example: Example) -> tuple[list[Paragraph], list[Paragraph], list[Paragraph]]:
    """What stands above the first member, the list from there on, and what stands below its last paragraph."""
    text = list(example.paragraphs)
    listed = [index for index, paragraph in enumerate(text) if not example.members.isdisjoint(paragraph.names)]
    if not listed:
        place = next((i for i, p in enumerate(text) if wording.section(p.text) == "references"), len(text))
        return text[:place], [], text[place:]
    first = text[listed[0]]
    signs = (match.start() for match in re.finditer(PERSON, first.text))
    lead, rest = _split(first, next(s for s, name in zip(signs, first.names, strict=True) if name in example.members))
    return [*text[: listed[0]], lead], [rest, *text[listed[0] + 1 : listed[-1] + 1]], text[listed[-1] + 1 :]


def _reworded(example: Example, phrases: Phrases, random: Random) -> Example:
    """The list, if there is one, gets another lead-in and perhaps another layout and place, and thanks beside it."""
    above, listed, below = _around_list(example)
    people = [name for paragraph in example.paragraphs for name in paragraph.names if len(name.parts) > 1]
    group_authors = byline_groups(example.paragraphs) if phrases is ENGLISH else []
    group = re.sub("[{}]", "", group_authors[0]) if group_authors else random.choice(phrases.groups)

    def phrase(choices: Sequence[str]) -> Paragraph:
        several = ", ".join([random.choice(_ENTRIES).format(PERSON)] * random.choice([2, 3, 4, 6, 9, 15]))
        trial = "".join(random.choices(ascii_uppercase, k=5))
        text = random.choice(choices).replace("{group}", group).format(names=several, name=PERSON, trial=trial)
        # At another offset, a member's name is that of somebody who is none.
        return Paragraph(text, tuple(replace(name, start=-1) for name in random.choices(people, k=text.count(PERSON))))

    if not people:
        return example
    titles = [index for index, paragraph in enumerate(below) if wording.section(paragraph.text) == "references"]
    if phrases is ENGLISH and titles and random.random() < 0.3:
        below.insert(titles[0] + 1, phrase(CITATIONS))
    thanks = [[phrase(phrases.others) for _ in range(random.randrange(3))] for _ in ("before", "after")]
    if not listed:
        return _with(example, [*above, *thanks[0], *thanks[1], *below])
    above.pop()
    while above and not (above[-1].names or above[-1].is_prose or wording.section(above[-1].text)):
        above.pop()  # the list's own headings
    members = [name for paragraph in listed for name in paragraph.names if name in example.members]
    is_long = len(members) >= _LONG_LIST and phrases is ENGLISH
    if phrases is ENGLISH and random.random() < 0.15:
        tasks = random.sample(TASKS, random.randint(3, 10))
        title = Paragraph("Author Contributions", kind=random.choice(["heading", "paragraph"]))
        thanks[1][:] = [title, *(phrase([f"{task}: {{names}}."]) for task in tasks)]
    if phrases is ENGLISH and len(members) >= _SHORT_LIST and random.random() < 0.15:
        group = group if group_authors else phrase(["{group}"]).text
        return _with(example, _referred_to([*above, *thanks[0]], members, below, group, random))
    if is_long and random.random() < 0.25:
        heading = phrase(random.choice([phrases.headings, PLAIN_HEADINGS]))
        listed = [replace(heading, kind="heading"), *_in_divisions(members, random)]
        return _with(example, [*above, *thanks[0], *listed, *thanks[1], *below])
    if is_long and random.random() < 0.15:  # as in a footnote to the group author
        listed = [replace(phrase(PLAIN_HEADINGS), kind="heading"), _in_a_sentence(members, random)]
        return _with(example, [*above, *thanks[0], *listed, *below])
    if phrases is ENGLISH and random.random() < 0.1:
        few = _in_a_sentence(members[: random.randint(2, 6)], random)
        sentence = _joined(_joined(phrase(THANKS), replace(few, text=few.text.rstrip("."))), phrase(REASONS))
        return _with(example, [*above, *thanks[0], sentence, *thanks[1], *below])
    if random.random() < 0.4:
        listed = _laid_out(members, random)
    if random.random() < 0.35:
        listed = [replace(phrase(phrases.headings), kind=random.choice(["heading", "paragraph"])), *listed]
    elif (lead_in := phrase(phrases.lead_ins)).text.endswith(":") and random.random() < 0.3:
        listed = [lead_in, *listed]
    else:
        listed = [_joined(lead_in, listed[0]), *listed[1:]]
        if "thanks" in wording.cues(lead_in.text) and phrases is ENGLISH and random.random() < 0.5:
            last = listed.pop()
            listed.append(_joined(replace(last, text=last.text.rstrip(".")), phrase(REASONS)))
    if group_name(listed[0].text.partition(PERSON)[0]) and phrases is ENGLISH and random.random() < 0.2:
        random.choice(thanks).append(phrase(LESSER_LISTS))
    if len(thanks[1]) in (1, 2) and listed[-1].text.endswith(".") and random.random() < 0.5:
        listed.append(_joined(listed.pop(), thanks[1].pop()))
    block = [*thanks[0], *listed, *thanks[1]]
    in_place, at_the_end = [*above, *block, *below], [*above, *below, *block]
    in_a_supplement = [Paragraph("Supplementary Appendix"), *listed, *(p for p in above if p.kind != "byline")]
    return _with(example, random.choices([in_place, at_the_end, in_a_supplement], [6, 3, 1])[0])


def _referred_to(
    above: list[Paragraph], members: Sequence[Name], below: list[Paragraph], group: str, random: Random
) -> list[Paragraph]:
    """The list has no lead-in. It is a footnote to the byline's group, or stands in the appendix."""
    above = [paragraph for paragraph in above if group not in paragraph.text]
    byline = next((index for index, paragraph in enumerate(above) if paragraph.names), -1) + 1
    mark, listed = random.choice("**†¶1"), _in_a_sentence(members[: random.choice([4, 8, 20, 100])], random)
    signature = [Paragraph(f"{random.choice(['for', 'on behalf of', 'and'])} the {group}{mark}")]
    if random.random() < 0.5:
        text = [*above[:byline], *signature, *above[byline:], *below]
        text.insert(
            random.choice([byline + 1, min(byline + 12, len(text)), len(above) + 1]),
            _joined(Paragraph(mark), listed, ""),
        )
        return text
    pointer = [Paragraph(mark + random.choice(POINTERS).replace("{group}", group))]
    front = random.choice([signature, pointer, signature + pointer])
    appendix = [Paragraph(random.choice(["Appendix", "APPENDIX", "Appendix 1"])), listed]
    return [*above[:byline], *front, *above[byline:], *random.choice([appendix + below, below + appendix])]


def _in_a_sentence(members: Sequence[Name], random: Random) -> Paragraph:
    entry = random.choice(_ENTRIES).format(PERSON)
    return Paragraph(random.choice([", ", "; "]).join([entry] * len(members)) + ".", tuple(members))


def _in_divisions(members: Sequence[Name], random: Random) -> list[Paragraph]:
    """The members under several labels, of which one speaks of investigators."""
    labels = [*random.sample(DIVISIONS, random.randint(1, 4)), random.choice(LEADING_DIVISIONS)]
    random.shuffle(labels)
    cuts = [0, *sorted(random.sample(range(2, len(members) - 1, 2), len(labels) - 1)), len(members)]
    joint = random.choice([": ", ": ", " – ", ". "])
    return [
        _joined(Paragraph(label), _in_a_sentence(members[start:end], random), joint)
        for label, (start, end) in zip(labels, pairwise(cuts), strict=True)
    ]


def _laid_out(members: Sequence[Name], random: Random) -> list[Paragraph]:
    """The first few or many members in one sentence, a name a line, as a numbered list or as a table."""
    members = members[: random.choice([2, 3, 5, 10, 30])]
    entry, in_a_sentence = random.choice(_ENTRIES).format(PERSON), [_in_a_sentence(members, random)]
    lines = [Paragraph(entry, (name,)) for name in members]
    numbered = [replace(line, text=f"{number}. {line.text}") for number, line in enumerate(lines, 1)]
    rows = [replace(line, kind="row") for line in lines]
    return random.choice([in_a_sentence, in_a_sentence, lines, numbered, rows])


def _excerpts(example: Example, random: Random) -> Iterator[Example]:
    """What a user may paste: the list alone, its beginning, the closing paragraphs, or some references."""
    above, listed, below = _around_list(example)
    cited = [replace(p, kind="paragraph") for p in example.paragraphs if p.kind == "reference"]
    if listed:
        members = [name for paragraph in listed for name in paragraph.names if name in example.members]
        whole = [*above[-random.randint(2, 5) : -1], _joined(above[-1], listed[0]), *listed[1:], *below[:2]]
        yield _with(example, listed)
        yield _with(example, _laid_out(members[: random.choice([1, 3, 30])], random))
        yield _with(example, (replace(paragraph, text=paragraph.text.strip()) for paragraph in whole))
        if group_name(above[-1].text):  # a short list, and references right below it
            few = _joined(above[-1], _in_a_sentence(members[: random.randint(3, 6)], random))
            yield _with(example, [Paragraph("Abstract"), Paragraph("Acknowledgements"), few, *cited[:_REFERENCES_KEPT]])
    else:
        titles = [index for index, p in enumerate(example.paragraphs) if wording.section(p.text) == "thanks"]
        for start in titles[-1:]:
            yield _with(example, example.paragraphs[start + random.randrange(2) : start + 4])
    yield _with(example, cited[: random.randint(1, 5)])
