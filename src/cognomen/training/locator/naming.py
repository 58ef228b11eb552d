"""Weights for the choice of a group's name, from the labelled articles and from invented lists."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from string import ascii_uppercase

import numpy as np
from scipy.optimize import minimize

from cognomen.document import Name
from cognomen.investigators.chain import Array
from cognomen.investigators.clauses import clauses
from cognomen.investigators.group_names import byline_groups
from cognomen.investigators.groups import BY_PATTERN, options
from cognomen.investigators.paragraphs import Paragraph
from cognomen.investigators.wording import PERSON
from cognomen.training.locator.articles import Example
from cognomen.training.locator.fitting import common_features, feature_matrix
from cognomen.training.locator.phrases import (
    DIVISIONS,
    ENGLISH,
    LEADING_DIVISIONS,
    OTHER_BODIES,
    OTHER_LANGUAGES,
    SUB_TEAMS,
    TOPICS,
)

_INVENTED = 24  # lists for each article with a group
_WEIGHT_OF_INVENTED = 0.15
_WEIGHT_OF_UNAIDED = 0.1
_PENALTY = 1.0


@dataclass(frozen=True, slots=True)
class Decision:
    """The features of each option at one clause, and which options are right."""

    article: str
    features: list[tuple[str, ...]]
    is_right: list[bool]
    weight: float


def decisions(example: Example, groups: Sequence[str]) -> Iterator[Decision]:
    """Yield those of an article whose list has these groups, and of lists that are invented around their names."""
    yield from _decisions(example, groups, 1.0)
    random = Random(example.article)
    for _ in range(_INVENTED if groups else 0):
        yield from _decisions(*_invented(example.article, groups[0], random), _WEIGHT_OF_INVENTED)


def fit_groups(labelled: Sequence[Decision]) -> dict[str, float]:
    # The patterns were written with these articles in view, so the model must also do without them.
    unaided = (
        replace(
            one,
            features=[tuple(name for name in own if not name.startswith(BY_PATTERN)) for own in one.features],
            weight=one.weight * _WEIGHT_OF_UNAIDED,
        )
        for one in labelled
    )
    every = [*labelled, *unaided]
    rows = common_features((one.article, one.features) for one in every)
    matrix = feature_matrix((own for one in every for own in one.features), rows)
    owner = np.repeat(np.arange(len(every)), [len(one.features) for one in every])
    is_right, weight = np.concatenate([one.is_right for one in every]), np.array([one.weight for one in every])

    def loss(weights: Array) -> tuple[float, Array]:
        shares = np.exp(matrix @ weights)
        total, right = np.bincount(owner, shares), np.bincount(owner, shares * is_right)
        gradient = matrix.T @ (weight[owner] * shares * (1 / total[owner] - is_right / right[owner]))
        return float(weight @ np.log(total / right) + _PENALTY / 2 * weights @ weights), gradient + _PENALTY * weights

    best = minimize(loss, np.zeros(len(rows)), jac=True, method="L-BFGS-B").x
    return {name: round(float(value), 3) for name, value in zip(rows, best, strict=True)}


def _decisions(example: Example, groups: Collection[str], weight: float) -> Iterator[Decision]:
    """The labels say only which groups there are. Each begins where it is first an option."""
    group_authors, current, opens = byline_groups(example.paragraphs), None, True
    found, unmet = [], set(groups)
    for clause in clauses(example.paragraphs):
        is_listed = not example.members.isdisjoint(clause.names)
        if is_listed and len(among := options(clause, current, group_authors, opens=opens)) > 1:
            current = next((option.group for option in among if option.group in unmet), current)
            unmet -= {current}
            is_right = [option.group == current for option in among]
            found.append(Decision(example.article, [option.features for option in among], is_right, weight))
        opens = not is_listed
    yield from () if unmet else found


def _trial(random: Random) -> str:
    acronym, topic = (
        "".join(random.choices(ascii_uppercase, k=5)),
        " ".join(random.sample(TOPICS, random.randint(1, 4))),
    )
    return random.choice([acronym, acronym, topic, topic, f"{topic} {acronym}", f"{topic} ({acronym})"])


def _invented(article: str, real: str, random: Random) -> tuple[Example, list[str]]:
    """One or two groups with some of their parts, and perhaps a byline."""
    phrases = random.choice([ENGLISH] * 10 + OTHER_LANGUAGES)
    trials = [_trial(random) for _ in range(2)]
    names = [random.choice(phrases.groups).format(trial=trial) for trial in trials]
    names[0] = random.choice([real, names[0]]) if phrases is ENGLISH else names[0]
    member, author = Name(0, 0, "member"), Name(0, 0, "author")

    def listed(label: str) -> list[Paragraph]:
        people = ", ".join([PERSON] * 3) + "."
        if label.endswith((":", ".")) or label in lead_ins:
            return [Paragraph(f"{label} {people}", (member,) * 3)]
        return [Paragraph(label, kind="heading"), Paragraph(people, (member,) * 3)]

    text, groups = [], []
    if random.random() < 0.5:
        reworded = [random.choice(phrases.groups).format(trial=trials[0]), f"{random.choice(TOPICS)} {names[0]}"]
        signed = random.choice([names[0]] * 3 + reworded * (names[0] != real))
        text.append(Paragraph(f"{PERSON}, for the {signed}", (author,), "byline"))
        groups = byline_groups(text)
        text.append(Paragraph("Abstract", kind="heading"))
    if phrases is ENGLISH and random.random() < 0.25:
        other = random.choice(phrases.groups).format(trial=_trial(random))
        text.append(Paragraph(random.choice(OTHER_BODIES).format(group=other)))
    for name, trial in list(zip(names, trials, strict=True))[: random.choice([1, 1, 1, 2])]:
        lead_ins = [phrase.replace("{group}", name).replace("{trial}", trial) for phrase in phrases.lead_ins]
        headings = [phrase.replace("{group}", name).replace("{trial}", trial) for phrase in phrases.headings]
        label = random.choice([one for one in (*lead_ins, *headings) if trial not in one.replace(name, "")])
        groups = [*(groups if name != names[0] else []), name] if name in label else groups
        text += listed(label)
        for part in random.sample([*DIVISIONS, *LEADING_DIVISIONS, *SUB_TEAMS], random.randrange(4)):
            text += listed(part.format(trial=trial if trial in name else "Study") + random.choice(["", ":"]))
    if random.random() < 0.1:
        text = [Paragraph(paragraph.text.upper(), paragraph.names, paragraph.kind) for paragraph in text]
        groups = [group.upper() for group in groups]
    return Example(article, tuple(text), frozenset([member])), groups
