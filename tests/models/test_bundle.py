import json
import shutil
import subprocess
import sys
import zlib
from pathlib import Path

import pytest

import cognomen
from cognomen.models.bundle import BUNDLED


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(BUNDLED, tmp_path / "model")


def test_a_damaged_file_is_named(copy):
    (copy / "network.onnx").write_bytes(b"not a graph")
    with pytest.raises(cognomen.ModelError, match=r"network.onnx: damaged"):
        cognomen.load(copy)


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"format_version": 99}, "too new"), ({"kind": "oracle"}, "unknown kind"), ({"settings": {}}, "damaged settings")],
)
def test_an_unusable_manifest_is_explained(copy, change, cause):
    manifest = copy / "manifest.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | change))
    with pytest.raises(cognomen.ModelError, match=cause):
        cognomen.load(copy)


def test_a_folder_without_a_model(tmp_path):
    with pytest.raises(cognomen.ModelError, match="no model here"):
        cognomen.load(tmp_path)


@pytest.mark.slow
def test_the_package_deflates_to_a_wheel_within_45_mb():
    files = [file for file in Path(cognomen.__file__).parent.rglob("*") if file.is_file() and file.suffix != ".pyc"]
    assert sum(len(zlib.compress(file.read_bytes())) for file in files) < 45_000_000


@pytest.mark.slow
def test_prediction_imports_no_training_code():
    program = "import sys, cognomen.cli; cognomen.find('Ida Roe'); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert "onnxruntime" in modules
    assert not {"torch", "sklearn", "cognomen.training", "fastapi", "dask", "spacy"} & set(modules)
