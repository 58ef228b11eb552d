"""From torch to the forms that prediction uses."""

import copy
import io
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import onnx
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from cognomen.models.runtime import Network, keep_offline
from cognomen.tagging.tokens import Floats


def tensors(arrays: Mapping[str, NDArray[Any]], module: nn.Module) -> dict[str, Tensor]:
    """Return the arrays as tensors on the module's device."""
    device = next(module.parameters()).device
    return {name: torch.from_numpy(array).to(device) for name, array in arrays.items()}


def torch_network(module: nn.Module) -> Network:
    """Wrap a module so that a tagger can run it in place of its ONNX graph."""

    def run(inputs: Mapping[str, NDArray[Any]]) -> Sequence[Floats]:
        module.eval()
        with torch.inference_mode():
            return [output.cpu().numpy() for output in module(**tensors(inputs, module))]

    return run


def to_onnx(
    module: nn.Module,
    example: Mapping[str, NDArray[Any]],
    outputs: Sequence[str],
    axes: Sequence[str] = ("rows", "tokens"),
) -> bytes:
    """Export a module for any number of rows and tokens.

    ``example`` is in the order of ``forward``'s arguments. ``lengths`` has one number a row, ``table`` a fixed
    shape, and every other input and output begins with ``axes``.
    """
    named = [name for name in (*example, *outputs) if name != "table"]
    dynamic = {name: dict(enumerate(axes[:1] if name == "lengths" else axes)) for name in named}
    graph = io.BytesIO()
    with warnings.catch_warnings():
        # The tracing exporter is deprecated, but its successor fixes an LSTM's length. Tests compare the results.
        warnings.simplefilter("ignore")
        torch.onnx.export(
            copy.deepcopy(module).cpu().eval(),
            tuple(map(torch.from_numpy, example.values())),
            graph,  # type: ignore[arg-type]
            input_names=list(example),
            output_names=list(outputs),
            dynamic_axes=dynamic,
            opset_version=17,
            dynamo=False,
        )
    return graph.getvalue()


def quantised(graph: bytes, *operators: str) -> bytes:
    """Give these operators seven bits a weight: eight overflow on processors without VNNI."""
    keep_offline()
    from onnxruntime.quantization import quant_utils, quantize_dynamic

    model = onnx.load_from_string(graph)
    quant_utils.add_pre_process_metadata(model)  # the export has folded its constants already
    with TemporaryDirectory() as folder:
        target = Path(folder, "quantised.onnx")
        quantize_dynamic(model, target, list(operators), per_channel=True, reduce_range=True)
        return target.read_bytes()
