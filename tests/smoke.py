"""Use an install that has no test tools: ``python tests/smoke.py core`` or ``serve``. ``make lowest`` runs both."""

import json
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

from made_files import column, docx, paragraph, pdf
from serving import Server

EXAMPLES = Path(__file__).parent.parent / "examples"
TEXT = "Steering committee: Tilda K. Varnum, Peter Okoro."
FORMATS = "table jsonl csv xlsx medline pubmed pubmed-deposit jats csl bibtex ris html".split()


def run(*arguments):
    done = subprocess.run([sys.executable, "-m", "cognomen", *map(str, arguments)], capture_output=True, check=False)
    assert done.returncode == 0, f"{arguments}\n{done.stderr.decode()}"
    return done.stdout.decode()


def core(folder):
    """Every reader's and writer's library is called at least once."""
    assert "find" in run("--help")
    inputs = {
        "a.pdf": pdf(column(50, 50, [TEXT])),
        "a.docx": docx(paragraph(TEXT)),
        "a.md": f"# Trial\n\n{TEXT}".encode(),
        "a.html": f"<p>{TEXT}</p>".encode(),
        "a.xml": f"<article><body><p>{TEXT}</p></body></article>".encode(),
        "CITATION.cff": b"cff-version: 1.2.0\nauthors:\n  - family-names: Okoro\n    given-names: Peter\n",
        "windows.txt": f"{TEXT} Coordinated by José Núñez and Zoë Müller.".encode("cp1252"),
        "mojibake.txt": f"{TEXT} Coordinated by JosÃ© MÃ¼ller.".encode(),
    }
    for name, content in inputs.items():
        (folder / name).write_bytes(content)
        assert "Okoro" in run("find", folder / name), name
    for format in FORMATS:
        run("find", EXAMPLES / "heron-trial.txt", "--investigators", "-f", format, "-o", folder / f"out.{format}")
    assert run("find", folder / "out.xlsx", "--column", "text")
    assert "Okoro" in run("parse", "Okoro JA")
    assert "Okoro" in run("people", folder / "a.md", "--graph", folder / "people.graphml")
    assert "Okoro" in run("find", folder / "a.html", "--affiliations", "--works", "--roster")
    assert "people" in run("network", EXAMPLES / "homepages", "-o", folder / "network")
    assert "1 document" in run("batch", folder / "a.pdf", "--workers", 1, "-o", folder / "batch")
    assert "1 added" in run("annotate", "init", folder / "store", folder / "a.html")


def serve(folder):
    upload = f'--b\r\nContent-Disposition: form-data; name="file"; filename="a.txt"\r\n\r\n{TEXT}\r\n--b--\r\n'
    requests = [
        ("/v1/find", "application/json", json.dumps({"text": TEXT})),
        ("/v1/find/batch", "application/json", json.dumps({"texts": [TEXT] * 1000})),  # large, so in a worker
        ("/v1/parse", "application/json", json.dumps({"names": ["Okoro JA"]})),
        ("/v1/find/file", "multipart/form-data; boundary=b", upload),
    ]
    with Server(folder / "store") as server:
        for page in ("/", "/healthz", "/openapi.json"):
            urllib.request.urlopen(server.url + page).close()
        for route, kind, body in requests:
            request = urllib.request.Request(server.url + route, body.encode(), {"Content-Type": kind})
            with urllib.request.urlopen(request) as response:
                assert "Okoro" in response.read().decode(), route


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        {"core": core, "serve": serve}[sys.argv[1]](Path(scratch))
