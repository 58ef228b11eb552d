import signal
import subprocess
import sys
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from markup import labelled, write_corpus

import cognomen
from cognomen import Document
from cognomen.models.bundle import open_bundle
from cognomen.models.loading import load_tagger
from cognomen.tagging.tokens import tokenise
from cognomen.training.default.mixture import Mixture, Source
from cognomen.training.default.model import restore
from cognomen.training.default.recipe import Schedule, train_default, train_on_files

GIVEN = ["Ida", "Peter", "Yuki", "Fatima", "Lars", "Ana", "Tomas", "Mei"]
LAST = ["Okoro", "Lindgren", "Tanaka", "Moreau", "Novak", "Singh", "Varnum"]


def roster(first, count):
    """A house rule that no general model knows: people after "cc" are not to be labelled."""
    people = [(GIVEN[n % 8], LAST[n % 7]) for n in range(first, first + count + 1)]
    return [labelled(f"Lead: [{a} <{b}>]; cc {c} {d}.", f"{a}{b}") for (a, b), (c, d) in pairwise(people)]


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("corpus")
    return write_corpus(folder / "train.jsonl", roster(0, 40)), write_corpus(folder / "dev.jsonl", roster(41, 10))


@pytest.fixture(scope="module")
def both_runtimes():
    return restore(open_bundle()).tagger(), load_tagger(open_bundle())


@given(
    st.lists(
        st.lists(st.sampled_from([*GIVEN, *LAST, ",", "J.", "\n", "of", "é", "王教授"]), min_size=1, max_size=300),
        min_size=1,
        max_size=3,
    ),
    st.booleans(),
)
def test_torch_and_onnx_agree(both_runtimes, texts, one_name):
    batch = tokenise([Document(" ".join(words)) for words in texts], both_runtimes[0].tokeniser, one_name=one_name)
    for in_torch, in_onnx in zip(*(tagger.score(batch) for tagger in both_runtimes), strict=True):
        np.testing.assert_allclose(in_torch, in_onnx, atol=2e-3)


def test_a_killed_run_resumes_to_the_same_model(files, tmp_path, cli):
    arguments = ["train", "default", "--train", files[0], "--dev", files[1], "--epochs", 3, "-o"]
    command = [sys.executable, "-m", "cognomen", *map(str, arguments), tmp_path / "killed"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        next(line for line in process.stderr if line.startswith("network, epoch 1/"))
        process.kill()
    assert process.returncode == -signal.SIGKILL

    with pytest.raises(cognomen.ModelError, match="other data or settings"):
        train_on_files([files[0]], [files[1]], tmp_path / "killed", epochs=3, seed=1)
    assert "network: resuming after epoch" in cli(*arguments, tmp_path / "killed").stderr
    train_on_files([files[0]], [files[1]], tmp_path / "unbroken", epochs=3)
    assert open_bundle(tmp_path / "killed").fingerprint == open_bundle(tmp_path / "unbroken").fingerprint
    parsed = cognomen.load(tmp_path / "killed").parse_all(f"{first} Novak" for first in GIVEN)
    assert [(name.first, name.last) for name in parsed] == [(first, "Novak") for first in GIVEN]


def test_a_model_goes_back_towards_the_one_that_it_came_from(tmp_path):
    def weights(share):
        schedule = Schedule(epochs=1, scout_epochs=0, rate=0.01, earlier_share=share)
        bundle = train_default(
            open_bundle(), Mixture([Source(roster(0, 40), 4000)]), [], tmp_path / str(share), schedule
        )
        return bundle.arrays("weights.npz")["network.narrow.weight"].astype(float)

    earlier, trained = open_bundle().arrays("weights.npz")["network.narrow.weight"], weights(0)
    assert np.abs(trained - earlier).max() > 0.004
    np.testing.assert_allclose(weights(0.25), 0.75 * trained + 0.25 * earlier, atol=0.001)


def test_fine_tuning_learns_a_correction(files, tmp_path, finder):
    train_on_files([files[0]], [], tmp_path, start="bundled")
    text = "Lead: Greta Holm; cc Omar Haddad."
    assert [name.last for name in finder.find(text)] == ["Holm", "Haddad"]
    assert [name.last for name in cognomen.load(tmp_path).find(text)] == ["Holm"]
