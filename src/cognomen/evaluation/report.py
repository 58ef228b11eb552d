"""An evaluation as text and as JSON."""

from dataclasses import asdict
from typing import Any

from cognomen.evaluation.scores import Evaluation


def as_text(result: Evaluation, errors: int = 0) -> str:
    lines = [f"{m.kind:<11} {m.text!r} in {m.context!r} ({m.document})" for m in result.mistakes[:errors]]
    lines.append("level  precision  recall      F1    gold")
    lines += [
        f"{level:<6} {score.precision:9.2f} {score.recall:7.2f} {score.f1:7.2f} {score.gold:7d}"
        for level, score in result.levels.items()
    ]
    lines.append(f"wholly right: {result.clean_documents} of {result.documents} documents ({result.clean:.2f}%)")
    return "\n".join(lines)


def as_record(result: Evaluation, errors: int = 0) -> dict[str, Any]:
    record: dict[str, Any] = {
        level: {rate: round(getattr(score, rate), 2) for rate in ("precision", "recall", "f1", "gold")}
        for level, score in result.levels.items()
    }
    record["clean"] = round(result.clean, 2)
    if errors:
        record["errors"] = [asdict(mistake) for mistake in result.mistakes[:errors]]
    return record
