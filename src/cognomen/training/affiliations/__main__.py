"""Rebuild the bundled affiliation model from the train split and made-up lists.

python -m cognomen.training.affiliations DATA
"""

import argparse
import sys
from pathlib import Path

from cognomen.affiliations.model import BUNDLED, Model, save
from cognomen.errors import CognomenError
from cognomen.training.affiliations.fitting import fit_scope, fit_tagger, with_mistakes
from cognomen.training.affiliations.labels import examples, read_labelled_lists
from cognomen.training.affiliations.lexicon import build_lexicon
from cognomen.training.affiliations.synthesis import read_material, synthetic_lists

_SYNTHETIC_LISTS = 800


def train(data: Path) -> Model:
    labelled = read_labelled_lists(data / "corpus" / "affiliations" / "train.jsonl.gz")
    lexicon, material = build_lexicon(data / "lexicon"), read_material(data / "lexicon")
    real, made_up = (
        [example for one in lists for example in examples(one)]
        for lists in (labelled, synthetic_lists(material, _SYNTHETIC_LISTS, seed=0))
    )
    untaught = fit_tagger(made_up, lexicon)  # it errs on the real lists, as the final tagger will on new ones
    scope = fit_scope([*(with_mistakes(example, untaught) for example in real), *made_up], lexicon)
    return Model(fit_tagger([*real, *made_up], lexicon), scope)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds corpus/ and lexicon/")
    parser.add_argument("--output", type=Path, default=BUNDLED, help="where to write the model")
    arguments = parser.parse_args()
    try:
        save(train(arguments.data), arguments.output)
    except CognomenError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
