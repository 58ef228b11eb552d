"""The CogNN paper: its sets of labels, its view of a token, and decoding under each fusion strategy."""
