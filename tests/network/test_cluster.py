from distributed import LocalCluster

from cognomen.network.api import build_network


def test_a_cluster_gives_the_same_network(pages):
    with LocalCluster(
        n_workers=1, processes=False, protocol="tcp", host="127.0.0.1", dashboard_address=None
    ) as cluster:
        there = build_network(pages, min_confidence=0, scheduler=cluster.scheduler_address)
    assert any(link["reason"] == "evidence" for link in there.links)
    assert there.links == build_network(pages, min_confidence=0).links
