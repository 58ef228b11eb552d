"""An evaluation as text and as JSON."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from cognomen.evaluation.scores import Evaluation
from cognomen.evaluation.significance import Comparison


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


def comparison_text(comparisons: Mapping[str, Comparison]) -> str:
    lines = ["level  first F1  second F1  difference      95% interval  only first  only second  McNemar p"]
    for level, one in comparisons.items():
        interval = f"{one.interval[0]:+.2f} to {one.interval[1]:+.2f}"
        lines.append(
            f"{level:<6} {one.first.f1:8.2f} {one.second.f1:10.2f} {one.difference:+11.2f} {interval:>17} "
            f"{one.only_first:11d} {one.only_second:12d} {one.p:10.3g}"
        )
    return "\n".join(lines)


def comparison_record(comparisons: Mapping[str, Comparison]) -> dict[str, Any]:
    return {
        level: {
            "first_f1": round(one.first.f1, 2),
            "second_f1": round(one.second.f1, 2),
            "difference": round(one.difference, 2),
            "interval": [round(edge, 2) for edge in one.interval],
            "only_first": one.only_first,
            "only_second": one.only_second,
            "mcnemar_p": one.p,
        }
        for level, one in comparisons.items()
    }
