"""The papers' comparisons, run on stand-in data."""
