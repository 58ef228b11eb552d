"""ONNX Runtime, kept offline and to the threads that it is given."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from numpy.typing import NDArray

from cognomen.tagging.tokens import Floats

# A network as a function from named inputs to outputs, whether ONNX Runtime or torch runs it.
Network = Callable[[Mapping[str, NDArray[Any]]], Sequence[Floats]]


def keep_offline() -> None:
    """Call this before ONNX Runtime is imported."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"


def onnx_network(graph: bytes, *, threads: int = 1) -> Network:
    keep_offline()
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.inter_op_num_threads = 1
    options.enable_mem_pattern = False  # it would keep a plan for every input shape
    options.log_severity_level = 4  # errors are raised, and need no log too
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    with _memory_errors():
        session = onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
    names = [node.name for node in session.get_inputs()]

    def run(inputs: Mapping[str, NDArray[Any]]) -> Any:
        with _memory_errors():
            return session.run(None, {name: inputs[name] for name in names})

    return run


@contextmanager
def _memory_errors() -> Iterator[None]:
    """ONNX Runtime tells of a lack of memory only in the words of its errors."""
    try:
        yield
    except Exception as error:
        if "bad_alloc" in str(error) or "Failed to allocate" in str(error):
            raise MemoryError from error
        raise
