"""Learning what the co-authorship network needs: author lists, how common names are, and pair scores."""
