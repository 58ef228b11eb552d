"""Options that every recipe takes."""

from pathlib import Path
from typing import Annotated

import typer

Train = Annotated[list[Path], typer.Option(metavar="FILE...", help="Labelled documents to learn from.")]
Dev = Annotated[
    list[Path] | None, typer.Option(metavar="FILE...", help="Labelled documents to choose the best epoch by.")
]
Output = Annotated[
    Path, typer.Option("--output", "-o", metavar="DIR", help="The model's folder; a killed run resumes here.")
]
Seed = Annotated[int, typer.Option(min=0, metavar="N", help="The same seed gives the same model.")]
