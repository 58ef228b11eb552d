"""Trained models: what they have in common, how they are stored, and how they run without torch."""
