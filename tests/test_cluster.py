import logging

import pytest

from cognomen import CognomenError
from cognomen.cluster import dask_client


@pytest.mark.slow
def test_a_library_call_leaves_the_processs_logging_alone():
    with pytest.raises(CognomenError, match="cannot reach"), dask_client("tcp://127.0.0.1:no-port"):
        pass
    assert logging.getLogger("the.caller").isEnabledFor(logging.ERROR)
