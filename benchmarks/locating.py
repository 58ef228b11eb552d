"""How well --investigators finds the study group in whole articles.

    python benchmarks/locating.py DATA                            the bundled locator, on articles that are new to it
    python benchmarks/locating.py DATA --cross-validate ENCODER   new locators, on train and dev articles of other folds

Members are compared as sets of (last, given), in case-folded letters.
"""

import argparse
import zlib
from collections import Counter
from pathlib import Path

import cognomen
from cognomen.investigators import investigators
from cognomen.investigators.group_names import own_words
from cognomen.terminal import aligned
from cognomen.training.locator.articles import article_example, whole_articles
from cognomen.training.locator.rebuild import lessons

HELD_OUT = {
    "study-groups, test": ["study-groups/test"],
    "articles, test": ["articles/test"],
    "members, dev and test": ["members/dev", "members/test"],
    "pdfs, dev and test": ["pdfs/dev", "pdfs/test"],
    "members, marked": ["members/marked"],
}
FOLDS = 4


def key(last, given):
    return tuple("".join(filter(str.isalpha, (part or "").casefold())) for part in (last, given))


def keys(people):
    return {key(person["last"], person.get("given")) for person in people}


def is_worded_otherwise(groups, wanted):
    """Whether the groups are as many, and each has a labelled one's own words: "HERON Group", "HERON investigators"."""
    found, labelled = (sorted(sorted(own_words(group)) for group in each) for each in (groups, wanted))
    return found == labelled


def counted(labels, document):
    """What one article adds to the figures. A byline author whom the publisher's list leaves out is excused."""
    members = [name for name in document.names if name.listed_in]
    wanted = keys(labels["investigators"])
    found = {key(name.last, name.given) for name in members} - (keys(labels.get("authors", ())) - wanted)
    groups = {name.group for name in members if name.group}
    counts = Counter(right=len(wanted & found), wanted=len(wanted), found=len(found))
    counts.update(doubts=len(document.doubts))
    if not wanted:
        says_so = any("supplement" in notice.cause for notice in document.notices)
        counts.update(without=1, false=bool(found), elsewhere=labels.get("elsewhere", False))
        counts.update(said=says_so and labels.get("elsewhere", False))
    elif found == wanted:
        counts.update(lists=1, whole=1, whole_checked=document.check)
    else:
        counts.update(lists=1, faulty=1, faulty_checked=document.check)
    if wanted and labels.get("groups"):
        counts.update(named=1, named_rightly=groups == set(labels["groups"]))
        if groups != set(labels["groups"]):
            fault = "reworded" if is_worded_otherwise(groups, labels["groups"]) else "misnamed" if groups else "unnamed"
            is_doubted = any(doubt.kind in ("group", "left-out") for doubt in document.doubts)
            counts.update({fault: 1, f"{fault}_doubted": is_doubted})
    return counts


def figures(results):
    counts = sum((counted(labels, document) for labels, document in results), Counter())
    shares = {
        "lists wholly right": ("whole", "lists"),
        "faulty lists with a doubt": ("faulty_checked", "faulty"),
        "right lists with a doubt": ("whole_checked", "whole"),
        "articles without a list that yield anyone": ("false", "without"),
        "group's name exactly right": ("named_rightly", "named"),
        "other wordings of the right group that are in doubt": ("reworded_doubted", "reworded"),
        "wrong groups that are in doubt": ("misnamed_doubted", "misnamed"),
        "missing groups that are in doubt": ("unnamed_doubted", "unnamed"),
        "lists elsewhere that get a notice": ("said", "elsewhere"),
    }
    return [
        ["precision", f"{100 * counts['right'] / max(counts['found'], 1):.1f}"],
        ["recall", f"{100 * counts['right'] / counts['wanted']:.1f}"],
        ["F1", f"{200 * counts['right'] / (counts['wanted'] + counts['found']):.1f}"],
        ["doubts for 100 members", f"{100 * counts['doubts'] / counts['wanted']:.1f}"],
        *([what, f"{counts[part]} of {counts[total]}"] for what, (part, total) in shares.items() if counts[total]),
    ]


def cross_validated(corpus, articles, finder, encoder):
    """An article's variations and its cut-out list are all in its own fold."""
    everything = lessons(corpus, articles)
    for fold in range(FOLDS):
        locator = everything.locator(encoder, lambda article, fold=fold: fold_of(article) != fold)
        for labels, document in articles:
            if fold_of(article_example(labels, document).article) == fold:
                yield labels, investigators(document, finder=finder, locator=locator)


def fold_of(article):
    return zlib.crc32(article.encode()) % FOLDS


def show(title, results):
    print(title, aligned(figures(results)), sep="\n", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder that holds corpus/")
    parser.add_argument("--cross-validate", type=Path, metavar="ENCODER", help="the folder of all-MiniLM-L6-v2")
    arguments = parser.parse_args()
    corpus, finder = arguments.data / "corpus", cognomen.load()
    if arguments.cross_validate:
        articles = list(whole_articles(corpus, finder))
        show(f"train and dev, {FOLDS} folds", cross_validated(corpus, articles, finder, arguments.cross_validate))
        return
    for title, splits in HELD_OUT.items():
        articles = whole_articles(corpus, finder, splits)
        show(title, ((labels, investigators(document, finder=finder)) for labels, document in articles))


if __name__ == "__main__":
    main()
