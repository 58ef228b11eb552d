"""Run every benchmark that trains nothing, in about an hour. The machine should be otherwise idle.

python benchmarks/run.py DATA
"""

import subprocess
import sys
from pathlib import Path

NEEDING_DATA = """accuracy layouts locating affiliations initials catalogues pdfs awkward decoding exports people works
rosters network network_scale review_page http_api batch""".split()


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    data = Path(sys.argv[1])
    pages = data / "corpus" / "unlabelled" / "homepages.jsonl.gz"
    runs = {name: [data] for name in NEEDING_DATA} | {"speed": [pages, "--every", "12"], "limits": []}
    runs["command"] = [data / "corpus" / name / "files" for name in ("lab-pages", "homepages")]
    failed = []
    for name, arguments in runs.items():
        print(f"\n## {name}\n", flush=True)
        command = [sys.executable, Path(__file__).with_name(f"{name}.py"), *arguments]
        if subprocess.run(command, check=False).returncode:
            failed.append(name)
    if failed:
        sys.exit(f"failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
