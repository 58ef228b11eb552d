import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from cognomen.tagging.windows import score_windows


@given(st.lists(st.integers(0, 90), max_size=6), st.integers(1, 30), st.integers(0, 5))
def test_each_token_is_scored_once_with_its_full_context(sizes, size, overlap):
    bounds = np.cumsum([0, *sizes])

    def run(index, lengths):
        position = np.broadcast_to(np.arange(index.shape[1]), index.shape)
        return [np.stack([index, position, lengths[:, None] - 1 - position], axis=2).astype(np.float32)]

    (scores,) = score_windows(run, bounds, [3], size=size, overlap=overlap)
    token = np.arange(bounds[-1])
    owner = np.repeat(np.arange(len(sizes)), sizes)
    assert (scores[:, 0] == token).all()
    for seen, available in ((scores[:, 1], token - bounds[owner]), (scores[:, 2], bounds[owner + 1] - 1 - token)):
        assert (np.minimum(overlap, available) <= seen).all()
        assert (seen <= available).all()
