"""Learn the bundled affiliation model again, from the train split and made-up lists.

python -m cognomen.training.affiliations DATA
"""

from pathlib import Path

from cognomen.affiliations.model import BUNDLED, save
from cognomen.training.affiliations.fitting import as_tagged, fit_scope, with_mistakes
from cognomen.training.affiliations.labels import examples, read_labelled_lists
from cognomen.training.affiliations.lexicon import build_lexicon
from cognomen.training.affiliations.synthesis import synthetic_lists
from cognomen.training.affiliations.tagger import fit_tagger
from cognomen.training.affiliations.writing import read_material
from cognomen.training.command import rebuild
from cognomen.training.default.synthesis.draft import Sampler

_SYNTHETIC_LISTS = 5000
_REPEATS = 6  # of the real lists for the tagger, or made-up wording would drown them


def train(data: Path, folder: Path) -> None:
    labelled = read_labelled_lists(data / "corpus" / "affiliations" / "train.jsonl.gz")
    lexicon, material = build_lexicon(data / "lexicon"), read_material(data / "lexicon")
    made_up = [example for one in synthetic_lists(material, _SYNTHETIC_LISTS, seed=0) for example in examples(one)]
    halves = [[example for one in labelled[half::2] for example in examples(one)] for half in (0, 1)]
    real, sampler = [*halves[0], *halves[1]], Sampler(0)
    for_scope = [*real, *(with_mistakes(example, sampler) for example in made_up)]
    for taught, unseen in (halves, halves[::-1]):  # it errs on the other half, as the final tagger will on new lists
        tagger = fit_tagger([*taught, *made_up[::_REPEATS]], lexicon)
        for_scope += [as_tagged(example, tagger) for example in unseen]
    save(fit_tagger([*real * _REPEATS, *made_up], lexicon), fit_scope(for_scope, lexicon), folder)


if __name__ == "__main__":
    rebuild(train, BUNDLED)
