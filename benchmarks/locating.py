"""How well --investigators finds the study group in whole articles: as JATS, and printed to PDF and DOCX.

    python benchmarks/locating.py DATA [--split dev] [--keep FOLDER]

pandoc writes the DOCX, and the HTML that Chromium prints in two justified columns with running heads.
"""

import argparse
import gzip
import json
import subprocess
import tempfile
from copy import deepcopy
from html import escape
from pathlib import Path

from lxml import etree

import cognomen
from cognomen.investigators import investigators
from cognomen.readers.xml import parse_xml

STYLE = """<style>
@page { size: A4; margin: 22mm 16mm; @top-left { content: "Journal of Trials 2020, 12:34"; font: 8pt serif }
        @top-right { content: "Page " counter(page) " of " counter(pages); font: 8pt serif } }
body { font: 9.5pt/1.25 serif } main { columns: 2; column-gap: 7mm; text-align: justify }
h1 { font-size: 15pt } h2 { font-size: 10.5pt; margin: .9em 0 .3em } p { margin: 0 0 .45em }
table { font-size: 7pt; table-layout: fixed; width: 100%; overflow-wrap: anywhere; text-align: left }
</style>"""
TAGS = {"p": "p", "title": "h2", "sup": "sup", "italic": "i", "bold": "b", "list": "ul", "list-item": "li"}
TAGS |= {"break": "br", "ref": "p", "aff": "p", "corresp": "p", "def-item": "div", "caption": "div"}
TAGS |= {tag: tag for tag in ("table", "tr", "td", "th", "sub")}
HEADINGS = {"abstract": "Abstract", "ack": "Acknowledgements", "ref-list": "References"}


def typeset(element):
    """The element as plain HTML, which keeps nothing of the markup that a printed page would not show."""
    tag = etree.QName(element).localname
    if tag in ("tex-math", "object-id", "pub-id", "institution-id"):
        return ""
    spaced = tag in ("name", "ref", "element-citation", "citation", "nlm-citation", "def-item")
    inner = escape(element.text or "")
    for child in element:
        gap = ", " if child.tag == "name" and child.getnext() is not None else " " * (spaced or child.tag == "label")
        inner += typeset(child) + (escape(child.tail) if (child.tail or "").strip() else gap or child.tail or "")
    if tag in HEADINGS and element.find("title") is None:
        inner = f"<h2>{HEADINGS[tag]}</h2>{inner}"
    return f"<{TAGS[tag]}>{inner}</{TAGS[tag]}>".replace("</br>", "") if tag in TAGS else inner


def page(article):
    meta = article.find("front/article-meta")
    byline = []
    for contrib in meta.xpath("contrib-group/contrib[@contrib-type='author']"):
        if (collab := contrib.find("collab")) is not None:
            collab = deepcopy(collab)
            etree.strip_elements(collab, "contrib-group")
            byline.append(typeset(collab))
        else:
            marks = ",".join(typeset(xref) for xref in contrib.iter("xref"))
            name = " ".join(contrib.findtext(f"name/{part}", "") for part in ("given-names", "surname"))
            byline.append(f"{escape(name)}<sup>{marks}</sup>")
    front = "".join(map(typeset, meta.xpath(".//aff[not(ancestor::collab)] | author-notes | abstract")))
    rest = "".join(map(typeset, article.xpath("body | back | floats-group")))
    title = typeset(meta.find("title-group/article-title"))
    return f'<meta charset="utf-8">{STYLE}<h1>{title}</h1><p>{", ".join(byline)}</p>{front}<main>{rest}</main>'


def printed(jats, folder):
    """Return the article's file in each format, printing those that the folder does not have yet."""
    html, pdf, docx = (folder / f"{jats.name.split('.')[0]}.{extension}" for extension in ("html", "pdf", "docx"))
    if not (pdf.exists() and docx.exists()):
        html.write_text(page(parse_xml(gzip.decompress(jats.read_bytes()), str(jats))), encoding="utf-8")
        browser = ["chromium", "--headless", "--no-sandbox", "--disable-gpu", "--no-pdf-header-footer"]
        browser += ["--disable-background-networking", f"--user-data-dir={folder / 'profile'}"]
        for command in ([*browser, f"--print-to-pdf={pdf}", html], ["pandoc", html, "-o", docx]):
            subprocess.run(command, check=True, capture_output=True, timeout=300)
    return {"JATS": jats, "PDF": pdf, "DOCX": docx}


def key(last, given):
    return tuple("".join(filter(str.isalpha, (part or "").casefold())) for part in (last, given))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds corpus/")
    parser.add_argument("--split", default="test", choices=["dev", "test"])
    parser.add_argument("--keep", type=Path, help="keep the printed files here, and use them again")
    arguments = parser.parse_args()
    corpus, finder = arguments.data / "corpus" / "articles", cognomen.load()
    results = {}
    with tempfile.TemporaryDirectory() as scratch:
        folder = (arguments.keep or Path(scratch)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        for article in map(json.loads, (corpus / f"{arguments.split}.jsonl").read_text("utf-8").splitlines()):
            gold = {key(one["last"], one["given"]) for one in article["investigators"]}
            for format, file in printed(corpus / article["file"], folder).items():
                (document,) = finder.pipe(cognomen.read(file, on_error=print))
                found = {key(name.last, name.given) for name in investigators(document).names}
                results.setdefault(format, []).append((gold, found))
    print(f"articles, {arguments.split}\nformat  precision  recall    F1  lists found  false lists")
    for format, pairs in results.items():
        right = sum(len(gold & found) for gold, found in pairs)
        wanted, given = (sum(len(pair[side]) for pair in pairs) for side in (0, 1))
        lists = [bool(gold & found) for gold, found in pairs if gold]
        false = [bool(found) for gold, found in pairs if not gold]
        print(
            f"{format:6}  {100 * right / max(given, 1):9.1f}  {100 * right / wanted:6.1f}  "
            f"{200 * right / (wanted + given):4.1f}  {sum(lists):5} of {len(lists)}  {sum(false):5} of {len(false)}"
        )


if __name__ == "__main__":
    main()
