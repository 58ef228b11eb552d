"""Rebuild the bundled affiliation model from the train split and made-up lists.

python -m cognomen.training.affiliations DATA
"""

import argparse
import sys
from pathlib import Path

from cognomen.affiliations.model import BUNDLED, save
from cognomen.errors import CognomenError
from cognomen.training.affiliations.fitting import fit_scope, fit_tagger, with_mistakes, with_omissions
from cognomen.training.affiliations.labels import examples, read_labelled_lists
from cognomen.training.affiliations.lexicon import build_lexicon
from cognomen.training.affiliations.synthesis import read_material, synthetic_lists
from cognomen.training.default.synthesis.draft import Sampler

_SYNTHETIC_LISTS = 2000
_FOR_THE_TAGGER = 900  # passages; with more, made-up wording would drown the real


def train(data: Path, folder: Path) -> None:
    labelled = read_labelled_lists(data / "corpus" / "affiliations" / "train.jsonl.gz")
    lexicon, material = build_lexicon(data / "lexicon"), read_material(data / "lexicon")
    real, made_up = (
        [example for one in lists for example in examples(one)]
        for lists in (labelled, synthetic_lists(material, _SYNTHETIC_LISTS, seed=0))
    )
    untaught = fit_tagger(
        made_up[:_FOR_THE_TAGGER], lexicon
    )  # it errs on the real lists, as the final tagger will on new ones
    sampler = Sampler(0)
    flawed = [with_mistakes(example, untaught) for example in real] + [with_omissions(one, sampler) for one in made_up]
    save(fit_tagger([*real, *made_up[:_FOR_THE_TAGGER]], lexicon), fit_scope(flawed, lexicon), folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds corpus/ and lexicon/")
    parser.add_argument("--output", type=Path, default=BUNDLED, help="the folder to write the model to")
    arguments = parser.parse_args()
    try:
        train(arguments.data, arguments.output)
    except CognomenError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
