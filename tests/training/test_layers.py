"""Co-attention against the formulas of the CogNN paper, section 4.2."""

import numpy as np
import pytest
import torch

from cognomen.training.layers import CoAttention

WIDTH, TOKENS = 4, 5


def layer(**options):
    torch.manual_seed(0)
    attention = CoAttention(width=WIDTH, attention_width=3, **options)
    torch.nn.init.normal_(attention.importance.weight)
    return attention


def states(count, rows=1):
    return list(torch.randn(count, rows, TOKENS, WIDTH, generator=torch.Generator().manual_seed(1)))


def by_the_paper(attention, own, others):
    """In the paper's notation, where a column is a token."""
    weights = {name: value.numpy() for name, value in attention.state_dict().items()}
    h, *guides = (each.numpy().T for each in (own, *others))
    guided = [weights[f"guides.{n}.weight"] @ g + weights[f"guides.{n}.bias"][:, None] for n, g in enumerate(guides)]
    p = np.tanh(np.vstack([weights["own.weight"] @ h, *guided]))
    importance = np.exp(weights["importance.weight"] @ p + weights["importance.bias"])
    a = importance / importance.sum()
    return (a * h).T


@pytest.mark.parametrize("guides", [1, 2])
@pytest.mark.parametrize("rescale", [False, True])
def test_each_row_follows_the_formulas_whatever_its_padding(guides, rescale):
    attention, (own, *others), lengths = layer(guides=guides, rescale=rescale), states(1 + guides, 3), [TOKENS, 3, 1]
    found = attention(own, others, torch.tensor(lengths)).detach()
    for row, length in enumerate(lengths):
        expected = by_the_paper(attention, own[row, :length], [other[row, :length] for other in others])
        np.testing.assert_allclose(found[row, :length], expected * (length if rescale else 1), atol=1e-5)
        assert not found[row, length:].any()


def test_the_learning_signal_reaches_the_other_network():
    own, other = (each.requires_grad_() for each in states(2))
    layer()(own, [other], torch.tensor([TOKENS])).square().sum().backward()
    assert other.grad.abs().sum(dim=2).all()


def test_an_untrained_layer_changes_nothing():
    own, other = states(2)
    torch.testing.assert_close(CoAttention(width=WIDTH, attention_width=3)(own, [other], torch.tensor([TOKENS])), own)
