"""What the network has learnt, as JSON files that ``cognomen.training.network.rebuild`` writes."""

import gzip
import json
from pathlib import Path
from typing import Any

from cognomen.errors import ModelError, check_version

FORMAT_VERSION = 1
BUNDLED = Path(__file__).parents[1] / "data" / "network"


def read_weights(name: str, folder: Path = BUNDLED) -> dict[str, Any]:
    path = folder / f"{name}.json.gz"
    try:
        content: dict[str, Any] = json.loads(gzip.decompress(path.read_bytes()))
    except (OSError, EOFError, ValueError) as error:
        raise ModelError("missing or damaged; install cognomen again", path) from error
    check_version(content.pop("format_version", None), FORMAT_VERSION, "format version", path, ModelError)
    return content


def write_weights(name: str, content: dict[str, Any], folder: Path = BUNDLED) -> None:
    text = json.dumps({"format_version": FORMAT_VERSION} | content, sort_keys=True, separators=(",", ":"))
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{name}.json.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
