"""Paper 2: its words, its 62 features, and its post-processing."""
