"""Run every benchmark that trains nothing, in about 30 minutes. The machine should be otherwise idle.

python benchmarks/run.py DATA
"""

import subprocess
import sys
from pathlib import Path

NEEDING_DATA = ("accuracy", "speed", "locating", "initials", "people", "review_page", "http_api", "batch")


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    failed = []
    for name in (*NEEDING_DATA, "limits"):
        print(f"\n## {name}\n", flush=True)
        data = sys.argv[1:] if name in NEEDING_DATA else []
        if subprocess.run([sys.executable, Path(__file__).with_name(f"{name}.py"), *data], check=False).returncode:
            failed.append(name)
    if failed:
        sys.exit(f"failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
