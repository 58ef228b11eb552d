"""Rebuild the bundled affiliation model from the train split and made-up lists.

python -m cognomen.training.affiliations DATA
"""

import argparse
import sys
from pathlib import Path

from cognomen.affiliations.model import BUNDLED, save
from cognomen.errors import CognomenError
from cognomen.training.affiliations.fitting import as_tagged, fit_scope, fit_tagger, with_omissions
from cognomen.training.affiliations.labels import examples, read_labelled_lists
from cognomen.training.affiliations.lexicon import build_lexicon
from cognomen.training.affiliations.synthesis import synthetic_lists
from cognomen.training.affiliations.writing import read_material
from cognomen.training.default.synthesis.draft import Sampler

_SYNTHETIC_LISTS = 2600
_FOR_THE_TAGGER = 1300  # passages; with more, made-up wording would drown the real


def train(data: Path, folder: Path) -> None:
    labelled = read_labelled_lists(data / "corpus" / "affiliations" / "train.jsonl.gz")
    lexicon, material = build_lexicon(data / "lexicon"), read_material(data / "lexicon")
    made_up = [example for one in synthetic_lists(material, _SYNTHETIC_LISTS, seed=0) for example in examples(one)]
    halves = [[example for one in labelled[half::2] for example in examples(one)] for half in (0, 1)]
    real, sampler = [*halves[0], *halves[1]], Sampler(0)
    for_scope = [*real, *(with_omissions(example, sampler) for example in made_up)]
    for taught, unseen in (halves, halves[::-1]):  # it errs on the other half, as the final tagger will on new lists
        tagger = fit_tagger([*taught, *made_up[: _FOR_THE_TAGGER // 2]], lexicon)
        for_scope += [as_tagged(example, tagger) for example in unseen]
    save(fit_tagger([*real, *made_up[:_FOR_THE_TAGGER]], lexicon), fit_scope(for_scope, lexicon), folder)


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
