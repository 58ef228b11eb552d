"""Synthetic training text, for the kinds of input that labelled data has too little of."""
