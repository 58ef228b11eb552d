import pytest
from markup import labelled

from cognomen.network.building import build_network


@pytest.mark.slow
def test_a_cluster_gives_the_same_network(pages):
    from distributed import LocalCluster

    documents = [*pages, labelled("[Lars <Obuya>]\nI study mud.", "lars.html")]
    with LocalCluster(n_workers=1, processes=False, protocol="tcp", host="127.0.0.1", dashboard_address=None) as dask:
        there = build_network(documents, scheduler=dask.scheduler_address)
    assert any(link["reason"] == "evidence" for link in there.links)
    assert there.links == build_network(documents).links
