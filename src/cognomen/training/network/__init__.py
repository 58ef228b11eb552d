"""Learning what the co-authorship network needs: how common names are, and which like names are one person."""
