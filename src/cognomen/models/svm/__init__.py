"""The investigator paper: its words, its 62 features, and its post-processing."""
