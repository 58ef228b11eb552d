import pytest
from markup import labelled

from cognomen.network.building import build_network

IDA = """[Ida <Roeburn>]
I am a professor of limnology. My adviser was [Oskar <Tellefsen>].
Students
[Pia <Quennell>] and [Bo <Varnhagen>], PhD students
Publications
[<Roeburn> I], [<Dunmarrow> K], [<Wang> Y] (2019) Winter mixing in shallow northern lakes. Lake Letters 12: 1-9.
[<Roeburn> I], [<Dunmarrow> K] (2021) Plankton blooms under thinning ice. In: [<Halvard> T], [<Ostrey> M] (eds) Cold Waters. Springer, pp. 3-20.
[<Roeburn> I], [<Feldspar> A] (2022) Oxygen loss in warming reservoirs. Journal of Inland Waters 4: 10-19.
"""  # noqa: E501
KIM = """[Kim <Dunmarrow>]
Selected papers
"Winter Mixing in Shallow Northern Lakes" (with [Ida <Roeburn>] and [Yun <Wang>]), Lake Letters, 2019.
"Sediment cores as a record of drought" (with [Lars <Obuya>]), Journal of Mud, 2015.
"""
YI = """[Yi <Wang>]
Publications
[Y. <Wang>] and [C. <Brightwater>]. Compiling pattern matches to decision trees. In Proceedings of CompConf, 2011.
[Y. <Wang>] and [D. <Northcote>]. Register allocation by puzzle solving. In Proceedings of CompConf, 2012.
"""


@pytest.fixture(scope="session")
def pages():
    """Three invented homepages, whose names are given so that no model is needed."""
    return [labelled(IDA, "ida.html"), labelled(KIM, "kim.html"), labelled(YI, "yi.html")]


@pytest.fixture(scope="session")
def network(pages):
    return build_network(pages)
