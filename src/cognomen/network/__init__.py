"""One co-authorship network for many documents: works, who is who, and who wrote with whom (docs/network.md)."""
