import json
import subprocess
import sys

import numpy as np
import pytest
import torch
from markup import labelled
from safetensors.torch import save_file

from cognomen.errors import InputError
from cognomen.investigators.model import load_locator
from cognomen.investigators.printed import printed_members
from cognomen.investigators.wording import PERSON
from cognomen.models.runtime import onnx_network
from cognomen.training.export import torch_network
from cognomen.training.locator.articles import article_example
from cognomen.training.locator.fitting import sample
from cognomen.training.locator.naming import decisions
from cognomen.training.locator.rebuild import Lessons, train
from cognomen.training.locator.transformer import Transformer
from cognomen.training.locator.variation import variations

ARTICLE = labelled(
    "Early feeding\n[Ida <Roe>], [Ben <Quill>]\nAbstract\nWe fed patients early.\nAcknowledgements\n"
    "We thank [Al <Other>] and [Bo <Other>] for advice.\n"
    "The TAMARIN Study Group: [Ida <Roe>], [Lee <Yung Seng>], [Misread <Person>], [PK <Okoro>].\n"
    "References\n1. [<Cited> A]. Feeding. Trials. 2019;4:11-8."
)
MEMBERS = [{"given": "Ida", "last": "Roe"}, {"given": "Yung Seng", "last": "Lee"}, {"given": "P K", "last": "Okoro"}]


def example(number):
    return article_example({"id": f"made/{number}", "investigators": MEMBERS}, ARTICLE)


def test_labels_are_matched_to_the_list_and_not_to_the_byline():
    assert example(0).members == set(ARTICLE.names[4:8])


def test_variations_keep_a_sign_for_each_name():
    for varied in (varied for number in range(20) for varied in variations(example(number))):
        assert all(paragraph.text.count(PERSON) == len(paragraph.names) for paragraph in varied.paragraphs)


@pytest.fixture
def encoder(tmp_path):
    """A small BERT with random weights, saved as the published one is."""
    words = ["[CLS]", "[SEP]", "[UNK]", "[unused1]", "smith", "we", "thank", "study", "group", ":", "##s"]
    width, inner, layers = 16, 32, 2
    shapes = {f"embeddings.{kind}_embeddings.weight": (64, width) for kind in ("word", "position", "token_type")}
    parts = dict.fromkeys([f"attention.self.{part}" for part in ("query", "key", "value")], (width, width))
    parts |= {"attention.output.dense": (width, width), "attention.output.LayerNorm": (width,)}
    parts |= {"intermediate.dense": (inner, width), "output.dense": (width, inner), "output.LayerNorm": (width,)}
    modules = {f"encoder.layer.{n}.{part}": shape for n in range(layers) for part, shape in parts.items()}
    for name, shape in {"embeddings.LayerNorm": (width,), **modules}.items():
        shapes |= {f"{name}.weight": shape, f"{name}.bias": shape[:1]}
    torch.manual_seed(0)
    weights = {name: torch.randn(shape) / 4 + name.endswith("LayerNorm.weight") for name, shape in shapes.items()}
    save_file(weights, tmp_path / "model.safetensors")
    sizes = {"hidden_size": width, "intermediate_size": inner, "num_hidden_layers": layers, "num_attention_heads": 2}
    (tmp_path / "config.json").write_text(json.dumps(sizes))
    (tmp_path / "vocab.txt").write_text("\n".join(words))
    return tmp_path


def test_the_quantised_graph_agrees_with_torch_even_beyond_the_last_place(encoder):
    network = Transformer(encoder, range(11))
    inputs = {"pieces": np.arange(70)[None] % 11, "lengths": np.array([70])}
    (exact,), (quantised,) = torch_network(network)(inputs), onnx_network(network.graph())(inputs)
    assert exact.std() > 0.1
    assert quantised == pytest.approx(exact, abs=0.1)


def test_the_recipe_does_not_import_onnx_runtime_before_its_telemetry_is_off():
    program = "import sys, cognomen.training.locator.rebuild; sys.exit('onnxruntime' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


def test_a_folder_without_an_encoder_is_refused_at_once(tmp_path):
    with pytest.raises(InputError, match="no encoder here"):
        train(tmp_path, tmp_path / "made", tmp_path)


def test_a_saved_locator_finds_the_list_that_it_learnt(tmp_path, encoder):
    samples = [sample(varied) for number in range(8) for varied in variations(example(number))]
    named = [one for number in range(8) for one in decisions(example(number), ["TAMARIN Study Group"])]
    Lessons([sample(example(0))], samples, named).locator(encoder).save(tmp_path / "made")
    document, _ = printed_members(ARTICLE, load_locator(tmp_path / "made"))
    assert [name.membership > 0.5 for name in document.names] == [False] * 4 + [True] * 4 + [False]
    assert document.names[4].group == "TAMARIN Study Group"
