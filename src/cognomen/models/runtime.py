"""ONNX Runtime, kept offline and to the threads that it is given."""

import os
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from numpy.typing import NDArray

from cognomen.tagging.tokens import Floats

# A network as a function from named inputs to outputs, whether ONNX Runtime or torch runs it.
Network = Callable[[Mapping[str, NDArray[Any]]], Sequence[Floats]]


def onnx_network(graph: bytes, *, threads: int = 1) -> Network:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read on import
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.inter_op_num_threads = 1
    options.enable_mem_pattern = False  # it would keep a plan for every input shape
    options.log_severity_level = 3
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    session = onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
    names = [node.name for node in session.get_inputs()]
    return lambda inputs: session.run(None, {name: inputs[name] for name in names})
